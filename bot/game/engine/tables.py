"""Distance tables and slow studies of them, and how a use case gets one without holding up other players."""

from collections.abc import Callable, Hashable
from functools import partial
from threading import Lock
from typing import Any, TypeVar, cast

from cachetools import LRUCache

from puzzles.attempt import Attempt
from puzzles.rules import Puzzle
from puzzles.search import feasibility
from puzzles.search.table import Table
from puzzles.teaching import hints
from puzzles.teaching.hints import Hint

CACHE_BYTES = 32 << 20
_BYTES_OF_A_STUDY = 10_000  # a rough guess

# Par times the number of moves on offer. Issued puzzles are below this; far above it, finding a sum takes over 50 ms.
_QUICK_STUDY = 400

T = TypeVar("T")


class NeedsWorker(Exception):
    """A use case needs a result that is too slow to work out inside a transaction.

    Raising this rolls the transaction back. The engine then has the worker do the job, and runs the use case again.
    """

    def __init__(self, key: Hashable, job: Callable[[], Any]) -> None:
        self.key, self.job = key, job


class TableCache:
    """Keeps the tables and studies that were used last, for all requests, within a number of bytes."""

    def __init__(self, limit: int = CACHE_BYTES) -> None:
        def size(result: object) -> int:
            # The cache refuses anything larger than itself, so the rare huge table is counted as half of it.
            return min(result.nbytes if isinstance(result, Table) else _BYTES_OF_A_STUDY, limit // 2)

        self._results: LRUCache[Hashable, Any] = LRUCache(limit, getsizeof=size)
        self._lock = Lock()

    @property
    def nbytes(self) -> int:
        return int(self._results.currsize)

    def find(self, key: Hashable) -> Any:
        """Return the result that is kept under this key, or raise `KeyError`."""
        with self._lock:
            return self._results[key]

    def keep(self, key: Hashable, result: object) -> None:
        with self._lock:
            self._results[key] = result


class Tables:
    """Gives one request its tables and studies.

    What the worker has done for the request stays here until it ends, so it finishes whatever the cache drops.
    """

    def __init__(self, cache: TableCache) -> None:
        self._cache = cache
        self._from_worker: dict[Hashable, Any] = {}

    def get(self, puzzle: Puzzle) -> Table:
        """Return a puzzle's distance table. A small one is built here, and a large one by the worker."""
        try:
            return cast(Table, self._find(puzzle))
        except KeyError:
            if feasibility.work(puzzle) > feasibility.QUICK_WORK:
                raise NeedsWorker(puzzle, partial(Table, puzzle)) from None
        table = Table(puzzle)
        self._cache.keep(puzzle, table)
        return table

    def study(self, question: Callable[[Attempt, Table], T], attempt: Attempt) -> T:
        """Return `question(attempt, table)`, having the worker compute it if that would be slow.

        The question must be a pure function at the top of a module, so that it can be sent to the worker.
        """
        table = self.get(attempt.puzzle)
        if _is_quick(table, attempt):
            return question(attempt, table)
        key = question, attempt.puzzle, tuple(attempt.log)
        try:
            return cast(T, self._find(key))
        except KeyError:
            raise NeedsWorker(key, partial(question, attempt, table)) from None

    def latest_hint(self, attempt: Attempt) -> Hint | None:
        """Return what the latest hint said. It is always cached, since the board shows it after every step."""
        if not attempt.asked:
            return None
        key = attempt.puzzle, attempt.asked
        try:
            return cast(Hint, self._find(key))
        except KeyError:
            table = self.get(attempt.puzzle)
        if not _is_quick(table, attempt):
            raise NeedsWorker(key, partial(hints.told, attempt.asked, table))
        hint = hints.told(attempt.asked, table)
        self._cache.keep(key, hint)
        return hint

    def receive(self, key: Hashable, result: object) -> None:
        """Keep the result of a job that the worker has done, for this request and in the cache."""
        self._from_worker[key] = result
        self._cache.keep(key, result)

    def _find(self, key: Hashable) -> Any:
        return self._from_worker[key] if key in self._from_worker else self._cache.find(key)


def _is_quick(table: Table, attempt: Attempt) -> bool:
    """Return whether following every shortest line of this game is quick enough for a transaction."""
    longest = max(table.par or 0, table.distance(attempt.levels) or 0)
    return len(table.puzzle.capacities) <= 2 or longest * len(table.puzzle.moves) <= _QUICK_STUDY
