"""This module defines what features declare to the game, and the context in which the game calls them.

They are in one file because they refer to one another: a mode is given a context, and a context holds every mode.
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
    """A context holds all that one use case may touch: its transaction, who is asking, the time and chance."""

    sql: Sql
    asker: Asker
    now: float
    tables: Tables
    replays: Replays
    rng: Random
    rulebook: "Rulebook"
    notices: list[object]  # changes that other people should see, which are passed on after the commit

    @property
    def today(self) -> int:
        return days.day_of(self.now)

    def mode_of(self, game: Game) -> "Mode[Any]":
        return self.rulebook.modes[game.mode]


class Reckoning(NamedTuple):
    """A reckoning is a player's values on one leaderboard, worked out from their history, such as their streak."""

    values: Mapping[tuple[str, int], int]  # by period and its first day; 0 takes the player off that leaderboard
    valid_until: float | None  # None if only another game can change them


@dataclass(frozen=True)
class Leaderboard:
    """A feature declares one of these for each ranking that `/leaderboard` can show."""

    name: str
    title: str
    merge: Merge  # how a new credit is combined with the player's value
    how_to_enter: str  # shown to a player who is not on it
    default_period: str = "all"
    ranks_by: str = ""  # tells players what the order goes by
    ranks_by_today: str = ""  # the same for today's leaderboard, if that differs
    today_scale: int = 1  # today's values are this many times what is shown, which leaves room for a time
    reckon: Callable[[Context, int], Reckoning] | None = None  # works out one player's values, in place of credits

    def shown(self, value: int, period: str) -> int:
        """Return the number that players see for a stored value, without any time that `timed` put into it."""
        return value // self.today_scale if period == "today" else value

    def timed(self, shown: int, seconds: float) -> int:
        """Return a value for today's leaderboard that ranks by what is shown, and then by time."""
        return shown * self.today_scale + max(0, self.today_scale - 1 - round(seconds))

    def seconds(self, value: int, period: str) -> int | None:
        """Return the time that `timed` put into a stored value, or None if this period's values hold no time."""
        if period != "today" or self.today_scale == 1:
            return None
        return self.today_scale - 1 - value % self.today_scale


class Credit(NamedTuple):
    """A credit is a value that one finished game contributes to one leaderboard."""

    leaderboard: Leaderboard
    value: int
    periods: dict[str, int] | None = None  # each with its first day; by default, those that hold the game's day
    expires: int | None = None  # the day on which it leaves the all-time leaderboard
    only_in: int | None = None  # the one server where it counts, besides globally; by default, each of the player's


class Guard(NamedTuple):
    """A guard keeps from the asker a puzzle that someone can still be scored on."""

    shape: str
    reason: Refusal
    copies_only: bool = False  # it covers only the puzzle's copies, and not its near copies
    for_others: bool = False  # it is there because of somebody else, so it spares what is always on offer
    asker_sees_moves: bool = False  # they may read its players' moves anyway, as a manager may
    set_by_asker: bool = False  # it only stops them from showing the puzzle to others, so they may set it again

    def covers(self, puzzle: Puzzle) -> bool:
        """Return whether a puzzle is like enough to the guarded one to give it away."""
        is_alike = likeness.is_copy if self.copies_only else likeness.gives_away
        return is_alike(puzzle, notation.read(self.shape))


class Mode(ABC, Generic[Detail]):
    """A mode is one way to play, with its own rules. The game loop asks it whatever differs between modes.

    `Detail` is the type of what the mode adds to its boards.
    """

    name: str
    scored = False  # its puzzle is guarded, and giving up asks first
    private = False  # only its player sees its board
    hints = True
    free_undo = True  # False where moves that are taken back still count
    in_stats = True  # False where marks are private, since anyone can read a player's `/stats`
    casual = False  # a player has one such game in a channel, and starting another discards it
    leaderboard: Leaderboard | None = None  # on which a result gives the player's rank
    fixed_puzzles: Sequence[str] = ()  # always on offer, as lessons are, so nothing guarded for all may be like them

    @abstractmethod
    def detail(self, ctx: Context, game: Game) -> Detail:
        """Return what this mode adds to the game's board, such as a level's number."""

    def stepped(self, ctx: Context, game: Game, attempt: Attempt) -> Game:
        """Return the game as it stands after a move, undo or restart. A mode may charge for the step, or refuse it."""
        return game

    def points(self, ctx: Context, game: Game, attempt: Attempt) -> int:
        """Return the points earned by a game that is about to end."""
        return 0

    def finished(self, ctx: Context, game: FinishedGame, attempt: Attempt) -> None:
        """Do whatever else follows the end of a game, such as updating a rating or beginning the next round."""

    def credits(self, ctx: Context, game: FinishedGame) -> Iterable[Credit]:
        """Return what a finished game puts on leaderboards. This is asked again when standings are rebuilt."""
        return ()

    def day_of(self, ctx: Context, game: FinishedGame) -> int:
        """Return the day that a finished game counts for."""
        return days.day_of(game.finished_at)

    def advice_for_idle_player(self, ctx: Context) -> Refusal | None:
        """Return what to tell an asker who has no game here, if this mode has news: that a game awaits them, say."""
        return None

    def guards(self, ctx: Context, audience: Audience) -> Iterable[Guard]:
        """Return a guard for each puzzle of this mode on which the asker, or a reader, can still be scored.

        The asker's open games need none, since the loop guards those itself.
        """
        return ()

    def guards_near(self, ctx: Context, audience: Audience, puzzle: Puzzle) -> Iterable[Guard]:
        """Return at least those guards that cover a puzzle. A mode with many can look them up, and skip the rest."""
        return self.guards(ctx, audience)

    def offers(self, ctx: Context, shape: str) -> bool:
        """Return whether this mode lets anyone play the puzzle, and see it explained, whenever they like."""
        return any(likeness.shape(notation.read(text)) == shape for text in self.fixed_puzzles)


class PlainMode(Mode[None]):
    """A plain mode adds nothing of its own to its boards."""

    def detail(self, ctx: Context, game: Game) -> None:
        return None


@dataclass(frozen=True)
class PersonalData:
    """A feature declares one of these to say how its data about a player is exported and erased.

    Its rows must be deleted with the player's row, or with their games, by a foreign key.
    """

    export: Mapping[str, str]  # a query of the player's id, for each part of the file
    before_erasing: Callable[[Context], None] = lambda ctx: None


@dataclass(frozen=True)
class Rulebook:
    """The rulebook holds all that the installed features have declared to the game."""

    modes: Mapping[str, Mode[Any]] = field(default_factory=dict)
    leaderboards: Mapping[str, Leaderboard] = field(default_factory=dict)
    personal_data: Sequence[PersonalData] = ()
