"""Defines the `pourfect` command. Each subcommand does its own imports, so that `solve` and `--help` start fast."""

import os
import re
import sys
from pathlib import Path

import click

from bot.problem import FAIL, Problem
from puzzles.formats import Format

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.group()
@click.version_option(package_name="pourfect")
def app() -> None:
    """Water-jug puzzles for Discord."""


@app.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), default=0, help="The port to use on this computer; by default, a free one."
)
@click.option("--browser/--no-browser", default=True, help="Open the page in your browser.")
@click.option("--db", type=_FILE, help="The file in which the demo keeps its games.")
def demo(port: int, browser: bool, db: Path | None) -> None:
    """Play in a local browser chat, with no token."""
    import asyncio
    from importlib.util import find_spec

    if not find_spec("simcord"):
        raise Problem("The demo needs the `demo` extra. In the checkout, run: pip install '.[demo]'")

    from bot import demo
    from bot.settings import data_folder

    asyncio.run(demo.demo(db or data_folder() / "demo.db", port, browser))


@app.command()
def run() -> None:
    """Run the bot on Discord.

    DISCORD_TOKEN and POURFECT_DB come from the environment, or from a .env file in this folder.
    """
    import asyncio

    from bot import settings
    from bot.operate import run

    loaded = settings.load()
    run.start_logging(loaded)
    asyncio.run(run.run(loaded))


@app.command(context_settings={"ignore_unknown_options": True})
@click.argument("puzzle", nargs=-1)
@click.option(
    "--format",
    "style",
    type=click.Choice([style.value for style in Format], case_sensitive=False),
    default="text",
    help="How to print each solution; by default, as text.",
)
@click.option("--explain", is_flag=True, help="Also print the solution's sums and themes, in the text or json format.")
def solve(puzzle: tuple[str, ...], style: str, explain: bool) -> None:
    """Print a shortest solution.

    PUZZLE is, for example, 3,5 to 4. Without it, puzzles are read from standard input, one per line.
    """
    from bot import batch

    text = " ".join(puzzle) if puzzle else None
    all_answered = batch.solve(text, Format(style), explain)
    if not all_answered:
        sys.exit(1)


def _channel_id(text: str) -> int:
    """Read a channel's id from a bare number, a mention such as `<#123>`, or a link to the channel."""
    if match := re.fullmatch(r"(?:<#|https://[\w.]+/channels/\d+/)?([1-9][0-9]{0,19})(?:>|/\d*)?", text.strip()):
        return int(match[1])
    raise click.BadParameter("Give a channel's ID or link. In Discord, right-click the channel and choose Copy Link.")


@app.command()
@click.option("--channel", type=_channel_id, metavar="ID", help="Also post, edit and delete a board in this channel.")
def doctor(channel: int | None) -> None:
    """Check the bot's setup in Discord, and its database."""
    import asyncio

    from bot import settings
    from bot.operate import doctor

    findings = asyncio.run(doctor.examine(settings.load(), channel))
    for verdict, finding in findings:
        click.echo(f"{verdict:4}  {finding}")
    if any(verdict == FAIL for verdict, _ in findings):
        sys.exit(1)


def _looks_like_a_file(path: Path) -> bool:
    """Return whether a name has an extension or a number, as `copy.db` and `pourfect-2027-01-15` do.

    A bare name such as `backups` is taken for a folder. Written as a file, it would make a nightly backup work once.
    """
    return bool(path.suffix) or any(character.isdigit() for character in path.name)


@app.command()
@click.argument("destination", metavar="FOLDER|FILE", type=click.Path(readable=False))
def backup(destination: str) -> None:
    """Copy the database, even while the bot runs.

    A FOLDER must exist, and gets a new file named by the date and time in UTC. A FILE is never overwritten, and its
    name needs an extension or a number, as in copy.db.
    """
    from datetime import UTC, datetime

    from bot import settings
    from bot.store import files

    db = settings.load().db
    copy = Path(destination)
    with files.explained(copy):
        if destination.endswith(("/", os.sep)) or copy.is_dir():
            copy = files.dated_copy(db, copy, datetime.now(UTC))
        elif not copy.exists() and not _looks_like_a_file(copy):
            raise Problem(f"There is no folder {copy}. Create it first, or name a file, such as {copy}.db.")
        files.back_up(db, copy)
    click.echo(f"Copied {db} to {copy}")


@app.command()
@click.argument("file", type=_FILE)
def restore(file: Path) -> None:
    """Replace the database with a backup. Stop the bot first."""
    from bot import settings
    from bot.store import files

    db = settings.load().db
    replaced = files.restore(file, db)
    click.echo(f"Restored {db} from {file}")
    if replaced:
        click.echo(f"The old database is now {replaced[0]}, which the bot removes after {files.SPARE_DAYS} days")
