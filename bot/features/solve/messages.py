"""The wording of `/solve`'s answers, laid out to fit a phone."""

from collections.abc import Sequence
from itertools import accumulate

from bot.chat.text import walkthrough, wording
from bot.chat.text.language import Language
from bot.chat.text.reply import dotted, lines, paragraphs
from bot.features.solve.rules import Answer, Answers
from puzzles import descriptions, notation
from puzzles.formats import Format, levels_text
from puzzles.reading import moves
from puzzles.rules import LETTERS, Move, Puzzle

_PHONE_COLUMNS = 32


def whole(answers: Answers, style: Format, _: Language) -> str:
    """Write the answers in full. A format meant for programs goes untranslated in a code block, below a summary."""
    if style is not Format.TEXT or not answers.each:
        return lines(summary(answers, _), answers.each and _code_block(answers.document.data.decode()))
    brief = len(answers.each) > 1
    solutions = [
        lines(_heading(answer, brief, _), _table(answer.puzzle, answer.line, _), _why(answer, brief, _))
        for answer in answers.each
    ]
    return paragraphs(*solutions, lines(*map(_.explain, answers.refused)))


def summary(answers: Answers, _: Language) -> str:
    """Write the answers without their moves: any refused lines, then each puzzle's par, sums and themes."""
    brief = len(answers.each) > 1
    solved = (lines(_heading(answer, brief, _), _why(answer, brief, _)) for answer in answers.each)
    return lines(*map(_.explain, answers.refused), *solved)


def _heading(answer: Answer, brief: bool, _: Language) -> str:
    """Name a puzzle with its par and, unless `brief`, its goal in words. If it is impossible, say why instead."""
    puzzle = notation.write(answer.puzzle)
    if answer.impossible:
        return _("`{puzzle}`: impossible. {reason}", puzzle=puzzle, reason=answer.impossible)
    goal = not brief and descriptions.goal(answer.puzzle, _)
    return lines(_("`{puzzle}`: par {par}", puzzle=puzzle, par=answer.par), goal)


def _why(answer: Answer, brief: bool, _: Language) -> str:
    """Explain a solution by its sums and themes, on one line if `brief`."""
    if brief:
        return dotted(wording.sums(answer.sums), *map(_, answer.themes))
    return lines(walkthrough.sums(answer.sums, _), walkthrough.themes(answer.themes, _))


def _table(puzzle: Puzzle, line: Sequence[Move], _: Language) -> str:
    """Write numbered moves with the levels after each: as on a board if that fits a phone, or else in columns."""
    if not line:
        return ""
    digits = len(str(len(line)))
    labels = [f"{number:>{digits}}. {moves.write(move, _)}" for number, move in enumerate(line, 1)]
    positions = list(accumulate(line, puzzle.after, initial=puzzle.start))
    indent = max(map(len, labels)) + 1
    if indent + len(levels_text(puzzle, puzzle.capacities)) < _PHONE_COLUMNS:
        rows = [f" {levels_text(puzzle, levels)}" for levels in positions[1:]]
    else:
        width = len(str(max(puzzle.capacities))) + 1
        labels = [" " * (digits + 2) + label for label in (_("jug"), _("size"), _("start"))] + labels
        cells = [LETTERS[: len(puzzle.start)], puzzle.capacities, *positions]
        rows = ["".join(f"{cell:>{width}}" for cell in row) for row in cells]
    return _code_block("\n".join(label.ljust(indent) + row for label, row in zip(labels, rows, strict=True)))


def _code_block(text: str) -> str:
    return f"```\n{text}\n```"
