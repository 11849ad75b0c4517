"""A game in progress, or its result."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.chat.board import controls, hint, result, trail
from bot.chat.board.mode_view import ModeView, Offer
from bot.chat.text import wording
from bot.chat.text.language import Language
from bot.chat.text.reply import BLUE, GOLD, GREEN, GREY, Reply, Upload, dotted, lines, small
from bot.game.loop.boards import AnyBoard
from bot.render.position import picture
from bot.store.games import REPLACED
from puzzles.attempt import Attempt
from puzzles.formats import levels_text
from puzzles.rules import LETTERS, InTotal

_SHORT_HINT = 120  # characters, which take three lines on a phone


class Style(NamedTuple):
    asking: bool  # whether they really mean to give up
    typing: bool  # bare text reaches the bot here


def draw(board: AnyBoard, view: ModeView[Any], offers: Sequence[Offer], style: Style, _: Language) -> Reply:
    game, attempt = board.game, board.attempt
    if game.outcome == REPLACED:
        return Reply(_("This game was replaced by a newer one."))
    if game.outcome and (ending := view.ending(board, _)):
        return ending
    goal, levels = wording.goal(attempt.puzzle, _), levels_text(attempt.puzzle, attempt.levels)
    drawn = picture(attempt.puzzle, attempt.levels, hint.milestone(board))
    upload = Upload("board.png", drawn, f"{goal}. {levels}", _bars(attempt))
    who = _("👥 Anyone can move") if game.shared else f"👤 {wording.titled(board.player, board.title, _)}"
    heading = lines(small(dotted(who, view.caption(board, _))), small(_("Puzzle `{notation}`", notation=game.puzzle)))
    text = lines(dotted(f"**{levels}**", _total(attempt, _)), _counts(board, view, _))
    offered = [control for offer in offers if (control := offer(board, _))]
    if game.outcome:
        text = lines(text, result.details(board, view.earnings(board, _), _))
        colour = GOLD if game.score == 100 else GREEN if attempt.solved else GREY
        rows = controls.in_rows([*view.next_buttons(board, _), *offered])
        return Reply(text, result.headline(board, view, _), colour, rows, upload, heading)
    if style.asking:
        text = lines(text, _("⚠️ **Give up?** {stake}", stake=view.stake(board, _)))
        return Reply(text, goal, BLUE, controls.asking(board, _), upload, heading)

    notes, price, told = _notes(board, view, style, _), hint.price(board, _), hint.text(board, _)
    warning = _warning(board, _)
    if told:
        # A phone cannot show it all, so the notes and the price move up and leave the hint beside the jugs.
        heading = lines(heading, *map(small, notes.splitlines()), price)
        has_room = not warning and len(told) <= _SHORT_HINT
        text = lines(text, warning, told, has_room and trail.positions(attempt, _))
    else:
        has_room = not (notes and warning)
        text = lines(text, notes, warning, has_room and trail.positions(attempt, _), price)
    return Reply(text, goal, BLUE, controls.playing(board, offered, _), upload, heading)


def _total(attempt: Attempt, _: Language) -> str:
    return _("Total {litres}", litres=sum(attempt.levels)) if isinstance(attempt.puzzle.goal, InTotal) else ""


def _counts(board: AnyBoard, view: ModeView[Any], _: Language) -> str:
    game, attempt, counters = board.game, board.attempt, view.counters(board, _)
    hints = attempt.hints and _("Hints {hints}", hints=attempt.hints)
    marks = game.outcome and result.marks(board, _)
    counts = dotted(_("Moves {moves}", moves=attempt.moves), _("Par {par}", par=game.par), hints, marks, counters)
    if game.shared or (board.just_played > 1 and not game.outcome):
        return lines(counts, small(trail.last_moves(board, _)))
    if game.outcome or attempt.hints or counters:
        return counts  # which leave the line no room for more
    return dotted(counts, trail.last_moves(board, _))


def _notes(board: AnyBoard, view: ModeView[Any], style: Style, _: Language) -> str:
    """Say what holds for the whole game: its twists, its story or instructions, and its deadline."""
    return lines(
        wording.twists(board.attempt.puzzle, _),
        view.story(board, _) or (not board.attempt.log and _instructions(board, view, style, _)),
        view.deadline(board, _),
    )


def _warning(board: AnyBoard, _: Language) -> str:
    """Say the one most pressing thing that a player could see for themselves about their position."""
    attempt = board.attempt
    if board.undos_needed:
        return _dead_end(board.undos_needed, _)
    repeat = trail.repeat(attempt, _)
    is_at_par, is_past_par = attempt.moves == board.game.par, attempt.moves > board.game.par
    if attempt.free_undo and (is_at_par or (is_past_par and not repeat)):
        return _("↩️ Par is used up. Going back is free.")
    return repeat


def _instructions(board: AnyBoard, view: ModeView[Any], style: Style, _: Language) -> str:
    puzzle = board.attempt.puzzle
    rules = lines(puzzle.closed and _("There is no tap and no drain."), board.new_to_mode and view.rule(board, _))
    if not board.newcomer:
        return rules
    example, _after = next(puzzle.options(puzzle.start))
    source, target = (LETTERS[jug] for jug in next((move.jugs for move in puzzle.moves if move.verb == "pour"), (0, 1)))
    return lines(
        _("Press a button or type `{move}`.", move=example) if style.typing else _("Press a button or use `/move`."),
        _(
            "**{a} → {b}** pours until {a} is empty or {b} is full. Par is the fewest moves to the goal.",
            a=source,
            b=target,
        ),
        rules,
    )


def _dead_end(undos: int, _: Language) -> str:
    return _.ngettext(
        "🚫 **Dead end:** the goal is out of reach. Undo {count} move.",
        "🚫 **Dead end:** the goal is out of reach. Undo {count} moves.",
        undos,
    )


def _bars(attempt: Attempt) -> str:
    """The jugs to scale in characters, for channels that allow no pictures."""
    capacities = attempt.puzzle.capacities
    scale = min(1, 16 / max(capacities))
    bars = [
        f"{letter} " + ("█" * round(level * scale)).ljust(max(1, round(capacity * scale)), "░")
        for letter, level, capacity in zip(LETTERS, attempt.levels, capacities, strict=False)
    ]
    return "\n".join(["```", *bars, "```"])
