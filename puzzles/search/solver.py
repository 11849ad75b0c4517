"""A shortest solution by the cheapest exact method, for callers who want one answer and no table."""

import sys
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from puzzles.rules import Levels, Move, Puzzle
from puzzles.search import feasibility, two_jugs

T = TypeVar("T")

# Both in moves tried by `_scout`: about what importing SciPy costs, and what a table costs for its work.
_IMPORT_COST = 200_000
_TABLE_SPEEDUP = 50
_IMPORT_BYTES = 200 << 20  # of address space, with one OpenBLAS thread
_SURVEY_EFFORT = 25_000  # in moves tried for other shortest lines, on top of a quarter of what the first one took

Onward = Callable[[Levels], list[Move]]  # the moves from a position that keep to a shortest line


class _Scouted(NamedTuple):
    goals: list[Levels]
    came_from: dict[Levels, list[tuple[Levels, Move]]]  # every last move of a shortest way there

    def line(self) -> list[Move]:
        line, levels = [], self.goals[0]
        while links := self.came_from[levels]:
            levels, move = links[0]
            line.append(move)
        return line[::-1]

    def onward(self) -> Onward:
        moves: dict[Levels, list[Move]] = {}
        waiting = list(self.goals)
        while waiting:
            for levels, move in self.came_from[waiting.pop()]:
                if levels not in moves:
                    waiting.append(levels)
                moves.setdefault(levels, []).append(move)
        return moves.__getitem__


class Solver:
    """Scouts ahead in plain Python, but never for much longer than a table would have taken."""

    def __init__(self, work_limit: int) -> None:
        self._work_limit = work_limit
        self._allowance = _IMPORT_COST

    def check(self, puzzle: Puzzle) -> None:
        feasibility.check(puzzle, self._work_limit)

    def solve(self, puzzle: Puzzle, spell: Callable[[Move], T]) -> list[T]:
        """Each move as `spell` gives it. Raises `Impossible`, or `Refusal` past the work limit."""
        if two_jugs.applies(puzzle):
            self.check(puzzle)
            return two_jugs.shortest(puzzle, spell)
        return list(map(spell, self.survey(puzzle, longest=0)[0]))

    def survey(self, puzzle: Puzzle, longest: int) -> tuple[list[Move], Onward | None]:
        """A shortest line and, if it has fewer than `longest` moves, the way to the others."""
        self.check(puzzle)
        self._allowance += 200 + feasibility.work(puzzle) // _TABLE_SPEEDUP
        if scouted := self._scout(puzzle, thorough=longest > 0):
            found = scouted.line()
            return found, scouted.onward() if len(found) < longest else None
        self._make_room()
        from puzzles.search.table import Search, Table

        search = Search(puzzle)
        if (line := search.solution()) is None:
            raise feasibility.unreachable()
        return line, Table(puzzle, search).onward if len(line) < longest else None

    def _make_room(self) -> None:
        """Raises `MemoryError` where importing would not: short of memory, SciPy's OpenBLAS exits or spins."""
        if "puzzles.search.table" not in sys.modules:
            spent, self._allowance = self._allowance, _IMPORT_COST  # later puzzles can only be scouted if this fails
            bytes(_IMPORT_BYTES)  # reserved, never touched
            self._allowance = spent

    def _scout(self, puzzle: Puzzle, thorough: bool) -> _Scouted | None:
        """Search forward from the start, a depth at a time; None if the allowance runs out first."""
        layer: dict[Levels, list[tuple[Levels, Move]]] = {puzzle.start: []}
        goals, came_from = [puzzle.start] if puzzle.goal.met(puzzle.start) else [], dict(layer)
        cost, spare = len(puzzle.moves), _SURVEY_EFFORT
        while not goals:
            if not layer:
                raise feasibility.unreachable()
            frontier, layer = layer, {}
            for levels in frontier:
                if goals:
                    if not thorough or (spare := spare - cost) < 0:
                        break
                elif self._allowance <= 0:
                    return None
                else:
                    self._allowance, spare = self._allowance - cost, spare + cost // 4
                for move, after in puzzle.options(levels):
                    if after not in came_from:
                        came_from[after] = layer[after] = [(levels, move)]
                        if puzzle.goal.met(after):
                            goals.append(after)
                    elif thorough and after in layer:
                        layer[after].append((levels, move))
        return _Scouted(goals, came_from)
