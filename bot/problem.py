"""Holds what the command line tells the operator: a problem that stops a command, or a finding of `doctor`."""

import click

OK, NOTE, FAIL = "ok", "note", "FAIL"  # the verdicts of a finding
Finding = tuple[str, str]  # one line of `pourfect doctor`'s report: a verdict, and what was found


class Problem(click.ClickException):
    """An error that the operator can put right, as a `Refusal` is for a player. Click prints it with no traceback."""
