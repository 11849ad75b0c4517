"""This module says what contests store about a player, and removes it on request or when it is no longer needed."""

from bot.features.contests import rules, store
from bot.features.contests.rules import CONTEST, MET, TAKEN
from bot.game.engine.rulebook import Context, PersonalData
from bot.store import calendar, markers, players
from bot.store.markers import Marker


def forget_old(ctx: Context) -> None:
    """Delete the ids that are kept only for a time: of players whom a challenge named, and of servers' visitors."""
    store.forget(ctx.sql, calendar.days_seen(ctx.sql, ctx.today))
    players.forget_old_visits(ctx.sql, ctx.today)


def _before_erasing(ctx: Context) -> None:
    """Take the asker out of open contests, and close those of theirs that nobody has begun.

    Markers are left first, so that deleting one's data buys no second attempt and no place.
    """
    player_id = ctx.asker.player_id
    for contest in store.known_to(ctx.sql, player_id):
        entered = store.has_entered(ctx.sql, contest, player_id)
        if entered or rules.mode_of(ctx, contest).has_places:
            marker = Marker(CONTEST, contest.id, TAKEN if entered else MET)
            markers.leave(ctx.sql, marker, player_id, ctx.rng, contest.forget_on)
    for contest in store.involving(ctx.sql, player_id):
        store.leave(ctx.sql, contest, player_id)
        if contest.sender_id == player_id and not store.entrants(ctx.sql, contest):
            rules.stop(ctx, contest)
        rules.changed(ctx, contest)
    ctx.sql.execute("UPDATE contest SET named_id = NULL WHERE named_id = ?", (player_id,))


PERSONAL_DATA = PersonalData(
    {
        "challenges_sent": """SELECT id, kind, title, guild_id, channel_id, due_at, ends_at, language,
                              iif(chosen OR closed, (
                                  SELECT group_concat(puzzle, ' | ') FROM contest_puzzle WHERE contest_id = id
                              ), NULL) AS puzzle FROM contest WHERE sender_id = ?""",
        "challenges_received": "SELECT id, guild_id, channel_id, ends_at FROM contest WHERE named_id = ?",
        "contests": """SELECT kind, entrant.*, (SELECT group_concat(game_id) FROM contest_game AS own
                           WHERE (own.contest_id, own.player_id) = (id, ?1)) AS games
                       FROM entrant JOIN contest ON id = contest_id WHERE player_id = ?1""",
    },
    _before_erasing,
)
