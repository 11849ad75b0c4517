"""The commands that play a level of the campaign and list its levels."""

from functools import partial

from bot.chat.declaring import options
from bot.chat.declaring.commands import Section
from bot.chat.declaring.feature import Feature
from bot.chat.handling import venue
from bot.chat.handling.request import Request
from bot.features.campaign import messages, rules
from bot.features.campaign.buttons import CHOOSE, LEVEL, LEVELS_MAP
from puzzles.campaign import LEVELS
from puzzles.refusal import translatable as _

feature = Feature(
    views=[messages.CampaignView()],
    personal_data=rules.PERSONAL_DATA,
    stats=messages.stats,
)


@feature.command(
    "campaign",
    _("Learn it level by level"),
    options.Number("level", _("A level to play again"), 1, len(LEVELS)),
    route=LEVEL,
    section=Section.PLAY,
)
async def campaign(request: Request, level: int | None = None) -> None:
    await venue.open_game(request, await request.engine.change(request.asker, rules.start, level))


@feature.command("tutorial", _("Play the first level"), slash=False)
async def tutorial(request: Request) -> None:
    await campaign(request, 1)


@feature.button(CHOOSE)
async def choose_level(request: Request, menu: int, level: int) -> None:
    """Open the level that was picked from a menu. `menu` is there only to give each menu an id of its own."""
    await campaign(request, level)


@feature.command(
    "levels", _("See the campaign's levels and your stars"), section=Section.LEARN, private=True, route=LEVELS_MAP
)
async def campaign_map(request: Request) -> None:
    progress = await request.engine.look(request.asker, rules.CAMPAIGN.progress, request.asker.player_id)
    await request.tell(partial(messages.campaign_map, progress))
