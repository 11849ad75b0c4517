"""This module says who is making a request, where, and who can read the reply."""

from enum import Enum, auto
from typing import NamedTuple


class Audience(Enum):
    """An audience says who can read a reply."""

    DIRECT = auto()  # only the asker, in a direct message with the bot
    ASKER = auto()  # only the asker, though others are in the channel
    CHANNEL = auto()  # everyone in the channel, as with any reply to a typed message
    CHANNEL_UNLESS_PRIVATE = auto()  # everyone, unless the bot makes the reply private, as it can for a slash command

    @property
    def is_public(self) -> bool:
        return self in (Audience.CHANNEL, Audience.CHANNEL_UNLESS_PRIVATE)

    def if_private(self) -> "Audience":
        """Return who can still read a reply that the bot makes as private as it can."""
        return Audience.ASKER if self is Audience.CHANNEL_UNLESS_PRIVATE else self


class Asker(NamedTuple):
    """An asker is the person who makes a request, and where. The default is the bot itself, running a timed job."""

    event_id: int = 0
    player_id: int = 0
    name: str = ""  # as shown where they are asking
    global_name: str = ""
    guild_id: int = 0
    channel_id: int = 0
    audience: Audience = Audience.CHANNEL_UNLESS_PRIVATE
    manager: bool = False  # they may manage this server; a typed message never sets this
    may_discard: tuple[int, ...] = ()  # ids of the unfinished games that they have agreed to lose
    username: str = ""  # unique on Discord, unlike the other names
