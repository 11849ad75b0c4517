"""Runs `pourfect solve`, which answers the puzzles in its argument or on standard input."""

import io
import os
import sys
import time
from collections.abc import Iterable, Iterator

import click

from bot.problem import Problem
from puzzles import descriptions, formats, notation
from puzzles.formats import Format
from puzzles.reading import offers, puzzle_text, statements
from puzzles.reading.puzzle_text import Line
from puzzles.reading.statements import Question
from puzzles.refusal import Refusal
from puzzles.search.feasibility import COMMAND_LINE_WORK_LIMIT
from puzzles.search.solver import Solver

_QUIET_SECONDS = 1  # a batch that takes longer shows its progress


def solve(text: str | None, style: Format, explain: bool = False) -> bool:
    """Answer each puzzle of the text, or else of standard input. Return whether every line was answered."""
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the search needs no such threads, and each takes tens of megabytes
    solver = Solver(COMMAND_LINE_WORK_LIMIT)
    given = [] if text is None else puzzle_text.read(text)
    lines = given or puzzle_text.stream(io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", "replace"))
    if sys.stderr.isatty() and not sys.stdout.isatty():
        lines = _with_progress(lines)
    hides_the_puzzle = style in (Format.JUGS, Format.POTS)
    all_answered = True
    for line in lines:
        place = "" if len(given) == 1 else f"line {line.number}: "
        try:
            answer = _answer(solver, line, style, explain)
        except (Refusal, Problem) as refusal:
            all_answered = False
            print(f"{place}{refusal}", file=sys.stderr)
        else:
            if hides_the_puzzle and statements.is_in_words(line.text):
                print(f"{place}Read as {notation.write(line.puzzle())}", file=sys.stderr)
            # Flushed, so that a program can send a puzzle and wait for its answer.
            sys.stdout.buffer.write(answer)
            sys.stdout.buffer.flush()
    return all_answered


def _answer(solver: Solver, line: Line, style: Format, explain: bool) -> bytes:
    """Return the output for one line. Raise the cause if it is unclear, too big, or not a puzzle."""
    try:
        if isinstance(line.meaning, Question):
            raise Problem(_did_you_mean(line.meaning))
        return f"{formats.answer(solver, line.puzzle(), style, explain)}\n".encode()
    except MemoryError:
        pass  # refuse once the failed search has been freed
    raise Problem("There is not enough memory for that puzzle. Use fewer or smaller jugs, or allow more memory.")


def _did_you_mean(question: Question) -> str:
    """Return the message that lists the puzzles which an unclear line could mean."""
    offered = offers.choose(question, COMMAND_LINE_WORK_LIMIT)
    readings = [f"`{notation.write(puzzle)}`? {descriptions.whole(puzzle, str.format)}" for puzzle in offered]
    return f"{question.cause} Did you mean " + "\n  Or ".join(readings)


def _with_progress(lines: Iterable[Line]) -> Iterator[Line]:
    """Yield the lines, and show a count of them on the terminal once the batch has run for a second."""
    remaining = iter(lines)
    began = time.monotonic()
    for done, line in enumerate(remaining, 1):
        yield line
        if time.monotonic() - began > _QUIET_SECONDS:
            with click.progressbar(remaining, label="Solving", show_pos=True, file=sys.stderr) as progress:
                progress.update(done)
                yield from progress
