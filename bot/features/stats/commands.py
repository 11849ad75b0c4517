"""`/stats` shows a player's record, with a chart of their rating."""

from functools import partial

from bot.chat.declaring import options
from bot.chat.declaring.commands import Cost, Section
from bot.chat.declaring.feature import Feature
from bot.chat.handling.request import Request
from bot.chat.text.language import Words
from bot.features.stats import messages, rules, themes
from bot.features.stats.rules import Stats
from bot.game.engine.rulebook import Context
from bot.render import chart
from puzzles.bank.rating import Rating
from puzzles.refusal import translatable as _

feature = Feature()


@feature.command(
    "stats",
    _("See a player's record, rating and scores by theme"),
    options.Player("player", _("Leave it out for your own")),
    section=Section.LEARN,
    cost=Cost.HEAVY,
)
async def stats(request: Request, player_id: int | None = None) -> None:
    subject = player_id or request.asker.player_id
    parts = [installed.stats for installed in request.services.features.each if installed.stats]

    def read(ctx: Context) -> tuple[Stats, list[Words]]:
        return rules.stats(ctx, subject), [part(ctx, subject) for part in parts]

    figures, records = await request.engine.look(request.asker, read)
    by_theme = await themes.scores(request.engine, request.asker.player_id, figures.recent)
    picture = None
    if figures.ratings:
        ratings = figures.ratings
        if len(ratings) < rules.RECENT_GAMES:  # this is the whole history, so the chart starts at a newcomer's rating
            ratings = [Rating().mu, *ratings]
        picture = await request.engine.worker.run(request.asker.player_id, chart.picture, ratings)
    await request.announce(partial(messages.stats, figures, records, by_theme, picture))
