"""The rules of the campaign, in which solving a level unlocks the next."""

from bot.game.engine.rulebook import Context, PersonalData
from bot.game.loop.boards import Board
from bot.game.loop.courses import Course, Progress
from bot.store.games import Game
from puzzles import campaign
from puzzles.refusal import Refusal

PERSONAL_DATA = PersonalData(
    {"campaign": "SELECT game_id, level FROM campaign_game JOIN game ON id = game_id WHERE player_id = ?"}
)


class Campaign(Course[int]):
    name = "campaign"
    fixed_puzzles = tuple(level.notation for level in campaign.LEVELS)

    def detail(self, ctx: Context, game: Game) -> int:
        """Return the level's number."""
        return int(ctx.sql.execute("SELECT level FROM campaign_game WHERE game_id = ?", (game.id,)).fetchone()[0])


CAMPAIGN = Campaign()


def stars(progress: Progress) -> list[int]:
    """Return the stars earned on each level."""
    return [0 if score is None else campaign.stars(score) for score in progress.scores]


def last_unlocked(progress: Progress) -> int:
    """Return the number of the highest level that the player may play."""
    return progress.next_unsolved() or len(campaign.LEVELS)


def start(ctx: Context, level: int | None = None) -> Board[int]:
    """Open a level. If none is named, that is the one under way in this channel, or else the next to solve."""
    unlocked = last_unlocked(CAMPAIGN.progress(ctx, ctx.asker.player_id))
    if level is None:
        here = [game for game in CAMPAIGN.open_games(ctx) if game.channel_id == ctx.asker.channel_id]
        level = CAMPAIGN.detail(ctx, here[0]) if here else unlocked
    if not 1 <= level <= unlocked:
        raise Refusal(
            "That level is not open. You have reached level {unlocked}: solve it to open the next.", unlocked=unlocked
        )
    return CAMPAIGN.start(
        ctx,
        campaign.LEVELS[level - 1].notation,
        lambda game: ctx.sql.execute("INSERT INTO campaign_game VALUES (?, ?)", (game.id, level)),
    )
