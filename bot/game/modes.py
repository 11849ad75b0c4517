"""A mode is what the one game loop asks about a game. Each lives with its feature."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from bot.game import days
from bot.store.games import Game
from puzzles import likeness, notation
from puzzles.attempt import Attempt
from puzzles.refusal import Refusal
from puzzles.rules import Puzzle

if TYPE_CHECKING:
    from bot.game.context import Context
    from bot.game.leaderboards import Credit, Leaderboard

Detail = TypeVar("Detail")

SOLVED, GAVE_UP, EXPIRED, REPLACED = "solved", "gave up", "expired", "replaced"


class Guard(NamedTuple):
    """A puzzle that someone can still be scored on."""

    shape: str
    reason: Refusal
    exact: bool = False  # it covers only the same jugs and amounts, and no other near copy
    for_others: bool = False  # it is there because of somebody else, so it spares what is always on offer

    def covers(self, puzzle: Puzzle) -> bool:
        if self.exact:
            return likeness.is_restatement(puzzle, self.shape)
        return likeness.gives_away(puzzle, notation.read(self.shape))


class Mode(ABC, Generic[Detail]):
    """`Detail` is what the mode adds to its boards."""

    name: str
    scored = False  # its puzzle is guarded, and giving up asks first
    private = False
    hints = True
    free_undo = True  # False where moves that are taken back still count
    in_stats = True  # False where marks are private, since anyone can read a player's `/stats`
    casual = False  # a player has one such game in a channel, and starting another discards it
    leaderboard: "Leaderboard | None" = None  # on which a result gives the player's rank
    fixed_puzzles: Sequence[str] = ()  # always on offer, so none that is guarded for everyone may be like them

    @abstractmethod
    def detail(self, ctx: "Context", game: Game) -> Detail: ...

    def stepped(self, ctx: "Context", game: Game, attempt: Attempt) -> Game:
        """The game after one more move, undo or restart. The mode may charge for the step, or refuse it."""
        return game

    def points(self, ctx: "Context", game: Game, attempt: Attempt) -> int:
        """For a game that is about to end."""
        return 0

    def finished(self, ctx: "Context", game: Game, attempt: Attempt) -> None:
        """Record whatever else the game has earned or ended, or begin the next round."""

    def credits(self, ctx: "Context", game: Game) -> Iterable["Credit"]:
        """What a finished game puts on leaderboards. Asked again when standings are rebuilt."""
        return ()

    def day_of(self, ctx: "Context", game: Game) -> int:
        """The day that a finished game counts for."""
        return days.day_of(game.finished_at or 0)

    def waiting(self, ctx: "Context") -> Refusal | None:
        """For an asker with no game here: how to begin one that they have signed up for."""
        return None

    def guards(self, ctx: "Context", public: bool) -> Iterable[Guard]:
        """What the asker, or any reader of a public answer, can be scored on without having a game of it open."""
        return ()

    def offers(self, ctx: "Context", shape: str) -> bool:
        """Whether anyone can play this puzzle, and see it explained, whenever they like."""
        return any(likeness.shape(notation.read(text)) == shape for text in self.fixed_puzzles)


class PlainMode(Mode[None]):
    def detail(self, ctx: "Context", game: Game) -> None:
        return None
