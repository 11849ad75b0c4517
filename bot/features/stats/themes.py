"""This module averages a player's scores by theme. Themes come from a game's puzzle, so old games have them too."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import mean
from typing import NamedTuple

from cachetools import LRUCache

from bot.game.engine.runner import Engine
from puzzles import bank, notation
from puzzles.search import feasibility
from puzzles.search.solver import Solver
from puzzles.teaching import ideas, solutions
from puzzles.teaching.themes import Theme

Themes = tuple[Theme, ...]

_cache: LRUCache[str, Themes] = LRUCache(20_000)  # by shape, for puzzles that have left the bank


class ThemeScore(NamedTuple):
    theme: Theme
    mean: float
    games: int


def _known_themes(shape: str) -> Themes:
    """Return a puzzle's themes if the bank or the cache has them, and otherwise an empty tuple."""
    entry = bank.by_shape().get(shape)
    return entry.themes if entry else _cache.get(shape, ())


def _find(shapes: list[str]) -> dict[str, Themes]:
    """Solve each of these puzzles to find its themes. This is slow, so it runs in the worker."""
    solver = Solver(feasibility.CHAT_WORK_LIMIT)
    puzzles = {shape: notation.read(shape) for shape in shapes}
    return {shape: ideas.themes_of(puzzle, solutions.best(solver, puzzle)) for shape, puzzle in puzzles.items()}


async def scores(engine: Engine, asker_id: int, played: Sequence[tuple[str, int]]) -> list[ThemeScore]:
    """Return the mean score for each theme, highest first, given the shape and score of each game played.

    A game counts for every theme of its puzzle.
    """
    known = {shape: _known_themes(shape) for shape, _score in played}
    if unknown := [shape for shape, themes in known.items() if not themes]:
        found = await engine.worker.run(asker_id, _find, unknown)
        _cache.update(found)
        known |= found
    by_theme = defaultdict(list)
    for shape, score in played:
        for theme in known[shape]:
            by_theme[theme].append(score)
    means = (ThemeScore(theme, mean(scored), len(scored)) for theme, scored in by_theme.items())
    return sorted(means, key=lambda score: (-score.mean, -score.games, score.theme))
