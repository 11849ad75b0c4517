"""Tracks the activity in a channel, where all players share about five writes in five seconds."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import discord

from bot.chat.outgoing.parts import custom_ids
from bot.chat.text.reply import Reply

_LINES_IN_VIEW = 2  # how much chat may sit under a board before a phone needs to scroll
_CROWD = 3  # this many people typing moves make a channel crowded
_CROWD_SECONDS = 3.0  # how long someone counts as typing after a move
_LONG_QUEUE = 5  # with this many writes waiting, they are no longer paced
_PACE_SECONDS = 1.0
_VERSIONS_KEPT = 4  # of each board
_BOARDS_KEPT = 32


def _forget_oldest(boards: dict[Any, Any]) -> None:
    """Drop the first entry of a dictionary that has grown past the number of boards kept."""
    if len(boards) > _BOARDS_KEPT:
        del boards[next(iter(boards))]


class Traffic:
    """What is going on in one channel: the queue of writes, who is typing, and which boards are in view."""

    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._queue_length = 0
        self._backed_up = False  # the queue grew long, and has not yet emptied
        self._last_typed_at: dict[int, float] = {}  # by player
        self.crowded = False
        self._lowest_live_message = 0
        self._lines_below = 0  # of chat, under the lowest live message
        self._players_met: set[int] = set()
        self._buried_for: set[int] = set()  # players with a private reply under their board
        # The id and version of each board that is being written, by the ids of its controls.
        self._awaited: dict[tuple[str | None, ...], tuple[int, int]] = {}
        # By board id, its last few versions and when each was first shown.
        self._sightings: dict[int, list[tuple[int, float]]] = {}

    @asynccontextmanager
    async def turn_to_write(self) -> AsyncIterator[None]:
        """Wait for a turn to write to the channel. Draw a board only after the wait, so that it is the latest."""
        self._queue_length += 1
        self._backed_up = self._queue_length >= _LONG_QUEUE or (self._backed_up and self._queue_length > 1)
        try:
            async with self._lock:
                yield
                # A few busy boards do better with a write a second than with five at once and then a silence.
                # Many need every write as soon as it is allowed.
                if self.crowded and not self._backed_up:
                    await asyncio.sleep(_PACE_SECONDS)
        finally:
            self._queue_length -= 1

    def note_typing(self, player_id: int, now: float) -> None:
        """Record that a player has typed to their board, and work out whether the channel is now crowded."""
        self._last_typed_at = {player: at for player, at in self._last_typed_at.items() if now - at < _CROWD_SECONDS}
        self._last_typed_at[player_id] = now
        self.crowded = len(self._last_typed_at) >= _CROWD

    def is_first_meeting(self, player_id: int) -> bool:
        """Return True only the first time that this is called for a player, so that a notice is given once."""
        is_first = player_id not in self._players_met
        self._players_met.add(player_id)
        return is_first

    def note_live_message(self, message_id: int) -> None:
        """Record that a board or card has been posted, with no chat under it yet."""
        if message_id > self._lowest_live_message:
            self._lowest_live_message = message_id
            self._lines_below = 0

    def note_chat(self, message_id: int, lines: int) -> None:
        """Record that a message of so many lines has pushed the channel's lowest board up the screen."""
        if message_id > self._lowest_live_message:
            self._lines_below += lines

    def note_private_reply(self, player_id: int) -> None:
        """Record that a private reply has buried a player's board, on their screen alone."""
        self._buried_for.add(player_id)

    def uncover(self, player_id: int) -> bool:
        """Forget that a private reply has buried a player's board, and return whether one had."""
        was_buried = player_id in self._buried_for
        self._buried_for.discard(player_id)
        return was_buried

    def in_view(self, message_id: int | None) -> bool:
        """Return whether a message is the channel's lowest board or card, with little or no chat under it."""
        return message_id == self._lowest_live_message and self._lines_below <= _LINES_IN_VIEW

    def watch_for(self, board: Reply, board_id: int, version: int) -> None:
        """Remember a board that is about to be written, so that `note_shown` can recognise it by its controls."""
        controls = tuple(control.custom_id for row in board.rows for control in row)
        self._awaited[controls] = (board_id, version)
        _forget_oldest(self._awaited)

    def note_shown(self, message: discord.Message) -> None:
        """Record when Discord showed a new version of a board, to tell later what a typing player had seen.

        Any other message is ignored.
        """
        awaited = self._awaited.pop(custom_ids(message), None) if self._awaited else None
        if not awaited:
            return
        board_id, version = awaited
        sightings = self._sightings.pop(board_id, [])
        if not sightings or version > sightings[-1][0]:
            shown_at = message.edited_at or message.created_at  # by Discord's clock, which also dates players' messages
            sightings.append((version, shown_at.timestamp()))
        self._sightings[board_id] = sightings[-_VERSIONS_KEPT:]
        _forget_oldest(self._sightings)

    def versions_shown_at(self, moment: float) -> dict[int, int]:
        """Return the version of each board that was on screen at a moment, by board id."""
        versions = {}
        for board_id, sightings in self._sightings.items():
            for version, shown_at in sightings:
                if shown_at <= moment:
                    versions[board_id] = version
        return versions
