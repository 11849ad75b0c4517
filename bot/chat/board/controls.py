"""The buttons under a board: a row for each jug. They keep their places, and useless ones are disabled."""

from collections.abc import Sequence
from functools import cache

from discord import ButtonStyle

from bot.chat.board.routes import GIVE_UP, KEEP, PICK, QUIT, STEP
from bot.chat.text.language import Language
from bot.chat.text.reply import DANGER, PRIMARY, SECONDARY, SUCCESS, Control, button, menu
from bot.game.boards import AnyBoard
from puzzles.attempt import RESTART, UNDO, Attempt
from puzzles.rules import LETTERS, Move, flow

_MOST_JUGS_AS_BUTTONS = 4
_FIT_A_ROW, _FIT_A_PHONE = 5, 4  # buttons side by side


@cache
def label(move: Move, _: Language) -> str:
    source, target = move
    if source is None:
        return _("Fill {jug}", jug=LETTERS[target or 0])
    return _("Empty {jug}", jug=LETTERS[source]) if target is None else f"{LETTERS[source]} → {LETTERS[target]}"


def _style(move: Move) -> ButtonStyle:
    return PRIMARY if move.source is None else SECONDARY


def _by_jug(attempt: Attempt, useful: list[Move]) -> list[list[Move]]:
    rows: list[list[Move]] = [[] for _level in attempt.levels]
    for move in attempt.puzzle.moves:
        rows[move.jugs[0]].append(move)
    # Fill and Empty share a place. A partly filled jug needs both, so its Fill stands in for a useless pour of its own.
    for row, level in zip(rows, attempt.levels, strict=True):
        if len(row) > _FIT_A_PHONE and (spare := row.pop(0 if level else 1)) in useful:
            place = next((place for place, move in enumerate(row) if move not in useful), len(row))
            row[place : place + 1] = [spare]
    return list(filter(None, rows))  # a tank has no moves of its own


def playing(board: AnyBoard, offered: Sequence[Control], _: Language) -> list[list[Control]]:
    attempt, game = board.attempt, board.game
    puzzle, address = attempt.puzzle, (STEP, game.id, attempt.turn)
    useful = [move for move in puzzle.moves if flow(move, attempt.levels, puzzle.capacities)]
    if len(puzzle.capacities) <= _MOST_JUGS_AS_BUTTONS:
        rows = [
            [button(label(move, _), *address, move, style=_style(move), enabled=move in useful) for move in row]
            for row in _by_jug(attempt, useful)
        ]
    else:
        last = LETTERS[len(puzzle.capacities) - 1]
        groups = [
            (_("Pour from {jugs}…", jugs="A–C"), [m for m in useful if m.verb == "pour" and m.jugs[0] < 3]),
            (_("Pour from {jugs}…", jugs="D–" + last), [m for m in useful if m.verb == "pour" and m.jugs[0] >= 3]),
        ]
        if not puzzle.closed:
            groups.insert(0, (_("Fill or empty…"), [m for m in useful if m.verb != "pour"]))
        rows = [
            [menu(title, {str(move): label(move, _) for move in moves}, PICK, game.id, attempt.turn, place)]
            for place, (title, moves) in enumerate(groups)
        ]
    started = bool(attempt.standing)
    return [
        *rows,
        [
            *offered,
            button(_("Undo"), *address, UNDO, style=SUCCESS if board.undos_needed else SECONDARY, enabled=started),
            button(_("Restart"), *address, RESTART, enabled=started),
            button(_("Give up"), GIVE_UP, game.id),
        ],
    ]


def in_rows(buttons: list[Control]) -> list[list[Control]]:
    return [buttons[start : start + _FIT_A_ROW] for start in range(0, len(buttons), _FIT_A_ROW)]


def asking(board: AnyBoard, _: Language) -> list[list[Control]]:
    game_id = board.game.id
    return [
        [
            button(_("Keep playing"), KEEP, game_id, style=PRIMARY),
            button(_("Yes, give up"), QUIT, game_id, style=DANGER),
        ]
    ]
