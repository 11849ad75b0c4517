"""Who is making a request, and where."""

from typing import NamedTuple


class Asker(NamedTuple):
    """Who is asking, and where. The default is the bot itself, acting by the clock."""

    event_id: int = 0
    player_id: int = 0
    name: str = ""  # as shown where they are asking
    global_name: str = ""
    guild_id: int = 0
    channel_id: int = 0
    overheard: bool = False  # typed in a server, where no reply can be private
    alone: bool = False  # in a direct message with the bot
    manager: bool = False  # of this server, as an interaction tells
    may_discard: tuple[int, ...] = ()  # unfinished games that they have agreed to lose
    username: str = ""  # unique on Discord, unlike the other names
    servers_visited: frozenset[int] = frozenset()  # where they have used the bot lately, even without playing
