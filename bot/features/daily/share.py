"""`Share` posts a daily's result without its jugs or moves, so that it spoils nothing."""

from functools import partial

from bot.chat.board import result
from bot.chat.declaring.feature import Feature
from bot.chat.handling import venue
from bot.chat.handling.request import Request
from bot.chat.text import wording
from bot.chat.text.language import Language
from bot.chat.text.reply import GREEN, GREY, Reply, dotted, lines, plain, small
from bot.features.daily import buttons, messages, rules, store
from bot.features.daily.buttons import SHARE
from bot.features.daily.rules import Detail
from bot.game.engine.asker import Audience
from bot.game.engine.rulebook import Context
from bot.game.loop import play
from bot.game.loop.boards import Board
from bot.game.standings import leaderboards
from puzzles.refusal import Refusal

feature = Feature()


def shared(board: Board[Detail], audience: Audience, _: Language) -> Reply:
    """Return the message that shows a finished daily to others, with no jugs and no moves."""
    solved = board.attempt.solved
    hints = board.attempt.hints
    timed = dotted(_("Score {score}", score=board.game.score), wording.duration(board.game.as_finished().seconds_taken))
    outcome = timed if solved else result.headline(board, messages.DailyView(), _)
    streak = board.detail.alive and messages.streak(board.detail.after.length, _)
    only_you = _("Only you see this. To show a server, run `/daily` there and press **Share**.")
    text = lines(
        dotted(f"👤 {plain(board.player, _)}", outcome),
        result.squares(board),
        dotted(result.marks(board, _), hints and _("Hints {hints}", hints=hints), streak),
        small(audience is Audience.DIRECT and only_you),
    )
    title = f"💧 {messages.DailyView().caption(board, _)}"
    return Reply(text, title, GREEN if solved else GREY, [[buttons.play(_)]])


def claim(ctx: Context, game_id: int) -> Board[Detail]:
    """Return a finished daily's result for sharing. Refuse to share it in public a second time."""
    leaderboards.enrol(ctx)
    board = play.look_at(ctx, game_id)
    if board.mode is not rules.DAILY or not board.game.outcome:
        raise Refusal("Only a finished daily can be shared.")
    if ctx.asker.audience.is_public and not store.set_posted(ctx.sql, game_id, True):
        raise Refusal("You have already shared that.")
    return board


def _release(ctx: Context, game_id: int) -> None:
    """Let a result be shared again."""
    store.set_posted(ctx.sql, game_id, False)


@feature.button(SHARE)
async def share(request: Request, game_id: int) -> None:
    """Post a daily's result. If posting fails, the player may share it again."""
    venue.check_replies_are_public(request)
    asker = request.asker
    board = await request.engine.change(asker, claim, game_id)
    try:
        await request.announce(partial(shared, board, asker.audience))
    except Exception:
        if asker.audience.is_public:
            await request.engine.change(asker._replace(event_id=0), _release, game_id)
        raise
