"""What every use case is given."""

from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from bot.game import days
from bot.game.modes import Mode
from bot.game.replays import Replays
from bot.game.rulebook import Rulebook
from bot.game.tables import Tables
from bot.store.database import Sql
from bot.store.games import Game
from puzzles.refusal import Refusal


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


@dataclass(slots=True)
class Context:
    sql: Sql
    asker: Asker
    now: float
    tables: Tables
    replays: Replays
    rng: Random
    rulebook: Rulebook
    notices: list[object]  # of changes that others than the asker should see; passed on once committed

    @property
    def today(self) -> int:
        return days.day_of(self.now)

    def mode_of(self, game: Game) -> Mode[Any]:
        return self.rulebook.modes[game.mode]


class Committed(Exception):
    """Raised in place of a refusal that must not undo what the use case has done."""

    def __init__(self, refusal: Refusal) -> None:
        self.refusal = refusal
