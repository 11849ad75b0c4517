"""This module declares `/leaderboard` with its menus and buttons, and the job that keeps the standings current."""

import asyncio
from functools import partial

from bot.chat.declaring import options
from bot.chat.declaring.commands import Section
from bot.chat.declaring.feature import Feature
from bot.chat.handling.events import Visited
from bot.chat.handling.request import Request
from bot.chat.handling.services import Job, Services
from bot.features.leaderboards import messages, rules
from bot.features.leaderboards.messages import BOARD, PAGE, PERIOD
from bot.features.leaderboards.rules import Choice
from bot.game import days
from bot.game.engine.asker import Asker
from bot.game.standings import leaderboards
from puzzles.refusal import translatable as _


class _Counter(Job):
    """This job counts long histories and works out streaks, in a background task so that other jobs need not wait."""

    _counting: asyncio.Task[None] | None = None

    async def run(self) -> None:
        idle = not self._counting or self._counting.done()
        if idle and await self.engine.look(Asker(), leaderboards.is_behind):
            self._counting = self.services.background.spawn(self._count())

    async def _count(self) -> None:
        while await self.engine.change(Asker(), leaderboards.count_more):
            pass


async def _visited(services: Services, visit: Visited) -> None:
    """Note that a member has used the bot in a server, so that their games go on counting there."""
    await services.engine.change(visit.asker, leaderboards.note_visit)


feature = Feature(jobs=[_Counter], listeners={Visited: _visited})
_PERIOD_WORDS = {"day": "today", "weekly": "week", "monthly": "month", "alltime": "all", "all-time": "all"}


@feature.command(
    "leaderboard",
    _("See the standings"),
    options.Choice("board", _("What to rank by"), messages.titles_by_name),
    options.Choice("period", _("Over which period"), lambda rulebook: days.PERIODS, _PERIOD_WORDS),
    options.Choice(
        "scope", _("This server or everyone"), lambda rulebook: {"server": _("This server"), "global": _("Global")}
    ),
    aliases=["lb"],
    section=Section.LEARN,
)
async def leaderboard(request: Request, name: str = "points", period: str | None = None, scope: str = "server") -> None:
    await turn_page(request, request.asker.player_id, name, period, scope == "global", 0)


@feature.button(PAGE)
async def turn_page(request: Request, owner: int, name: str, period: str | None, worldwide: bool, number: int) -> None:
    """Show a page of a leaderboard, counted from 0.

    The page replaces the message for its owner. Anyone else gets a private copy, so nobody's page turns under them.
    """
    board = request.engine.rulebook.leaderboards[name]
    choice = Choice(name, period or board.default_period, worldwide, number)
    if board.reckon is not None and await request.engine.look(request.asker, leaderboards.is_behind):
        await request.engine.change(Asker(), leaderboards.count_more)  # a streak may have ended this very second
    page = await request.engine.look(request.asker, rules.page, choice)
    view = partial(messages.standings, page, request.asker, request.services.features)
    if owner == request.asker.player_id:
        await request.replace(view, private=False)
    else:
        await request.tell(view)


@feature.button(BOARD)
async def choose_leaderboard(request: Request, owner: int, worldwide: bool, name: str) -> None:
    await turn_page(request, owner, name, None, worldwide, 0)


@feature.button(PERIOD)
async def choose_period(request: Request, owner: int, worldwide: bool, name: str, period: str) -> None:
    await turn_page(request, owner, name, period, worldwide, 0)
