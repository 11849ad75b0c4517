"""Buttons and menus. A press carries its whole meaning in its id, so it works across restarts."""

from collections.abc import Awaitable
from typing import Any

import discord

from bot.chat.actions import asking, managing, moving, racing, starting
from bot.chat.request import Interactive, Request
from bot.game import race
from bot.game.leaderboards import Choice, default_period
from bot.game.play import Aim
from puzzles.attempt import RESTART
from puzzles.refusal import Refusal

_LOBBY = {"join": race.join, "leave": race.leave, "start": race.start}


async def pressed(interaction: discord.Interaction[Any]) -> None:
    data: Any = interaction.data
    await _route(Interactive(interaction), [*data["custom_id"].split(":"), *data.get("values", ())])


def _route(request: Request, address: list[str]) -> Awaitable[None]:
    match address:
        case ["step", game, turn, step] if step == RESTART:
            return moving.restart(request, Aim(int(game), int(turn)))
        case ["step", game, turn, step] | ["pick", game, turn, _, step]:
            return moving.move(request, moving.exactly(step), Aim(int(game), int(turn)))
        case ["hint", game, turn, hints]:
            return moving.hint(request, Aim(int(game), int(turn)), int(hints))
        case ["name", game, turn]:
            return moving.name_the_move(request, Aim(int(game), int(turn)))
        case ["giveup" | "quit" as answer, game]:
            return moving.give_up(request, int(game), confirmed=answer == "quit")
        case ["keep", game]:
            return moving.board(request, int(game))
        case ["play", tier]:
            return starting.play(request, tier or None)
        case ["resume", game]:
            return starting.resume(request, int(game))
        case ["swap", game, tier]:
            return starting.swap(request, int(game), tier or None)
        case ["level", level] | ["choose", _, level]:
            return starting.campaign(request, int(level))
        case ["levels"]:
            return starting.campaign_map(request)
        case ["rush"]:
            return starting.rush(request)
        case ["coop", tier]:
            return starting.coop(request, tier or None)
        case ["daily", *_]:
            return starting.daily(request)
        case ["share", game]:
            return starting.share(request, int(game))
        case ["review", game]:
            return asking.review(request, int(game))
        case ["race", tier]:
            return racing.lobby(request, tier)
        case [verb, race_id] if verb in _LOBBY:
            return racing.lobby_button(request, _LOBBY[verb], int(race_id))
        case ["open", race_id]:
            return racing.open_board(request, int(race_id))
        case ["page", who, board, period, worldwide, page]:
            return asking.leaderboard(request, Choice(board, period, worldwide == "1", int(page)), int(who))
        case ["board", who, worldwide, board]:
            return asking.leaderboard(request, Choice(board, default_period(board), worldwide == "1"), int(who))
        case ["period", who, worldwide, board, period]:
            return asking.leaderboard(request, Choice(board, period, worldwide == "1"), int(who))
        case ["erase", who]:
            return managing.delete(request, int(who))
        case ["spare"]:
            return managing.delete(request, None)
    return managing.refuse(request, Refusal("That button is no longer in use. `/help` shows what I can do."))
