"""The solver finds a shortest solution by the cheapest exact method, for a caller who has no distance table.

It uses a formula for two jugs where that applies. Otherwise it *scouts*: it searches forward from the start in plain
Python, which is quickest for a small or shallow puzzle. If scouting takes too long, it runs the full search in `table`.
"""

import sys
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from puzzles.rules import Levels, Move, Puzzle
from puzzles.search import feasibility, two_jugs

T = TypeVar("T")

# A cost here is a time, measured in how many moves scouting could try in that time.
_IMPORT_COST = 200_000  # of importing SciPy, which the full search needs
_SETUP_COST = 200  # of the smallest full search
_FULL_SEARCH_SPEEDUP = 50  # it tries this many moves while scouting tries one
_OTHER_LINES_COST = 25_000  # allowed for finding other shortest lines, on top of a quarter of what the first one cost

_IMPORT_BYTES = 200 << 20  # the address space that importing SciPy takes, with one OpenBLAS thread

Onward = Callable[[Levels], list[Move]]  # gives the moves from a position that keep to a shortest line
# For each position, the last moves of the shortest ways to it, each with the position that it is made from.
_CameFrom = dict[Levels, list[tuple[Levels, Move]]]


class _Scouted(NamedTuple):
    """What a forward search found: the nearest positions that meet the goal, and how each position was reached."""

    goals: list[Levels]
    came_from: _CameFrom

    def line(self) -> list[Move]:
        """Return one shortest line from the start to the goal."""
        backwards = []
        levels = self.goals[0]
        while links := self.came_from[levels]:
            levels, move = links[0]
            backwards.append(move)
        return backwards[::-1]

    def onward(self) -> Onward:
        """Return a function that gives, for a position on a shortest line, the moves that keep to such a line."""
        moves: dict[Levels, list[Move]] = {}
        waiting = list(self.goals)
        while waiting:
            for levels, move in self.came_from[waiting.pop()]:
                if levels not in moves:
                    waiting.append(levels)
                moves.setdefault(levels, []).append(move)
        return moves.__getitem__


class Solver:
    """A finder of shortest solutions, for one puzzle or a batch. It refuses any that takes more than `work_limit`.

    It keeps an allowance for scouting, so that it never scouts for much longer than full searches would have taken.
    """

    def __init__(self, work_limit: int) -> None:
        self._work_limit = work_limit
        self._allowance = _IMPORT_COST  # how many more moves scouting may try

    def check(self, puzzle: Puzzle) -> None:
        """Refuse a puzzle that is plainly impossible, or too big for this solver."""
        feasibility.check(puzzle, self._work_limit)

    def solve(self, puzzle: Puzzle, spell: Callable[[Move], T]) -> list[T]:
        """Return a shortest solution, with each move converted by `spell`, such as `str`.

        Raise `Impossible` if there is no solution, or `Refusal` if the puzzle is too big.
        """
        if two_jugs.applies(puzzle):
            self.check(puzzle)
            return two_jugs.shortest(puzzle, spell)
        line, _onward = self.survey(puzzle, longest=0)
        return list(map(spell, line))

    def survey(self, puzzle: Puzzle, longest: int) -> tuple[list[Move], Onward | None]:
        """Return a shortest line, and a function that gives the moves along other shortest lines.

        The function is None if the line has `longest` moves or more. This raises what `solve` does.
        """
        self.check(puzzle)
        self._allowance += _SETUP_COST + feasibility.work(puzzle) // _FULL_SEARCH_SPEEDUP
        if scouted := self._scout(puzzle, wants_other_lines=longest > 0):
            scouted_line = scouted.line()
            onward = scouted.onward() if len(scouted_line) < longest else None
            return scouted_line, onward

        self._check_memory_for_scipy()
        from puzzles.search.table import Search, Table

        search = Search(puzzle)
        line = search.solution()
        if line is None:
            raise feasibility.unreachable()
        onward = Table(puzzle, search).onward if len(line) < longest else None
        return line, onward

    def _check_memory_for_scipy(self) -> None:
        """Raise `MemoryError` if there is too little memory to import SciPy.

        The import would not raise it: short of memory, SciPy's OpenBLAS exits or spins.
        """
        if "puzzles.search.table" in sys.modules:
            return
        try:
            bytes(_IMPORT_BYTES)  # reserved, and never touched
        except MemoryError:
            self._allowance = _IMPORT_COST  # scouting is now the only way to solve the rest of the batch
            raise

    def _scout(self, puzzle: Puzzle, wants_other_lines: bool) -> _Scouted | None:
        """Search breadth first from the start until the goal is met. Return None if the allowance runs out first.

        If other shortest lines are wanted, go on through the last depth for a limited time.
        """
        layer: _CameFrom = {puzzle.start: []}  # the positions first reached at the latest depth
        came_from = dict(layer)
        goals = [puzzle.start] if puzzle.goal.met(puzzle.start) else []
        cost = len(puzzle.moves)  # of trying one position
        allowance_for_others = _OTHER_LINES_COST
        while not goals:
            if not layer:
                raise feasibility.unreachable()
            frontier = layer
            layer = {}
            for levels in frontier:
                if goals:
                    allowance_for_others -= cost
                    if not wants_other_lines or allowance_for_others < 0:
                        break
                elif self._allowance <= 0:
                    return None
                else:
                    self._allowance -= cost
                    allowance_for_others += cost // 4
                for move, after in puzzle.moves_from(levels):
                    if after not in came_from:
                        came_from[after] = layer[after] = [(levels, move)]
                        if puzzle.goal.met(after):
                            goals.append(after)
                    elif wants_other_lines and after in layer:
                        came_from[after].append((levels, move))
        return _Scouted(goals, came_from)
