"""The commands, buttons and typed words that make moves, take them back, give up, and bring a board back."""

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
    """Return which game and turn a step is for: those that a button names, or else those that the request implies."""
    return Aim(game_id, turn) if game_id else request.aim()


async def _act(request: Request, intent: Intent, aim: Aim | None = None) -> None:
    """Take the steps that `intent` chooses in the player's game, and show the board."""
    board = await request.engine.change(request.asker, play.act, aim or request.aim(), intent)
    await display.show_board(request, board)


async def _move_water(request: Request, source: str | None, target: str | None) -> None:
    """Move water between two jugs, each named by letter or size. No source means the tap, and no target the drain."""

    def intent(attempt: Attempt) -> Sequence[Move]:
        jugs = (None if jug is None else moves.find_jug(jug, attempt.puzzle.capacities) for jug in (source, target))
        return [meaning.checked(*jugs)]

    await _act(request, intent)


async def _suggest_jugs(request: Request, typed: str) -> Mapping[str, str]:
    """Return the jugs to suggest while a slash command is typed, as labels such as `A (2/5)` by letter."""
    jugs = zip(LETTERS, await request.engine.look(request.asker, play.jugs_in_reach), strict=False)
    labels = {letter: f"{letter} ({level}/{capacity})" for letter, (level, capacity) in jugs}
    matching = {letter: label for letter, label in labels.items() if typed.strip().upper() in label}
    return matching or labels


def _jug_option(name: str) -> options.Text:
    return options.Text(name, _("A jug's letter or capacity"), suggest=_suggest_jugs)


@_command("fill", _("Fill a jug from the tap"), _jug_option("jug"), typed=False)
async def fill(request: Request, jug: str) -> None:
    await _move_water(request, None, jug)


@_command("empty", _("Empty a jug into the drain"), _jug_option("jug"), typed=False)
async def empty(request: Request, jug: str) -> None:
    await _move_water(request, jug, None)


@_command("pour", _("Pour one jug into another"), _jug_option("from"), _jug_option("to"), typed=False)
async def pour(request: Request, source: str, target: str) -> None:
    await _move_water(request, source, target)


def _just_made(attempt: Attempt) -> Move | None:
    """Return the move that was just made, ignoring hints, or None at the start or after an undo or restart."""
    last_step = next((step for step in reversed(attempt.log) if step not in HINTS), "")
    return MOVES_BY_NAME.get(last_step)


@_command("move", _("Make one or several moves"), options.Text("moves", _("Such as: fill A, pour A B")))
async def move(request: Request, text: str, parsed: moves.Parsed | None = None) -> None:
    """Make the moves that a text describes. `parsed` saves parsing it again, if the caller has done so."""
    parsed = parsed or moves.parse(text)

    def intent(attempt: Attempt) -> Sequence[Move] | moves.Doubt | None:
        meant = moves.resolve(parsed, attempt.puzzle, attempt.levels, _just_made(attempt)) if parsed else None
        if not meant and not request.unprompted:
            return moves.unreadable(text, attempt.puzzle, attempt.levels)
        return meant

    await _act(request, intent)


@feature.button(STEP, cost=Cost.MOVE, private=True, anywhere=True)
async def step(request: Request, game_id: int | None, turn: int | None, action: str) -> None:
    """Take the step that a board's button names: a move, an undo or a restart."""
    aim = _aim(request, game_id, turn)._replace(moderator=action == RESTART and request.moderator)
    await _act(request, lambda attempt: [action], aim)


@feature.button(PICK, cost=Cost.MOVE, private=True, anywhere=True)
async def pick(request: Request, game_id: int, turn: int, menu: int, action: str) -> None:
    """Make the move that was picked from a menu. `menu` is there only to give each menu an id of its own."""
    await step(request, game_id, turn, action)


@_command("undo", _("Take back your last move, or several"), options.Number("moves", _("How many"), 1, MAX_STEPS))
async def undo(request: Request, times: int = 1) -> None:
    def intent(attempt: Attempt) -> Sequence[str]:
        standing = len(attempt.standing)
        if not standing:
            return [UNDO]  # so that the game says that there is nothing to take back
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
    """Give up a game and show its result. Where there is something to lose, first ask the player to confirm."""
    aim = Aim(game_id, moderator=request.moderator)
    board = await request.engine.change(request.asker, play.give_up, aim, confirmed)
    must_confirm = not board.game.outcome
    if must_confirm:
        yes = button("", QUIT, board.game.id)
        no = button("", KEEP, board.game.id)
        questions.expect_answer(request, yes, no, private=board.mode.private)
    await display.show_board(request, board, asking=must_confirm)


@feature.button(QUIT, private=True, anywhere=True)
async def confirm_give_up(request: Request, game_id: int) -> None:
    await give_up(request, game_id, confirmed=True)


@feature.command("board", _("Post your board afresh"), route=KEEP, section=Section.MOVE, private=True, anywhere=True)
async def show_board(request: Request, game_id: int | None = None) -> None:
    """Post the player's board as a new message, or redraw it in place if `Keep playing` was pressed."""
    board = await request.engine.change(request.asker, play.current, Aim(game_id))
    await display.show_board(request, board, afresh=not game_id)


@feature.button(SWITCH, private=True, anywhere=True)
async def switch(request: Request, game_id: int) -> None:
    """Switch to the game that the player chose among their open ones, and post its board."""
    board = await request.engine.change(request.asker, play.current, Aim(game_id))
    await display.show_board(request, board, afresh=True)


@feature.button(DISCARD)
async def discard(request: Request, game_id: int, *address: str | None) -> None:
    """Discard an unfinished game, and repeat the request that it was in the way of, which `address` names.

    Both happen in that request's transaction, so nothing is discarded if it is refused.
    """
    if not address:
        display.retire(request, [await request.engine.change(request.asker, play.discard, game_id)])
        await request.tell(lambda _: Reply(_("Discarded. Now ask for your new game again.")))
        return
    request.asker = request.asker._replace(may_discard=(*request.asker.may_discard, game_id))
    action, arguments, _named = pressed.call_for(request.services.features, [part or "" for part in address])
    await action(request, *arguments)


@feature.button(RESUME)
async def resume(request: Request, game_id: int) -> None:
    """Bring one of the player's open games to this channel."""
    await venue.open_game(request, await request.engine.change(request.asker, play.resume, game_id))


feature.words = {
    Word.UNDO: undo,
    Word.UNDO_ALL: Action(body=_undo_all, id="undo", cost=Cost.MOVE),
    Word.RESTART: restart,
    Word.GIVE_UP: give_up,
}


def _read_chat(text: str, addressed: bool) -> Call | None:
    """Return a call of `move` if a chat message looks like a move. One addressed to the bot need only resemble one."""
    parsed = moves.parse(text)
    is_bare_verb = text.lower() in ("fill", "empty", "pour")
    if parsed or is_bare_verb or (addressed and moves.resembles_move(text)):
        return move.asked(text=text, parsed=parsed)
    return None


feature.reader = _read_chat
