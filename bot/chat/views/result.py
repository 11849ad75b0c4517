"""How a finished game went, and what it earned."""

from bot.chat.language import Language
from bot.chat.reply import GREEN, PRIMARY, Reply, button, dotted, lines, plain
from bot.chat.views import wording
from bot.game.boards import Board, Result
from bot.game.modes import CAMPAIGN, DAILY, EXPIRED, RACE
from bot.game.rewards import PAID_GAMES_A_DAY, points_for
from puzzles import campaign

_SQUARES_SHOWN, _CREDITS_SHOWN = 40, 12


def headline(shown: Board, _: Language) -> str:
    game = shown.game
    if shown.attempt.solved:
        verdict = _("🏆 Pourfect!") if game.score == 100 else _("✅ Solved")
    else:
        verdict = _("⌛ Time is up") if game.outcome == EXPIRED else _("🏳️ Gave up")
    return dotted(verdict, _("Score {score}", score=game.score))


def details(shown: Board, _: Language) -> str:
    result = shown.result or Result()
    credits = [f"{plain(name, _)} ×{moves}" for name, moves in result.credits[:_CREDITS_SHOWN]]
    if others := result.credits[_CREDITS_SHOWN:]:
        credits.append(_("{count} others ×{moves}", count=len(others), moves=sum(moves for _name, moves in others)))
    return lines(
        wording.squares(result.squares, _SQUARES_SHOWN),
        credits and f"👥 {dotted(*credits)}",
        _earnings(shown, result, _),
        result.solution and _("Solution: {moves}", moves=wording.moves(result.solution)),
        result.withheld and _("The shortest solution is hidden for now. {cause}", cause=_.explain(result.withheld)),
    )


def _earnings(shown: Board, result: Result, _: Language) -> str:
    game, mode = shown.game, shown.mode
    rank = result.rank and _("Rank #{rank}", rank=result.rank)
    if mode is CAMPAIGN:
        return wording.stars(campaign.stars(game.score or 0)) if shown.attempt.solved else ""
    if mode is RACE:
        return _("Places, and your review, come once everyone has finished.")
    if shown.rush:
        return "" if shown.rush[1] else dotted(_("**Run over**"), rank)
    if not mode.scored:
        return _("No points: they come from `/play` and `/daily`.")
    points = _("**+{points} points**", points=game.points)
    if mode is DAILY:
        return dotted(points, rank, game.tally and _("🔥 Streak {days}", days=game.tally))
    rating = game.mu is not None and _(
        "Rating {rating} ({change:+})", rating=round(game.mu), change=result.rating_change
    )
    return lines(dotted(points, rank, rating), _why_unpaid(shown, _))


def _why_unpaid(shown: Board, _: Language) -> str:
    game = shown.game
    if game.points or not shown.attempt.solved:
        return ""
    if game.mu is None:
        return _("You had met this puzzle before, and a puzzle pays once.")
    if points_for(game, shown.attempt):
        return _("Only your first {limit} ranked games of a day pay points.", limit=PAID_GAMES_A_DAY)
    return _("Moves that a hint named earn no points.") if shown.attempt.named else ""


def shared_daily(shown: Board, _: Language) -> Reply:
    """No jugs and no moves, so it spoils nothing."""
    game, attempt = shown.game, shown.attempt
    text = lines(
        dotted(
            f"👤 {plain(shown.player, _)}",
            _("Score {score}", score=game.score),
            game.tally and _("🔥 Streak {days}", days=game.tally),
        ),
        wording.squares((shown.result or Result()).squares, _SQUARES_SHOWN),
        attempt.hints and _("Hints {hints}", hints=attempt.hints),
    )
    return Reply(
        text, f"💧 {wording.occasion(game, _)}", GREEN, [[button(_("Play the daily"), "daily", style=PRIMARY)]]
    )
