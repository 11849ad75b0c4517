"""The `pourfect` command. Each subcommand imports what it needs itself, so that `solve` and `--help` start fast."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from puzzles.formats import Format

if TYPE_CHECKING:
    from bot.settings import Settings

app = typer.Typer(
    help="Water-jug puzzles for Discord.", no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
)


def _fail(message: object) -> NoReturn:
    print(message, file=sys.stderr)
    raise typer.Exit(1)


@contextmanager
def _operating() -> Iterator["Settings"]:
    """Yields the settings, and turns the problems that an operator can fix into plain messages."""
    from pydantic import ValidationError

    from bot.problem import Problem
    from bot.settings import Settings

    try:
        settings = Settings()
    except ValidationError as invalid:
        _fail("\n".join(f"POURFECT_{str(error['loc'][0]).upper()}: {error['msg']}" for error in invalid.errors()))
    except UnicodeDecodeError:
        _fail("The .env file is not UTF-8 text. Save it again as UTF-8.")
    try:
        yield settings
    except Problem as problem:
        _fail(problem)


@app.command()
def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, help="The loopback port; 0 picks a free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
    db: Annotated[Path | None, typer.Option(help="Where the demo keeps its games.")] = None,
) -> None:
    """Play in a local browser chat, with no token."""
    import asyncio
    from importlib.util import find_spec

    if not find_spec("simcord"):
        _fail("The demo needs the `demo` extra. In the checkout, run: pip install '.[demo]'")

    from bot import demo
    from bot.operate.run import stop_on_signals
    from bot.settings import data_folder

    async def play() -> None:
        await demo.demo(db or data_folder() / "demo.db", port, browser, stop_on_signals())

    with _operating():
        asyncio.run(play())


@app.command()
def run() -> None:
    """Run the bot on Discord, with DISCORD_TOKEN from the environment or .env."""
    import asyncio

    from bot.operate import run

    with _operating() as settings:
        run.start_logging(settings)
        asyncio.run(run.run(settings))


@app.command()
def solve(
    puzzle: Annotated[
        list[str] | None, typer.Argument(help="Such as 3,5 to 4. Without it, one per line from standard input.")
    ] = None,
    style: Annotated[
        Format, typer.Option("--format", case_sensitive=False, help="How to write the answers.")
    ] = Format.TEXT,
) -> None:
    """Print a shortest solution."""
    from bot import batch

    if not batch.solve(" ".join(puzzle) if puzzle else None, style):
        raise typer.Exit(1)


@app.command()
def doctor() -> None:
    """Check the token, intent, commands and database, and print the invite link."""
    import asyncio

    from bot.operate import doctor

    with _operating() as settings:
        findings = asyncio.run(doctor.examine(settings))
    for verdict, finding in findings:
        print(f"{verdict:4}  {finding}")
    if any(verdict == doctor.FAIL for verdict, _ in findings):
        raise typer.Exit(1)


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="The new file to write.")]) -> None:
    """Write a consistent copy of the database, even while the bot runs."""
    from bot.store import files

    with _operating() as settings:
        files.back_up(settings.db, file)
        print(f"Copied {settings.db} to {file}")


@app.command()
def restore(file: Annotated[Path, typer.Argument(help="A file written by backup.")]) -> None:
    """Replace the database with a backup. Stop the bot first."""
    from bot.store import files

    with _operating() as settings:
        replaced = files.restore(file, settings.db)
        print(f"Restored {settings.db} from {file}" + (f"; what was there is now {replaced[0]}" if replaced else ""))
