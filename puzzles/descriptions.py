"""Describes a puzzle in the player's language. In each function, `_` translates a template and fills it in."""

from puzzles.refusal import Translate
from puzzles.rules import LETTERS, InAnyJug, InTotal, PerJug, Puzzle


def goal(puzzle: Puzzle, _: Translate) -> str:
    """Return the goal in words, such as "Get exactly 4 L in any jug"."""
    match puzzle.goal:
        case InAnyJug(amount):
            return _("Get exactly {amount} L in any jug", amount=amount)
        case InTotal(amount):
            return _("Get exactly {amount} L in total", amount=amount)
        case PerJug(wanted):
            levels = {jug: level for jug, level in enumerate(wanted) if level is not None}
            return _("Get exactly {levels}", levels=_amounts_in_jugs(levels, _))


def _amounts_in_jugs(levels: dict[int, int], _: Translate) -> str:
    return _(", ").join(_("{amount} L in {jug}", amount=level, jug=LETTERS[jug]) for jug, level in levels.items())


def twists(puzzle: Puzzle, _: Translate) -> list[str]:
    """Return a sentence for each twist that the puzzle has."""
    sentences = []
    if puzzle.tap is not None:
        sentences.append(_("🚰 Only {jug} fits under the tap.", jug=LETTERS[puzzle.tap]))
    if puzzle.tank is not None:
        sentences.append(_("🛢️ {jug} is a tank: you can only pour into it.", jug=LETTERS[puzzle.tank]))
    if puzzle.one_way:
        sentences.append(_("🔄 Pour one way only: {ring}", ring=" → ".join(LETTERS[: len(puzzle.start)] + "A")))
    return sentences


def whole(puzzle: Puzzle, _: Translate) -> str:
    """Return the whole puzzle in words: its goal, its jugs, any water at the start, and its rules."""
    jugs = [_("{jug} can hold {size} L", jug=LETTERS[jug], size=size) for jug, size in enumerate(puzzle.capacities)]
    sentences = [_("{goal}. {jugs}.", goal=goal(puzzle, _), jugs=_(", ").join(jugs))]
    water = {jug: level for jug, level in enumerate(puzzle.start) if level}
    if water:
        sentences.append(_("Start with {levels}.", levels=_amounts_in_jugs(water, _)))
    if puzzle.closed:
        sentences.append(_("There is no tap and no drain."))
    return " ".join([*sentences, *twists(puzzle, _)])
