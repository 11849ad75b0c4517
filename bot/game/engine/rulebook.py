"""What features declare to the game, and the context in which the game calls them.

These are in one file because they refer to one another: a mode is given a context, and a context holds every mode.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from bot.game import days
from bot.game.engine.asker import Asker, Audience
from bot.game.engine.replays import Replays
from bot.game.engine.tables import Tables
from bot.store.database import Sql
from bot.store.games import FinishedGame, Game
from bot.store.standings import Merge
from puzzles import likeness, notation
from puzzles.attempt import Attempt
from puzzles.refusal import Refusal
from puzzles.rules import Puzzle

Detail = TypeVar("Detail")


@dataclass(slots=True)
class Context:
    sql: Sql
    asker: Asker
    now: float
    tables: Tables
    replays: Replays
    rng: Random
    rulebook: "Rulebook"
    notices: list[object]  # of changes that others than the asker should see; passed on once committed

    @property
    def today(self) -> int:
        return days.day_of(self.now)

    def mode_of(self, game: Game) -> "Mode[Any]":
        return self.rulebook.modes[game.mode]


class Reckoning(NamedTuple):
    values: Mapping[tuple[str, int], int]  # by period and its first day; 0 takes the player off that leaderboard
    valid_until: float | None  # None if only another game can change them


@dataclass(frozen=True)
class Leaderboard:
    name: str
    title: str
    merge: Merge
    how_to_enter: str
    default_period: str = "all"
    ranks_by: str = ""
    ranks_by_today: str = ""  # where today's differs from the longer periods'
    today_scale: int = 1  # today's values are this many times what is shown, which leaves room for a time
    reckon: Callable[[Context, int], Reckoning] | None = None  # for a player's id, in place of credits

    def shown(self, value: int, period: str) -> int:
        return value // self.today_scale if period == "today" else value

    def timed(self, shown: int, seconds: float) -> int:
        """Return a value for today's leaderboard that ranks by what is shown, and then by time."""
        return shown * self.today_scale + max(0, self.today_scale - 1 - round(seconds))

    def seconds(self, value: int, period: str) -> int | None:
        """Return the time that `timed` put into a value, if it has one."""
        if period != "today" or self.today_scale == 1:
            return None
        return self.today_scale - 1 - value % self.today_scale


class Credit(NamedTuple):
    leaderboard: Leaderboard
    value: int
    periods: dict[str, int] | None = None  # each with its first day; by default, those that hold the game's day
    expires: int | None = None  # the day on which it leaves the all-time leaderboard
    only_in: int | None = None  # the one server where it counts, besides globally; by default, each of the player's


class Guard(NamedTuple):
    """A guard keeps from the asker a puzzle that someone can still be scored on."""

    shape: str
    reason: Refusal
    exact: bool = False  # it covers only the puzzle's copies, and not its near copies
    for_others: bool = False  # it is there because of somebody else, so it spares what is always on offer
    asker_sees_moves: bool = False  # they may read its players' moves anyway, as a manager may in homework
    set_by_asker: bool = False  # it only stops them from showing the puzzle to others, so they may set it again

    def covers(self, puzzle: Puzzle) -> bool:
        is_alike = likeness.is_copy if self.exact else likeness.gives_away
        return is_alike(puzzle, notation.read(self.shape))


class Mode(ABC, Generic[Detail]):
    """`Detail` is what the mode adds to its boards."""

    name: str
    scored = False  # its puzzle is guarded, and giving up asks first
    private = False
    hints = True
    free_undo = True  # False where moves that are taken back still count
    in_stats = True  # False where marks are private, since anyone can read a player's `/stats`
    casual = False  # a player has one such game in a channel, and starting another discards it
    leaderboard: Leaderboard | None = None  # on which a result gives the player's rank
    fixed_puzzles: Sequence[str] = ()  # always on offer, so none that is guarded for everyone may be like them

    @abstractmethod
    def detail(self, ctx: Context, game: Game) -> Detail: ...

    def stepped(self, ctx: Context, game: Game, attempt: Attempt) -> Game:
        """The game after one more move, undo or restart. The mode may charge for the step, or refuse it."""
        return game

    def points(self, ctx: Context, game: Game, attempt: Attempt) -> int:
        """For a game that is about to end."""
        return 0

    def finished(self, ctx: Context, game: FinishedGame, attempt: Attempt) -> None:
        """Record whatever else the game has earned or ended, or begin the next round."""

    def credits(self, ctx: Context, game: FinishedGame) -> Iterable[Credit]:
        """What a finished game puts on leaderboards. Asked again when standings are rebuilt."""
        return ()

    def day_of(self, ctx: Context, game: FinishedGame) -> int:
        """The day that a finished game counts for."""
        return days.day_of(game.finished_at)

    def waiting(self, ctx: Context) -> Refusal | None:
        """For an asker with no game here: how to begin one that they have signed up for."""
        return None

    def guards(self, ctx: Context, audience: Audience) -> Iterable[Guard]:
        """What the asker, or any reader of a public answer, can be scored on without having a game of it open."""
        return ()

    def guards_near(self, ctx: Context, audience: Audience, puzzle: Puzzle) -> Iterable[Guard]:
        """Return at least those guards that cover a puzzle. A mode with many can look them up, and skip the rest."""
        return self.guards(ctx, audience)

    def offers(self, ctx: Context, shape: str) -> bool:
        """Whether anyone can play this puzzle, and see it explained, whenever they like."""
        return any(likeness.shape(notation.read(text)) == shape for text in self.fixed_puzzles)


class PlainMode(Mode[None]):
    def detail(self, ctx: Context, game: Game) -> None:
        return None


@dataclass(frozen=True)
class PersonalData:
    """What a feature stores about a player. Its rows must go with the player's, or their games', by foreign key."""

    export: Mapping[str, str]  # a query of the player's id, for each part of the file
    before_erasing: Callable[[Context], None] = lambda ctx: None


@dataclass(frozen=True)
class Rulebook:
    modes: Mapping[str, Mode[Any]] = field(default_factory=dict)
    leaderboards: Mapping[str, Leaderboard] = field(default_factory=dict)
    personal_data: Sequence[PersonalData] = ()
