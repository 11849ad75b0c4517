"""How simulated players fare in each tier, what hints cost them, and whether ratings find their skill.

Run `python -m benchmarks.difficulty`. The games here use other random numbers than those that graded the puzzles.
"""

from collections import Counter
from itertools import pairwise, product
from math import inf
from random import Random
from statistics import mean, median
from unittest.mock import patch

import numpy as np

from puzzles import bank, notation
from puzzles.bank import rating
from puzzles.bank.kinds import Kind
from puzzles.bank.players import Simulation, least_terms
from puzzles.bank.tiers import TIERS
from puzzles.search.table import Table
from puzzles.teaching import sums
from puzzles.teaching.explanation import explain, merely_ladling
from puzzles.teaching.themes import Theme
from tests.support import two_amounts
from tests.support.rated_players import WAYS_TO_LEAN, earnings, rank_correlation, rating_from

SAMPLE, GAMES, SEEDS = 100, 300, 10


def of_tier(tier):
    return bank.of_tier(tier) + bank.of_tier(tier, daily=True)


def tiers(rng):
    print("tier    kind       puzzles    greedy lookahead   thinker   routine  routine at par")
    for kind, tier in product(Kind, TIERS):
        if entries := [entry for entry in of_tier(tier) if entry.kind is kind]:
            games = [Simulation(notation.read(entry.shape), entry.par) for entry in rng.sample(entries, SAMPLE)]
            routine = [game.routine() for game in games]
            scores = [mean(game.looking_ahead(rng, depth) for game in games) for depth in (1, 3)]
            scores += [mean(game.thinker(rng) for game in games), mean(routine)]
            row = "".join(f"{score:10.0f}" for score in scores)
            print(f"{tier:7} {kind:11}{len(entries):7}{row}{routine.count(100) / SAMPLE:16.0%}")


def arithmetic():
    poured, least = {}, {}
    for tier in TIERS:
        puzzles = [notation.read(entry.shape) for entry in of_tier(tier)]
        found = [(sums.terms(explain(table).sums), merely_ladling(table)) for table in map(Table, puzzles)]
        poured[tier], ladling = np.array(found).T
        least[tier] = np.array(list(map(least_terms, puzzles)))
        print(f"{tier:7} mere ladling {ladling.mean():.1%}, mean terms {poured[tier].mean():.1f}")
    for easier, harder in pairwise(TIERS):
        shares = [(terms[harder][:, None] > terms[easier]).mean() for terms in (poured, least)]
        print(
            f"{harder} has more terms than {easier} in {shares[0]:.0%} of pairs; by arithmetic alone, {shares[1]:.0%}"
        )


def stock():
    for tier in TIERS:
        small, twisted = (mean(getattr(entry, trait) for entry in of_tier(tier)) for trait in ("small", "twisted"))
        print(f"{tier:7} {len(of_tier(tier))} puzzles, {small:.0%} with no jug above 15 litres, {twisted:.0%} twisted")
    main = Counter(entry.themes[0] for entry in bank.entries())
    for theme in Theme:
        counts = [sum(theme in entry.themes for entry in of_tier(tier)) for tier in TIERS]
        print(f"{theme:16} main theme of {main[theme]:5}; by tier, a theme of", *counts)
    print(f"{len(bank.gentle())} puzzles for a gentle start")


def water_reused():
    """Closed puzzles are left out, as they have no other water to use."""
    entries = [entry for entry in bank.entries() if Theme.TWO_AMOUNTS in entry.themes and entry.kind is not Kind.CLOSED]
    shared, moves_lost = 0, []
    for entry in entries:
        puzzle = notation.read(entry.shape)
        if two_amounts.shares_water(puzzle, explain(Table(puzzle)).line):
            shared += 1
        apart = two_amounts.fewest_moves_apart(puzzle) or inf
        if apart > entry.par:
            moves_lost.append(apart - entry.par)
    print(
        f"Of {len(entries)} puzzles of two amounts, the solution puts water from one filling into both in {shared}."
        f" Keeping their water apart misses par in {len(moves_lost)}, by a median of {median(moves_lost)} moves."
    )


def prices(rng):
    print(f"A player who never slips: mean points, most points, and rating after {GAMES} games")
    for tier in TIERS.values():
        print(f"{tier.name}, unaided: {tier.points}, {tier.points}, {rating_from(rng, tier.name, [1] * GAMES):.0f}")
        for way in WAYS_TO_LEAN:
            earned = earnings(rng, tier.name, way, GAMES)
            print(f"{tier.name}, {way}: {earned.mean_points:.1f}, {earned.most_points}, {earned.rating:.0f}")


def draws():
    print(f"Rank correlation of rating with skill after 30 games, over {SEEDS} seeds of 100 explorers")
    for draw in sorted({0.5, rating.DRAW, 0.8, 0.9}):
        with patch.object(rating, "DRAW", draw):
            found = [rank_correlation(Random(seed), 100) for seed in range(SEEDS)]
        print(f"with a draw at {100 * draw:.0f}: median {median(found):.3f}, lowest {min(found):.3f}")


def ratings(rng):
    for tier, above in pairwise(TIERS):
        grinder = rating_from(rng, tier, [1] * 5000)
        halves = [rating_from(rng, above, rng.sample([0, 1] * 15, 30)) for _ in range(200)]
        print(
            f"5,000 perfect {tier} games reach {grinder:.0f}. Par on 15 of 30 {above} games, giving up the rest:"
            f" median {median(halves):.0f}, and higher in {mean(half > grinder for half in halves):.0%} of 200 orders"
        )


if __name__ == "__main__":
    tiers(Random())
    arithmetic()
    stock()
    water_reused()
    prices(Random())
    draws()
    ratings(Random())
