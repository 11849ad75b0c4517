"""Modes that offer fixed puzzles to work through. A player's progress is read from their games."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from bot.game.engine.rulebook import Context, Detail, Mode
from bot.game.loop import lifecycle
from bot.game.loop.boards import Board
from bot.game.loop.dealer import Issued
from bot.store import games, history
from bot.store.games import Game
from puzzles import notation


class Progress(NamedTuple):
    """How far a player has got through a list of puzzles, which are numbered from 1."""

    puzzles: Sequence[str]
    best_scores: Mapping[str, int]  # of the puzzles that they have solved

    @property
    def scores(self) -> list[int | None]:
        """The best score on each puzzle, or None until it is solved."""
        return [self.best_scores.get(puzzle) for puzzle in self.puzzles]

    def next_unsolved(self, after: int = 0) -> int | None:
        """Return the number of the first unsolved puzzle past `after`, or else of the first one before it."""
        numbers = [*range(after + 1, len(self.puzzles) + 1), *range(1, after)]
        return next((number for number in numbers if self.puzzles[number - 1] not in self.best_scores), None)


class Course(Mode[Detail]):
    """A mode whose puzzles are fixed, and are worked through one by one.

    Once a player has begun one of its puzzles, their best score on it counts, whatever mode they made that in.
    """

    casual = True

    def progress(self, ctx: Context, player_id: int) -> Progress:
        return Progress(self.fixed_puzzles, history.best_scores(ctx.sql, player_id, self.name))

    def open_games(self, ctx: Context) -> list[Game]:
        """Return the asker's unfinished games in this course, the one in this channel first."""
        own = [game for game in games.open_of_player(ctx.sql, ctx.asker.player_id) if game.mode == self.name]
        return sorted(own, key=lambda game: game.channel_id != ctx.asker.channel_id)

    def start(
        self, ctx: Context, puzzle: str, record: Callable[[Game], object] = lambda game: None, theme: str | None = None
    ) -> Board[Detail]:
        """Begin a game of the puzzle, or bring here the one that the asker has open."""
        for game in self.open_games(ctx):
            if game.puzzle == puzzle:
                return lifecycle.resume(ctx, game)
        return lifecycle.begin(ctx, self, Issued(notation.read(puzzle)), record, theme=theme)
