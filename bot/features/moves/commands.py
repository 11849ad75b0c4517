"""Moves, taking them back and giving up, by every interface."""

from collections.abc import Mapping, Sequence
from functools import partial

from bot.chat.board.routes import DISCARD, GIVE_UP, KEEP, PICK, QUIT, RESUME, STEP, SWITCH
from bot.chat.declaring import options
from bot.chat.declaring.commands import Action, Call, Cost, Section
from bot.chat.declaring.feature import Feature
from bot.chat.handling import display, venue
from bot.chat.handling.request import Request
from bot.chat.incoming import pressed, questions
from bot.chat.text.reply import Reply, button
from bot.game.loop import play
from bot.game.loop.play import Intent
from bot.game.loop.stale_moves import Aim
from puzzles.attempt import HINTS, MAX_STEPS, RESTART, UNDO, Attempt
from puzzles.reading import meaning, moves
from puzzles.reading.commands import Word
from puzzles.refusal import Refusal
from puzzles.refusal import translatable as _
from puzzles.rules import LETTERS, MOVES_BY_NAME, Move

feature = Feature()
# A slash command may turn out to be for a private game, so until that is known, only the asker sees it waiting.
_command = partial(feature.command, section=Section.MOVE, cost=Cost.MOVE, private=True, anywhere=True)


def _aim(request: Request, game_id: int | None, turn: int | None) -> Aim:
    return Aim(game_id, turn) if game_id else request.aim()


async def _act(request: Request, intent: Intent, aim: Aim | None = None) -> None:
    board = await request.engine.change(request.asker, play.act, aim or request.aim(), intent)
    await display.show_board(request, board)


async def _between(request: Request, source: str | None, target: str | None) -> None:
    def intent(attempt: Attempt) -> Sequence[Move]:
        jugs = (None if jug is None else moves.find_jug(jug, attempt.puzzle.capacities) for jug in (source, target))
        return [meaning.checked(*jugs)]

    await _act(request, intent)


async def _suggest_jugs(request: Request, typed: str) -> Mapping[str, str]:
    jugs = zip(LETTERS, await request.engine.look(request.asker, play.jugs_in_reach), strict=False)
    labels = {letter: f"{letter} ({level}/{capacity})" for letter, (level, capacity) in jugs}
    return {letter: label for letter, label in labels.items() if typed.strip().upper() in label} or labels


def _jug(name: str) -> options.Text:
    return options.Text(name, _("A jug's letter or capacity"), suggest=_suggest_jugs)


@_command("fill", _("Fill a jug from the tap"), _jug("jug"), typed=False)
async def fill(request: Request, jug: str) -> None:
    await _between(request, None, jug)


@_command("empty", _("Empty a jug into the drain"), _jug("jug"), typed=False)
async def empty(request: Request, jug: str) -> None:
    await _between(request, jug, None)


@_command("pour", _("Pour one jug into another"), _jug("from"), _jug("to"), typed=False)
async def pour(request: Request, source: str, target: str) -> None:
    await _between(request, source, target)


def _just_made(attempt: Attempt) -> Move | None:
    return MOVES_BY_NAME.get(next((step for step in reversed(attempt.log) if step not in HINTS), ""))


@_command("move", _("Make one or several moves"), options.Text("moves", _("Such as: fill A, pour A B")))
async def move(request: Request, text: str, parsed: moves.Parsed | None = None) -> None:
    parsed = parsed or moves.parse(text)

    def intent(attempt: Attempt) -> Sequence[Move] | moves.Doubt | None:
        meant = moves.resolve(parsed, attempt.puzzle, attempt.levels, _just_made(attempt)) if parsed else None
        if not meant and not request.unprompted:
            return moves.unreadable(text, attempt.puzzle, attempt.levels)
        return meant

    await _act(request, intent)


@feature.button(STEP, cost=Cost.MOVE, private=True, anywhere=True)
async def step(request: Request, game_id: int | None, turn: int | None, action: str) -> None:
    aim = _aim(request, game_id, turn)._replace(moderator=action == RESTART and request.moderator)
    await _act(request, lambda attempt: [action], aim)


@feature.button(PICK, cost=Cost.MOVE, private=True, anywhere=True)
async def pick(request: Request, game_id: int, turn: int, menu: int, action: str) -> None:
    await step(request, game_id, turn, action)


@_command("undo", _("Take back your last move, or several"), options.Number("moves", _("How many"), 1, MAX_STEPS))
async def undo(request: Request, times: int = 1) -> None:
    def intent(attempt: Attempt) -> Sequence[str]:
        standing = len(attempt.standing)
        if not standing:
            return [UNDO]  # which is refused
        if not 0 < times <= standing:
            raise Refusal("Nothing changed: the most that you can take back is {count}.", count=standing)
        return [UNDO] * times

    await _act(request, intent)


async def _undo_all(request: Request) -> None:
    await _act(request, lambda attempt: [UNDO] * max(len(attempt.standing), 1))  # at the start, one undo is refused


@_command("restart", _("Put the jugs back to the start"))
async def restart(request: Request) -> None:
    await step(request, None, None, RESTART)


@feature.command(
    "giveup",
    _("End your game and see the solution"),
    aliases=["give up"],
    route=GIVE_UP,
    section=Section.MOVE,
    private=True,
    anywhere=True,
)
async def give_up(request: Request, game_id: int | None = None, confirmed: bool = False) -> None:
    aim = Aim(game_id, moderator=request.moderator)
    shown = await request.engine.change(request.asker, play.give_up, aim, confirmed)
    if not shown.game.outcome:
        yes, no = button("", QUIT, shown.game.id), button("", KEEP, shown.game.id)
        questions.expect_answer(request, yes, no, private=shown.mode.private)
    await display.show_board(request, shown, asking=not shown.game.outcome)


@feature.button(QUIT, private=True, anywhere=True)
async def confirm_give_up(request: Request, game_id: int) -> None:
    await give_up(request, game_id, confirmed=True)


@feature.command("board", _("Post your board afresh"), route=KEEP, section=Section.MOVE, private=True, anywhere=True)
async def board(request: Request, game_id: int | None = None) -> None:
    shown = await request.engine.change(request.asker, play.current, Aim(game_id))
    await display.show_board(request, shown, afresh=not game_id)


@feature.button(SWITCH, private=True, anywhere=True)
async def switch(request: Request, game_id: int) -> None:
    shown = await request.engine.change(request.asker, play.current, Aim(game_id))
    await display.show_board(request, shown, afresh=True)


@feature.button(DISCARD)
async def discard(request: Request, game_id: int, *address: str | None) -> None:
    """Then does what was asked for, in the same transaction, so that a refusal discards nothing."""
    if not address:
        display.retire(request, [await request.engine.change(request.asker, play.discard, game_id)])
        await request.tell(lambda _: Reply(_("Discarded. Now ask for your new game again.")))
        return
    request.asker = request.asker._replace(may_discard=(*request.asker.may_discard, game_id))
    action, arguments, _named = pressed.find(request.services.features, [part or "" for part in address])
    await action(request, *arguments)


@feature.button(RESUME)
async def resume(request: Request, game_id: int) -> None:
    await venue.open_game(request, await request.engine.change(request.asker, play.resume, game_id))


feature.words = {
    Word.UNDO: undo,
    Word.UNDO_ALL: Action(body=_undo_all, id="undo", cost=Cost.MOVE),
    Word.RESTART: restart,
    Word.GIVE_UP: give_up,
}


def _read_chat(text: str, addressed: bool) -> Call | None:
    parsed = moves.parse(text)
    if parsed or text.lower() in ("fill", "empty", "pour") or (addressed and moves.resembles_move(text)):
        return move.asked(text=text, parsed=parsed)
    return None


feature.reader = _read_chat
