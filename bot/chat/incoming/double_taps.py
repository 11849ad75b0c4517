"""Spots double taps, whose second press would otherwise take another hint or hit a button that has just appeared."""

from typing import NamedTuple

import discord
from cachetools import LRUCache

from bot.chat.board.routes import STEP

_DOUBLE_TAP_SECONDS = 0.3


class _Press(NamedTuple):
    at: float  # by Discord's clock, so the bot's own delays do not count
    custom_id: str


def _is_another_step(custom_id: str, previous_id: str) -> bool:
    """Return whether two buttons make different steps in one game, as Undo does on two successive boards."""
    route_and_game = custom_id.split(":")[:2]
    is_step_in_same_game = route_and_game[0] == STEP.id and route_and_game == previous_id.split(":")[:2]
    return is_step_in_same_game and custom_id != previous_id


class DoubleTaps:
    """Remembers each player's last press, to compare the next one with."""

    def __init__(self) -> None:
        self._last_by_player: LRUCache[int, _Press] = LRUCache(5000)

    def is_second_tap(self, interaction: discord.Interaction[discord.Client], custom_id: str) -> bool:
        """Return whether this press is the second half of a double tap. A quick further move or undo is not."""
        press = _Press(interaction.created_at.timestamp(), custom_id)
        last = self._last_by_player.get(interaction.user.id)
        if last and abs(press.at - last.at) < _DOUBLE_TAP_SECONDS and not _is_another_step(custom_id, last.custom_id):
            return True
        self._last_by_player[interaction.user.id] = press
        return False
