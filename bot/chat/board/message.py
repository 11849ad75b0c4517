"""The message that shows a game: its board while it is open, and then its result."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.chat.board import controls, hint, result, trail
from bot.chat.board.mode_view import ModeView, Offer
from bot.chat.text import wording
from bot.chat.text.language import Language
from bot.chat.text.reply import GOLD, GREEN, GREY, Control, Reply, Upload, dotted, lines, small
from bot.game.loop.boards import AnyBoard
from bot.render.position import picture
from bot.store.games import REPLACED
from puzzles import descriptions
from puzzles.attempt import Attempt
from puzzles.formats import levels_text
from puzzles.rules import LETTERS, InTotal

_SHORT_HINT = 120  # characters, which take three lines on a phone


class Style(NamedTuple):
    """What a board's wording depends on, apart from the game."""

    asking: bool  # it asks whether the player really means to give up
    typing: bool  # moves that are typed here reach the bot


def draw(board: AnyBoard, view: ModeView[Any], offers: Sequence[Offer], style: Style, _: Language) -> Reply:
    """Build a game's message: its board if it is open, and its result if it is over."""
    offered = [control for offer in offers if (control := offer(board, _))]
    if board.game.outcome == REPLACED:
        return Reply(_("This game was replaced by a newer one."))
    if board.game.outcome:
        return view.ending(board, _) or _result(board, view, offered, _)
    if style.asking:
        return _question(board, view, _)
    return _in_play(board, view, offered, style, _)


def _outline(board: AnyBoard, view: ModeView[Any], _: Language) -> Reply:
    """Build what every board and result has: whose game it is, the goal, the levels, the counts and the picture."""
    game, attempt = board.game, board.attempt
    goal = descriptions.goal(attempt.puzzle, _)
    levels = levels_text(attempt.puzzle, attempt.levels)
    jugs = picture(attempt.puzzle, attempt.levels, hint.milestone(board))
    who = _("👥 Anyone can move") if game.shared else f"👤 {wording.titled(board.player, board.title, _)}"
    return Reply(
        heading=lines(
            small(dotted(who, view.caption(board, _))), small(_("Puzzle `{notation}`", notation=game.puzzle))
        ),
        title=goal,
        text=lines(dotted(f"**{levels}**", _total(attempt, _)), _counts(board, view, _)),
        upload=Upload("board.png", jugs, f"{goal}. {levels}", _bars(attempt)),
    )


def _in_play(board: AnyBoard, view: ModeView[Any], offered: Sequence[Control], style: Style, _: Language) -> Reply:
    reply = _outline(board, view, _)
    notes = _notes(board, view, style, _)
    warning = _warning(board, _)
    told = hint.text(board, _)
    price = hint.price(board, _)
    if told:
        # A phone cannot show it all, so the notes and the price move up and leave the hint beside the jugs.
        reply.heading = lines(reply.heading, *map(small, notes.splitlines()), price)
        has_room = not warning and len(told) <= _SHORT_HINT
        reply.text = lines(reply.text, warning, told, has_room and trail.positions(board.attempt, _))
    else:
        has_room = not (notes and warning)
        reply.text = lines(reply.text, notes, warning, has_room and trail.positions(board.attempt, _), price)
    reply.rows = controls.playing(board, offered, _)
    return reply


def _question(board: AnyBoard, view: ModeView[Any], _: Language) -> Reply:
    """Build the board that asks whether the player really means to give up."""
    reply = _outline(board, view, _)
    reply.text = lines(reply.text, _("⚠️ **Give up?** {stake}", stake=view.stake(board, _)))
    reply.rows = controls.asking(board, _)
    return reply


def _result(board: AnyBoard, view: ModeView[Any], offered: Sequence[Control], _: Language) -> Reply:
    reply = _outline(board, view, _)
    reply.title = result.headline(board, view, _)
    reply.text = lines(reply.text, result.details(board, view.earnings(board, _), _))
    reply.rows = controls.in_rows([*view.next_buttons(board, _), *offered])
    if board.game.score == 100:
        reply.colour = GOLD
    else:
        reply.colour = GREEN if board.attempt.solved else GREY
    return reply


def _total(attempt: Attempt, _: Language) -> str:
    """Say how much all the jugs hold together, if that is what the goal is about."""
    return _("Total {litres}", litres=sum(attempt.levels)) if isinstance(attempt.puzzle.goal, InTotal) else ""


def _counts(board: AnyBoard, view: ModeView[Any], _: Language) -> str:
    """Write the line with `Moves` and `Par`, and the last move where there is room or need for it."""
    game, attempt = board.game, board.attempt
    counters = view.counters(board, _)
    hints = attempt.hints and _("Hints {hints}", hints=attempt.hints)
    marks = game.outcome and result.marks(board, _)
    counts = dotted(_("Moves {moves}", moves=attempt.moves), _("Par {par}", par=game.par), hints, marks, counters)
    if game.shared or (board.just_played > 1 and not game.outcome):
        return lines(counts, small(trail.last_moves(board, _)))
    if game.outcome or attempt.hints or counters:
        return counts  # the line has no room for the last move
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
    """Say what a player needs before their first move: how to play if they are new, and any special rule."""
    puzzle = board.attempt.puzzle
    rules = lines(puzzle.closed and _("There is no tap and no drain."), board.new_to_mode and view.rule(board, _))
    if not board.newcomer:
        return rules
    example, _after = next(puzzle.moves_from(puzzle.start))
    pours = [move.jugs for move in puzzle.moves if move.verb == "pour"]
    source, target = pours[0] if pours else (0, 1)
    return lines(
        _("Press a button or type `{move}`.", move=example) if style.typing else _("Press a button or use `/move`."),
        _(
            "**{a} → {b}** pours until {a} is empty or {b} is full. Par is the fewest moves to the goal.",
            a=LETTERS[source],
            b=LETTERS[target],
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
    """Draw the jugs to scale in text, for channels that allow no pictures."""
    capacities = attempt.puzzle.capacities
    scale = min(1, 16 / max(capacities))
    bars = [
        f"{letter} " + ("█" * round(level * scale)).ljust(max(1, round(capacity * scale)), "░")
        for letter, level, capacity in zip(LETTERS, attempt.levels, capacities, strict=False)
    ]
    return "\n".join(["```", *bars, "```"])
