"""Scores by theme. Themes are found from a game's puzzle, so they hold for games of any age."""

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

_found: LRUCache[str, Themes] = LRUCache(20_000)  # by shape, for puzzles that have left the bank


class ThemeScore(NamedTuple):
    theme: Theme
    mean: float
    games: int


def _known_themes(shape: str) -> Themes:
    entry = bank.by_shape().get(shape)
    return entry.themes if entry else _found.get(shape, ())


def _find(shapes: list[str]) -> dict[str, Themes]:
    solver, puzzles = Solver(feasibility.CHAT_WORK_LIMIT), {shape: notation.read(shape) for shape in shapes}
    return {shape: ideas.find(it, solutions.best(solver, it)) for shape, it in puzzles.items()}


async def scores(engine: Engine, asker_id: int, played: Sequence[tuple[str, int]]) -> list[ThemeScore]:
    """From each game's shape and score; strongest first. A game counts for every theme of its puzzle."""
    known = {shape: _known_themes(shape) for shape, _score in played}
    if unknown := [shape for shape, themes in known.items() if not themes]:
        _found.update(found := await engine.worker.run(asker_id, _find, unknown))
        known |= found
    by_theme = defaultdict(list)
    for shape, score in played:
        for theme in known[shape]:
            by_theme[theme].append(score)
    each = (ThemeScore(theme, mean(scored), len(scored)) for theme, scored in by_theme.items())
    return sorted(each, key=lambda one: (-one.mean, -one.games, one.theme))
