"""The buttons under a board. They keep their places for the whole game, and useless ones are disabled."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations
from unicodedata import east_asian_width

from bot.chat.board.routes import GIVE_UP, KEEP, PICK, QUIT, STEP
from bot.chat.text.language import Language
from bot.chat.text.reply import DANGER, PRIMARY, SECONDARY, SUCCESS, Button, Control, button, menu
from bot.game.loop.boards import AnyBoard
from puzzles.attempt import RESTART, UNDO
from puzzles.rules import LETTERS, Move, flow

_MOST_JUGS_AS_BUTTONS = 4
_MOST_ROWS, _MOST_IN_A_ROW = 5, 5  # Discord's limits

# In pixels, on a phone that is 360 wide.
_ROW_WIDTH, _GAP, _PADDING = 284, 8, 32


@cache
def label(move: Move, _: Language) -> str:
    letters = [LETTERS[jug] for jug in move.jugs]
    if move.source is None:
        return _("Fill {jug}", jug=letters[0])
    if move.target is None:
        return _("Empty {jug}", jug=letters[0])
    return " → ".join(letters)


def playing(board: AnyBoard, offered: Sequence[Control], _: Language) -> list[list[Control]]:
    """Lay out an open board's rows: its moves, then Undo, Restart, Give up and the buttons that features `offered`."""
    attempt, game = board.attempt, board.game
    puzzle, turn = attempt.puzzle, attempt.turn
    useful = [move for move in puzzle.moves if flow(move, attempt.levels, puzzle.capacities)]

    def move_button(move: Move) -> Control:
        style = PRIMARY if move.source is None else SECONDARY
        return button(label(move, _), STEP, game.id, turn, str(move), style=style, enabled=move in useful)

    if len(puzzle.capacities) <= _MOST_JUGS_AS_BUTTONS:
        rows = [[move_button(move) for move in row] for row in _arranged(puzzle.moves, len(puzzle.capacities))]
    else:
        rows = _menus(board, useful, _)
    started = bool(attempt.standing)
    undo_style = SUCCESS if board.undos_needed else SECONDARY
    undo = button(_("Undo"), STEP, game.id, turn, UNDO, style=undo_style, enabled=started)
    restart = button(_("Restart"), STEP, game.id, turn, RESTART, enabled=started)
    give_up = button(_("Give up"), GIVE_UP, game.id)

    together = [*offered, undo, restart, give_up]
    if _fits_a_phone(together):
        return [*rows, together]
    if len(rows) + 2 <= _MOST_ROWS:
        return [*rows, [undo, restart], [*offered, give_up]]
    if _fits_a_phone([*rows[0], undo]):
        return [[*rows[0], undo], *rows[1:], [*offered, restart, give_up]]
    return [*rows, together]


@cache
def _arranged(moves: tuple[Move, ...], jug_count: int) -> list[list[Move]]:
    """Share the moves out among rows, one row for each jug.

    Three jugs with four moves each would not fit a phone that way, so they get a column each.
    """
    jugs = range(jug_count)
    rows = [[move for move in moves if move.jugs[0] == jug] for jug in jugs]
    if jug_count == 3 and max(map(len, rows)) > 3:
        pours = [Move(source, target) for source, target in permutations(jugs, 2)]
        every = [[Move(None, jug) for jug in jugs], [Move(jug, None) for jug in jugs], pours[0::2], pours[1::2]]
        rows = [[move for move in row if move in moves] for row in every]
    return [row for row in rows if row]  # a tank has no moves of its own


def _menus(board: AnyBoard, useful: list[Move], _: Language) -> list[list[Control]]:
    """Put the useful moves into menus, for a board whose five or six jugs have too many for buttons."""
    puzzle = board.attempt.puzzle
    pours = [move for move in useful if move.verb == "pour"]
    second_half = f"D–{LETTERS[len(puzzle.capacities) - 1]}"
    groups = [
        (_("Pour from {jugs}…", jugs="A–C"), [move for move in pours if move.jugs[0] < 3]),
        (_("Pour from {jugs}…", jugs=second_half), [move for move in pours if move.jugs[0] >= 3]),
    ]
    if not puzzle.closed:
        groups.insert(0, (_("Fill or empty…"), [move for move in useful if move not in pours]))
    return [
        [menu(title, {str(move): label(move, _) for move in moves}, PICK, board.game.id, board.attempt.turn, place)]
        for place, (title, moves) in enumerate(groups)
    ]


def _fits_a_phone(row: Sequence[Control]) -> bool:
    widths = [_width(control.label) if isinstance(control, Button) else _ROW_WIDTH for control in row]
    return sum(widths) + _GAP * (len(row) - 1) <= _ROW_WIDTH


@cache
def _width(text: str) -> float:
    """Estimate how many pixels wide a button with this label is."""
    wide = sum(1 for character in text if east_asian_width(character) in "WA")  # Chinese, and the arrow
    narrow = sum(1 for character in text if character in "ilt ")
    return _PADDING + 14 * wide + 3.5 * narrow + 7.7 * (len(text) - wide - narrow)


def in_rows(buttons: list[Control]) -> list[list[Control]]:
    """Share buttons out among rows, so that none wraps on a phone."""
    rows: list[list[Control]] = []
    for control in buttons:
        if rows and _fits_a_phone([*rows[-1], control]):
            rows[-1].append(control)
        else:
            rows.append([control])
    if len(rows) > _MOST_ROWS:
        return [buttons[start : start + _MOST_IN_A_ROW] for start in range(0, len(buttons), _MOST_IN_A_ROW)]
    return rows


def asking(board: AnyBoard, _: Language) -> list[list[Control]]:
    """Lay out the two answers to `Give up?`."""
    game_id = board.game.id
    return [
        [
            button(_("Keep playing"), KEEP, game_id, style=PRIMARY),
            button(_("Yes, give up"), QUIT, game_id, style=DANGER),
        ]
    ]
