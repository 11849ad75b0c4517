"""Simulated players try a puzzle, and their scores say how hard it is. None of them sees the distance table.

greedy     plays the move that leaves the levels closest to the goal, and avoids positions that it has been in
lookahead  does the same, but looks three moves ahead
thinker    looks for a sum that makes the goal, and then pours it
routine    keeps filling one jug, pouring it into a second, and emptying the second when it is full

A game scores 100 × par ÷ the moves made, or 0 if the player gives up.
"""

from collections.abc import Iterator
from functools import cache
from itertools import permutations, product
from random import Random
from statistics import mean
from typing import Any

import numpy as np
from numpy.typing import NDArray

from puzzles.likeness import scaled_down
from puzzles.rules import InAnyJug, InTotal, Levels, Move, PerJug, Puzzle, amounts_of
from puzzles.search.feasibility import unit_of
from puzzles.search.positions import Positions

PATIENCE = 10  # a player gives up after this many times par
GAMES = 12  # played by the greedy player, and again by the lookahead player; the thinker plays twice as many
MOST_TERMS = 10  # the thinker tries no sum longer than this
ATTENTION = 0.7  # the chance that the thinker spots a sum falls by this factor with each term after the second

# A looking player takes the move with the lowest cost. Each move that it looks ahead costs 1.
_COST_PER_LITRE = 4  # of the gap to the goal; more than a player looks ahead, so the gap always matters most
_COST_PER_VISIT = 1e4  # to a position that the player has been in; more than any gap costs

Array = NDArray[Any]
Counts = tuple[int, ...]  # a sum, as how many times each jug is added: with a 3 and a 5, (2, -1) is 2×3 − 5


@cache
def _all_counts(jug_count: int) -> Array:
    """Return every sum of up to `MOST_TERMS` terms for this many jugs, as rows of counts, the fewest terms first."""
    counts = np.array(list(product(range(-MOST_TERMS, MOST_TERMS + 1), repeat=jug_count)))
    terms = abs(counts).sum(axis=1)
    short_enough = np.count_nonzero(terms <= MOST_TERMS)
    return counts[np.argsort(terms, kind="stable")[:short_enough]]


def _sums_for(capacities: Levels, amount: int) -> list[Counts]:
    """Return the sums of these capacities that equal an amount, the shortest first. Not all of them can be poured."""
    counts = _all_counts(len(capacities))
    return list(map(tuple, counts[counts @ capacities == amount].tolist()))


def least_terms(puzzle: Puzzle) -> int:
    """Count the terms in the shortest sums that equal the goal's amounts, whether or not they can be poured."""
    total = 0
    for amount in amounts_of(puzzle.goal):
        sums = _sums_for(puzzle.capacities, amount)
        total += _terms(sums[0]) if sums else MOST_TERMS + 1
    return total


def _terms(counts: Counts) -> int:
    return sum(map(abs, counts))


def _signs(counts: Counts) -> Counts:
    """Return 1 for each jug that a sum adds, -1 for each that it takes away, and 0 for the rest."""
    return tuple(max(-1, min(1, count)) for count in counts)


class Simulation:
    """One puzzle, set up for simulated players to try. Each public method plays it and returns a score out of 100."""

    def __init__(self, puzzle: Puzzle, par: int) -> None:
        self.puzzle = scaled_down(puzzle, unit_of(puzzle))
        self.par = par
        positions = Positions(self.puzzle)
        levels = positions.all_levels()
        self._start = positions.count - 1
        self._successors = positions.successors(levels).astype(np.intp)
        self._gaps = self._gaps_to_goal(levels)
        if puzzle.tank is not None:
            # Anyone can see when a pour would put too much in the tank, so such a pour is made to lead nowhere.
            too_much = levels[puzzle.tank] > max(amounts_of(self.puzzle.goal))
            self._successors = np.where(too_much[self._successors], np.arange(positions.count), self._successors)

    def ease(self, rng: Random) -> float:
        """Return the puzzle's ease: the mean score of players who look one move ahead and three moves ahead."""
        return self.looking_ahead(rng, 1, 3)

    def thinker(self, rng: Random) -> float:
        """Return the mean score of a player who finds a sum for each amount in the goal, and then pours the sums.

        The player tries short sums first, and overlooks some. If a plan cannot be poured, they restart with the next.
        """
        fewest_moves_keeping_to = cache(self._fewest_moves_keeping_to)
        amounts = [amount for amount in amounts_of(self.puzzle.goal) if amount]
        sums_by_amount = [_sums_for(self.puzzle.capacities, amount) for amount in amounts]

        def spotted(sums: list[Counts]) -> Iterator[Counts]:
            return (counts for counts in sums if rng.random() < ATTENTION ** (_terms(counts) - 2))

        def play() -> int:
            moves_wasted = 0
            for plan in zip(*map(spotted, sums_by_amount), strict=False):  # a plan has one sum for each amount
                moves_planned = 2 * sum(map(_terms, plan)) - 2  # a term is a fill or an emptying, and a pour
                moves_needed = fewest_moves_keeping_to(_signs(max(plan, key=_terms)))
                if moves_needed is not None:
                    return self._score(moves_wasted + max(moves_needed, moves_planned))
                moves_wasted += moves_planned
            return 0

        return mean(play() for _ in range(2 * GAMES))

    def routine(self, patience: int = PATIENCE) -> int:
        """Return the best score from mindlessly filling one jug, pouring it into another, and emptying that when full.

        Every pair of jugs is tried, for up to `patience` times par. So with a patience of 1, the score is 100 or 0.
        """
        puzzle = self.puzzle
        best = 0
        for giver, taker, store in self._routines():
            levels = puzzle.start
            for moves in range(1, patience * self.par + 1):
                if levels[taker] == puzzle.capacities[taker]:
                    move = Move(taker, store)
                elif levels[giver] == 0:
                    move = Move(store, giver)
                else:
                    move = Move(giver, taker)
                levels = puzzle.after(levels, move)
                if puzzle.goal.met(levels):
                    best = max(best, self._score(moves))
                    break
        return best

    def looking_ahead(self, rng: Random, *depths: int) -> float:
        """Return the mean score of players who look ahead by each of these numbers of moves, over `GAMES` games each.

        A player heads for the goal if it is in sight. Otherwise they go where they have been least often, and then
        where they can see the smallest gap to the goal. Ties are settled at random.
        """
        # All the games are played at once, a row of each array to a game, which makes grading a bank affordable.
        chance = np.random.RandomState(rng.getrandbits(32))  # unlike a Generator, the same in every version of NumPy
        games = np.arange(GAMES * len(depths))
        rows = games[:, np.newaxis]
        outlook_by_depth = np.array([self._outlook(depth) for depth in depths])
        depth_indexes = rows // GAMES
        here = np.full(len(games), self._start)
        visits = np.zeros((len(games), len(self._gaps)), np.int16)
        scores = np.zeros(len(games), int)
        for moves in range(1, PATIENCE * self.par + 1):
            visits[games, here] += 1
            options = self._successors.T[here]  # where each move would lead
            outlooks = outlook_by_depth[depth_indexes, options]
            goal_in_sight = outlooks < _COST_PER_LITRE
            cost_of_visits = np.where(goal_in_sight, 0, _COST_PER_VISIT * visits[rows, options])
            costs = outlooks + chance.random_sample(options.shape) + cost_of_visits
            costs[options == here[:, np.newaxis]] = np.inf  # a move that changes nothing
            here = options[games, costs.argmin(axis=1)]
            just_solved = (scores == 0) & (self._gaps[here] == 0)
            scores[just_solved] = self._score(moves)
            if scores.all():
                break
        return float(scores.mean())

    def _score(self, moves: int) -> int:
        return 100 * self.par // moves

    def _routines(self) -> Iterator[tuple[int, int, int | None]]:
        """Yield each (giver, taker, store) for which the rules allow the cycle store → giver → taker → store.

        The store is None, for the tap and the drain, or in a closed puzzle a third jug.
        """
        jugs = range(len(self.puzzle.capacities))
        for giver, taker in permutations(jugs, 2):
            stores = [jug for jug in jugs if jug not in (giver, taker)] if self.puzzle.closed else [None]
            for store in stores:
                if {Move(store, giver), Move(giver, taker), Move(taker, store)} <= set(self.puzzle.moves):
                    yield giver, taker, store

    def _fewest_moves_keeping_to(self, signs: Counts) -> int | None:
        """Return the fewest moves to the goal that never fill a jug that a sum takes away, nor empty one that it adds.

        `signs` has the sign of each jug in the sum. Return None if that takes more than twice par.
        """
        biggest = self.puzzle.capacities.index(max(self.puzzle.capacities))
        # In a closed puzzle the biggest jug serves as tap and drain, unless the sum uses it.
        store = biggest if self.puzzle.closed and signs[biggest] == 0 else None
        barred = {Move(store, jug) if sign < 0 else Move(jug, store) for jug, sign in enumerate(signs) if sign}
        successors = self._successors[[move not in barred for move in self.puzzle.moves]]
        reached = np.zeros(len(self._gaps), bool)
        reached[self._start] = True
        for moves in range(1, 2 * self.par + 1):
            reached[successors[:, reached]] = True
            if (self._gaps[reached] == 0).any():
                return moves
        return None

    def _outlook(self, depth: int) -> Array:
        """Return how good each position looks to a player who sees `depth` moves ahead, counting the move to it.

        Lower is better. It is the cost of the smallest gap to the goal that is in sight, plus the moves to get there.
        """
        outlook = _COST_PER_LITRE * self._gaps
        for _ in range(depth - 1):
            outlook = np.minimum(outlook, outlook[self._successors].min(axis=0) + 1)
        return outlook

    def _gaps_to_goal(self, levels: Array) -> Array:
        """Return how many litres each position is from meeting the goal. `levels` has a row for each jug."""
        match self.puzzle.goal:
            case InAnyJug(amount):
                gaps = abs(levels - amount).min(axis=0)
            case InTotal(amount):
                gaps = abs(levels.sum(axis=0) - amount)
            case PerJug(wanted):
                gaps = sum(abs(level - want) for level, want in zip(levels, wanted, strict=True) if want is not None)
        return np.asarray(gaps)
