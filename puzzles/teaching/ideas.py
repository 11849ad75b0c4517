"""These rules find which themes a solution uses. `themes.py` says what each theme means to a player."""

from collections.abc import Callable
from functools import cached_property
from itertools import accumulate, pairwise, permutations
from math import gcd

from puzzles.rules import InAnyJug, InTotal, Levels, Move, PerJug, Puzzle
from puzzles.teaching.solutions import Solution, jugs_used
from puzzles.teaching.sums import Sum, simplest_first
from puzzles.teaching.themes import Theme

_MOVES_READ = 200  # a longer line only repeats itself


def themes_of(puzzle: Puzzle, solution: Solution) -> tuple[Theme, ...]:
    """Return the themes of a solution from the puzzle's start, the main one first. Only one of no moves has none."""
    if not solution.line:
        return ()
    analysis = Analysis(puzzle, puzzle.start, solution)
    themes = tuple(theme for theme, applies in _RULES.items() if applies(analysis))
    return themes or (Theme.LAST_MOVE_FIRST,)


class Analysis:
    """The facts about a solution from which its themes and advice are chosen. Its line begins at `start`.

    A jug mostly goes by its size here, as it does in a sum: 5 is the 5-litre jug. A name such as `jug` is an index.
    """

    def __init__(self, puzzle: Puzzle, start: Levels, solution: Solution) -> None:
        self.puzzle = puzzle
        self.solution = solution
        self.sizes = puzzle.capacities
        self._start = start
        self._line = solution.line[:_MOVES_READ]
        self.main_sum = max(solution.sums, key=simplest_first, default=Sum(0, ()))  # the one with the most terms

        # In 1 = 2×3 − 5 the counts are {5: -1, 3: 2}. The 3 is a giver and is repeated, and the 5 is a taker.
        self.counts = {amount: count for amount, count in self.main_sum.counts if amount in self.sizes}
        self.givers = [size for size, count in self.counts.items() if count > 0]
        self.takers = [size for size, count in self.counts.items() if count < 0]
        self.repeated = [size for size, count in self.counts.items() if abs(count) > 1]

    @cached_property
    def trail(self) -> list[Levels]:
        """Return the position that the line starts from, and the position after each move."""
        return list(accumulate(self._line, self.puzzle.after, initial=self._start))

    @cached_property
    def pours(self) -> set[Levels]:
        """Return the different pours that the line makes, each as the sizes of its source and its target."""
        return {self.sizes_in(move) for move in set(self._line) if move.verb == "pour"}

    def sizes_in(self, move: Move) -> Levels:
        """Return the sizes of the one or two jugs that a move touches, the source first."""
        return tuple(self.sizes[jug] for jug in move.jugs)

    def holds_goal(self, jug: int) -> bool:
        """Return whether a jug ends the solution holding water that counts towards the goal."""
        match self.puzzle.goal:
            case InAnyJug(amount):
                return self.solution.end[jug] == amount
            case InTotal():
                return self.solution.end[jug] > 0
            case PerJug(wanted):
                return bool(wanted[jug])

    def made_at(self, amount: int) -> int:
        """Return the number of the move after which some jug always holds this amount, or 0 if one always does."""
        still_missing = [moves for moves, levels in enumerate(self.trail) if amount not in levels]
        return still_missing[-1] + 1 if still_missing else 0

    def tank_parts(self) -> list[int]:
        """Return the amounts that the line pours into the tank, in order. A puzzle with no tank has none."""
        tank = self.puzzle.tank
        if tank is None:
            return []
        return [after[tank] - before[tank] for before, after in pairwise(self.trail) if after[tank] > before[tank]]

    def decoy(self) -> int | None:
        """Return the size of a jug that the solution does not need, if the puzzle has three jugs or more."""
        if len(self.sizes) < 3:
            return None
        used = jugs_used(self.solution.line)
        needed = {size for jug, size in enumerate(self.sizes) if jug in used or self.holds_goal(jug)}
        return max(set(self.sizes) - needed - set(self.counts), default=None)

    def parks_a_remainder(self) -> bool:
        """Return whether a remainder waits in a spare jug during a pour between two others, and is then needed."""
        if len(self.sizes) < 3:
            return False
        taps: set[int | None] = {None}  # whatever serves as tap and drain, which in a closed puzzle is the biggest jug
        if self.puzzle.closed:
            taps |= {jug for jug, size in enumerate(self.sizes) if size == max(self.sizes)}

        for index, (source, spare) in enumerate(self._line):
            if source is None or spare is None or spare in taps or spare == self.puzzle.tank:
                continue
            before, after = self.trail[index], self.trail[index + 1]
            is_moved_whole = before[spare] == 0 and after[source] == 0
            is_remainder = before[source] not in (self.sizes[source], self.sizes[spare])
            if not (is_moved_whole and is_remainder):
                continue
            later = self._line[index + 1 :]
            wait = next((moves for moves, move in enumerate(later) if spare in move), len(later))
            is_needed = later[wait].target not in taps if wait < len(later) else self.holds_goal(spare)
            others_pour_meanwhile = any(taps.isdisjoint(move) for move in later[:wait])
            if is_needed and others_pour_meanwhile:
                return True
        return False

    def close_pairs(self) -> list[tuple[int, int]]:
        """Return the pairs of jugs of nearly one size whose difference serves as a measure, each as (bigger, smaller).

        For example, 3 = 3×11 − 3×10 uses 11 − 10 three times.
        """
        return [(big, small) for big, small in permutations(self.counts, 2) if self._uses_difference(big, small)]

    def _uses_difference(self, big: int, small: int) -> bool:
        """Return whether two jugs are close in size, one pours into the other, and that makes half the sum's terms."""
        is_close = 0 < big - small <= min(3, small / 4)
        have_opposite_signs = self.counts[big] * self.counts[small] < 0
        if not (is_close and have_opposite_signs):
            return False
        terms_in_differences = 2 * min(abs(self.counts[big]), abs(self.counts[small]))
        is_half_the_sum = 2 * terms_in_differences >= self.main_sum.terms
        return is_half_the_sum and ((big, small) in self.pours or (small, big) in self.pours)

    def has_leftovers(self) -> bool:
        """Return whether the solution works with what is left when two big jugs are ladled out with a small one.

        That takes a tap and three jugs, of which the smallest divides neither of the others. The sum must use all
        three, and the smallest most often.
        """
        if self.puzzle.closed or len(self.sizes) != 3 or len(self.counts) != 3:
            return False
        ladle, *others = sorted(self.sizes)
        if ladle not in self.repeated:
            return False
        return all(size % ladle != 0 and abs(self.counts[size]) <= abs(self.counts[ladle]) for size in others)

    def shares(self) -> bool:
        """Return whether the puzzle is closed, and the biggest jug gets its goal amount by what the others take."""
        if not self.puzzle.closed:
            return False
        biggest = max(self.sizes)
        end = self.solution.end
        held = (end[jug] for jug, size in enumerate(self.sizes) if size == biggest and self.holds_goal(jug))
        return any(amount not in (biggest, sum(end)) for amount in held)  # a full jug, or all the water, is no share

    def steps(self) -> bool:
        """Return whether the sum both adds and takes away a jug more than once, as in 4 = 2×5 − 2×3.

        A jug that is added must also pour into one that is taken away.
        """
        return (
            any(giver in self.repeated for giver in self.givers)
            and any(taker in self.repeated for taker in self.takers)
            and any((giver, taker) in self.pours for giver in self.givers for taker in self.takers)
        )

    def overflows(self) -> bool:
        """Return whether just one jug is used again and again, to fill a bigger one, as in 1 = 2×3 − 5."""
        if len(self.repeated) != 1:
            return False
        ladle = self.repeated[0]
        return ladle in self.givers and any(taker > ladle and (ladle, taker) in self.pours for taker in self.takers)

    def ladles(self) -> bool:
        """Return whether the solution is plain scooping (1 = 7 − 2×3) or one pour's remainder (2 = 5 − 3)."""
        if self.repeated:
            return not (self.steps() or self.overflows())
        is_one_jug_less_another = len(self.main_sum.counts) == 2 and len(self.givers) == len(self.takers) == 1
        return is_one_jug_less_another and (self.givers[0], self.takers[0]) in self.pours

    def has_a_longer_way_round(self) -> bool:
        """Return whether the solution pours one way between two jugs, and the other way takes at least two more terms.

        For example, 1 = 2×3 − 5 has three terms, and 1 = 2×5 − 3×3 has five.
        """
        puzzle = self.puzzle
        if any(puzzle.start) or puzzle.twisted or not isinstance(puzzle.goal, InAnyJug):
            return False
        if len(self.givers) != 1 or len(self.takers) != 1:
            return False
        giver, taker = self.givers[0], self.takers[0]
        if self.pours != {(giver, taker)}:
            return False
        terms = self.main_sum.terms
        terms_of_both_ways = (giver + taker) // gcd(giver, taker)
        terms_the_other_way = terms_of_both_ways - terms
        return terms >= 3 and terms_the_other_way >= terms + 2


# The first theme that applies is a solution's main one, so those that are hardest to see for oneself come first.
_RULES: dict[Theme, Callable[[Analysis], bool]] = {
    Theme.TANK: lambda analysis: analysis.puzzle.tank is not None,
    Theme.TAP: lambda analysis: analysis.puzzle.tap is not None,
    Theme.ONE_WAY: lambda analysis: analysis.puzzle.one_way,
    Theme.TWO_AMOUNTS: lambda analysis: len(analysis.solution.sums) > 1,
    Theme.DECOY: lambda analysis: analysis.decoy() is not None,
    Theme.LAST_MOVE_FIRST: lambda analysis: analysis.solution.line[-1].verb == "fill",
    Theme.LEFTOVERS: Analysis.has_leftovers,
    Theme.DIFFERENCES: lambda analysis: len(analysis.sizes) > 2 and bool(analysis.close_pairs()),
    Theme.PARKING: Analysis.parks_a_remainder,
    Theme.SHARING: Analysis.shares,
    Theme.OVERFLOW: Analysis.overflows,
    Theme.LADLE: Analysis.ladles,
    Theme.WHICH_WAY_ROUND: Analysis.has_a_longer_way_round,
    Theme.STEPPING: Analysis.steps,
}
