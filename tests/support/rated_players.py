"""Simulated players of known skill, rated as the bot rates them."""

from functools import cache
from statistics import mean
from typing import NamedTuple

from scipy.stats import spearmanr

from puzzles import bank, notation
from puzzles.attempt import IDEA_HINT, Attempt, score_for
from puzzles.bank import rating
from puzzles.bank.tiers import TIERS
from puzzles.search.table import Table
from puzzles.teaching.explanation import solutions_after
from tests.support.hinting import next_kind, shown, take_hint

GIVES_UP, SETTLES, ASKS = HABITS = "gives up", "settles for a longer way", "asks for hints"
MOST_HINTS = 3
MOVES_TO_A_MILESTONE = 4  # real ones are 2 to 6 moves away, and slow to find by the thousand


@cache
def table_of(shape):
    return Table(notation.read(shape))


@cache
def _steps_from(shape, levels):
    """Return each position one move on, with its distance from the goal. A board tells of dead ends, so none is."""
    table = table_of(shape)
    steps = [(after, table.distance(after)) for _move, after in table.puzzle.moves_from(levels)]
    return [(after, distance) for after, distance in steps if distance is not None]


class Explorer(NamedTuple):
    """A player who tries moves and takes them back, looking for par until their patience runs out."""

    skill: float  # the chance of seeing the way from four moves off; from eight, it is the square of this
    patience: int  # in presses, for each search
    habit: str  # what they do when the search for par fails

    def score(self, rng, entry):
        table = table_of(entry.shape)
        levels = table.puzzle.start
        if self._search(rng, entry.shape, levels, entry.par):
            return 100
        if self.habit == SETTLES:
            moves = self._search(rng, entry.shape, levels, 2 * entry.par)
            return score_for(entry.par, moves, 0) if moves else 0
        if self.habit == ASKS:
            for hints in range(1, MOST_HINTS + 1):
                for _ in range(min(MOVES_TO_A_MILESTONE, table.distance(levels) - 1)):
                    levels = min(_steps_from(entry.shape, levels), key=lambda step: step[1])[0]
                if self._search(rng, entry.shape, levels, table.distance(levels)):
                    return score_for(entry.par, entry.par, hints)
        return 0

    def _search(self, rng, shape, start, most_moves):
        """Return the length of the way that they find to the goal, or None."""
        trail = [(start, table_of(shape).distance(start))]
        soonest_reached = {start: 0}
        for _press in range(self.patience):
            levels, distance = trail[-1]
            moves_left = most_moves - (len(trail) - 1)
            untried = [step for step in _steps_from(shape, levels) if soonest_reached.get(step[0], 999) > len(trail)]
            sees_the_way = rng.random() < self.skill ** (distance / 4)
            if not untried or not moves_left or (sees_the_way and distance > moves_left):
                trail.pop()
                if not trail:
                    return None
                continue
            levels, distance = min(untried, key=lambda step: step[1]) if sees_the_way else rng.choice(untried)
            if distance == 0:
                return len(trail)
            soonest_reached[levels] = len(trail)
            trail.append((levels, distance))
        return None


def rating_after(rng, explorer, games):
    rated = rating.Rating()
    for _ in range(games):
        ease = rating.ease_for(rated)
        entry = bank.draw(rng, [bank.near_ease(ease)], {}, (), ease=ease)
        rated = rating.after_game(rated, entry.ease, explorer.score(rng, entry) / 100)
    return rated.mu


def rank_correlation(rng, players, games=30):
    """Return how well ratings order explorers by skill. Patience and habit are drawn apart from it, as noise."""
    skills = [0.2 + 0.7 * number / (players - 1) for number in range(players)]
    explorers = [Explorer(skill, rng.randint(60, 120), rng.choice(HABITS)) for skill in skills]
    return spearmanr(skills, [rating_after(rng, explorer, games) for explorer in explorers]).statistic


def rating_from(rng, tier, performances):
    rated = rating.Rating()
    for performance in performances:
        rated = rating.after_game(rated, rng.choice(bank.of_tier(tier)).ease, performance)
    return rated.mu


def leaning(entry, wanted):
    """Return the score of a player who never slips, and takes the next hint whenever `wanted(kind, distance)`."""
    table = table_of(entry.shape)
    attempt = Attempt.replay(table.puzzle)
    while not attempt.solved:
        while (kind := next_kind(attempt, table)) and wanted(kind, table.distance(attempt.levels)):
            take_hint(attempt, table)
        hint = shown(attempt, table)
        move = hint.move if hint and hint.move and hint.start.levels == attempt.levels else None
        attempt.take(str(move or solutions_after(table, attempt.standing, hint and hint.milestone)[0].line[0]))
    return attempt.score(entry.par)


WAYS_TO_LEAN = {
    "ideas but for the last three moves": lambda kind, distance: kind == IDEA_HINT and distance > 3,
    "every idea": lambda kind, distance: kind == IDEA_HINT,
    "every hint": lambda kind, distance: True,
}


class Earnings(NamedTuple):
    mean_points: float
    most_points: int
    rating: float


def earnings(rng, tier, way_to_lean, games):
    scores = [leaning(entry, WAYS_TO_LEAN[way_to_lean]) for entry in rng.sample(bank.of_tier(tier), games)]
    points = [TIERS[tier].points * score // 100 for score in scores]
    return Earnings(mean(points), max(points), rating_from(rng, tier, [score / 100 for score in scores]))
