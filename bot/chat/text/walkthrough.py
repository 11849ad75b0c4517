"""Puts a solution into words: its stages, its sums and its themes."""

from collections.abc import Sequence
from itertools import pairwise

from bot.chat.text import wording
from bot.chat.text.language import Language
from bot.chat.text.reply import lines, small
from puzzles.refusal import translatable as _
from puzzles.rules import LETTERS, Move
from puzzles.teaching import advice
from puzzles.teaching.milestones import Milestone
from puzzles.teaching.sums import HOW_TO_READ, Sum
from puzzles.teaching.themes import Theme

_STAGES_IN_OUTLINE = 4
_MOST_ROWS = 10
_IN = _("{amount} in {jug}")


def outline(line: Sequence[Move], stages: Sequence[Milestone], _: Language) -> str:
    """Return a solution's stages on one line, as in "2 in A → goal". If it has no stages, return its moves."""
    if not stages:
        return wording.moves(line, _)
    *names, goal = _stage_names(stages, _)
    if len(names) > _STAGES_IN_OUTLINE:
        names = [*names[:_STAGES_IN_OUTLINE], "…"]
    return " → ".join([*names, goal])


def by_stages(line: Sequence[Move], stages: Sequence[Milestone], _: Language) -> str:
    """Return a solution with a row for each stage, which gives the stage's moves and the amounts that they make."""
    stage_ends = [len(line) - stage.remaining for stage in stages]
    spans = pairwise([0, *stage_ends, len(line)])
    rows = [
        f"{wording.moves(line[start:end], _)} → **{name}**"
        for (start, end), name in zip(spans, _stage_names(stages, _), strict=True)
    ]
    return lines(*rows[:_MOST_ROWS], len(rows) > _MOST_ROWS and _("…`/solve` has the rest."))


def amounts(stage: Milestone, template: str, _: Language) -> str:
    """Return what the jugs hold at a stage, as in "2 in A and B empty". `template` words each jug that has water."""
    held = [_(template, amount=amount, jug=LETTERS[jug]) for jug, amount in stage.amounts if amount]
    empty = [_("{jug} empty", jug=LETTERS[jug]) for jug, amount in stage.amounts if not amount]
    return advice.listed(held + empty, _)


def _stage_names(stages: Sequence[Milestone], _: Language) -> list[str]:
    """Return each stage's amounts in words, followed by the word "goal"."""
    return [*(amounts(stage, _IN, _) for stage in stages), _("goal")]


def sums(solution_sums: Sequence[Sum], _: Language) -> str:
    """Return a line for each of a solution's sums, and a note on how to read them."""
    written = (_("Sum: **{sum}**", sum=each) for each in solution_sums)
    return lines(*written, solution_sums and small(_(HOW_TO_READ)))


def themes(solution_themes: Sequence[Theme], _: Language) -> str:
    """Return a line for each of a solution's themes, which names and explains it."""
    return lines(
        *(_("Theme: **{name}**. {statement}", name=_(theme), statement=_(theme.statement)) for theme in solution_themes)
    )
