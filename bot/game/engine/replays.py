"""Replaying a game's log without starting from the beginning each time."""

from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache

from bot.store import games
from bot.store.database import Sql
from bot.store.games import Game, Step
from puzzles import notation
from puzzles.attempt import Attempt

_STEPS_KEPT = 100_000  # of all games together, which is about 10 MB
_SHORT_LOG = 30  # steps, which are replayed sooner than remembered


class _Replayed(NamedTuple):
    attempt: Attempt
    last_step: Step


class Replays:
    """Remembers how far each long game has been replayed, so that a late move costs no more than an early one."""

    def __init__(self) -> None:
        self._by_game: LRUCache[tuple[int, str], _Replayed] = LRUCache(_STEPS_KEPT, lambda it: len(it.attempt.log))
        self._lock = Lock()

    def attempt(self, sql: Sql, game: Game, free_undo: bool) -> Attempt:
        """Return the game as its stored log leaves it. The caller may take further steps on it."""
        key = game.id, game.puzzle
        with self._lock:
            known = self._by_game.get(key)
        # A log only grows, unless a transaction is rolled back. So it is enough that the last step is still there.
        steps = games.steps(sql, game.id, first=len(known.attempt.log) - 1) if known else []
        if known and steps[:1] == [known.last_step]:
            attempt, new_steps = known.attempt.copy(), steps[1:]
        else:
            attempt = Attempt.replay(notation.read(game.puzzle), free_undo=free_undo)
            new_steps = games.steps(sql, game.id)
        for step in new_steps:
            attempt.take(step.action)
        if new_steps and len(attempt.log) > _SHORT_LOG:
            with self._lock:
                self._by_game[key] = _Replayed(attempt.copy(), new_steps[-1])
        return attempt
