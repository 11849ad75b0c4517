"""Advice is the sentence in a hint that gives the idea in the puzzle's own jugs, such as "Leave the 7 alone."

Each sentence is true of a shortest line, so following it loses no move.
"""

from collections.abc import Container, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from puzzles.refusal import Translate
from puzzles.refusal import translatable as _
from puzzles.rules import LETTERS, InAnyJug, InTotal
from puzzles.teaching.ideas import Analysis

_FEW_TERMS = 4  # a player finds a sum this short sooner by trying than by the method of leftovers
_RINGS = ((0, 1, 2, 0), (0, 2, 1, 0))  # the two ways round three jugs


class Advice(NamedTuple):
    """One sentence of advice, kept as a template and its values until the reader's language is known."""

    template: str
    values: dict[str, object]

    def say(self, _: Translate) -> str:
        """Return the sentence in the reader's language. A value that is a list is written as "3, 5 and 8"."""
        values = {name: listed(value, _) if isinstance(value, list) else value for name, value in self.values.items()}
        return _(self.template, **values)


def listed(items: Iterable[object], _: Translate) -> str:
    """Join one or more items in the reader's language, as in "3, 5 and 8"."""
    *others, last = map(str, items)
    return _("{first} and {second}", first=_(", ").join(others), second=last) if others else last


def _advice(template: str, **values: object) -> Advice:
    return Advice(template, values)


def on_the_way(analysis: Analysis, made_next: Container[int | None] = ()) -> Iterator[Advice]:
    """Yield every piece of advice that is true of the analysed solution, the most helpful first.

    `made_next` has the amounts of the milestone that will be shown too, so that the advice does not contradict it.
    """
    puzzle = analysis.puzzle
    line, sums = analysis.solution.line, analysis.solution.sums
    if len(sums) == 2:
        first, second = sorted((each.amount for each in sums), key=analysis.made_at)
        if analysis.made_at(first) < analysis.made_at(second) and second not in made_next:
            yield _advice(_("Make the {first} L before the {second} L."), first=first, second=second)

    parts = analysis.tank_parts()
    if len(parts) > 1:
        yield _advice(_("The tank takes its water in parts, and the last is {amount} L."), amount=parts[-1])

    if spare := analysis.decoy():
        yield _advice(_("Leave the {spare} alone."), spare=spare)

    if len(analysis.pours) == 1:
        ((giver, taker),) = analysis.pours
        yield _advice(_("Pour only from the {giver} into the {taker}."), giver=giver, taker=taker)

    leftovers_help = analysis.has_leftovers() and analysis.main_sum.terms > _FEW_TERMS
    if leftovers_help and isinstance(puzzle.goal, InAnyJug) and not puzzle.twisted:
        ladle, middle, big = sorted(puzzle.capacities)
        yield _advice(
            _("Ladle out {ladle}s: the {jugs} leave {leftovers}, and the goal leaves {goal}."),
            ladle=ladle,
            jugs=[big, middle],
            leftovers=[big % ladle, middle % ladle],
            goal=puzzle.goal.amount % ladle,
        )

    if pairs := analysis.close_pairs():
        yield _advice(_("Use {gaps} as a small measure."), gaps=[f"{big} − {small}" for big, small in pairs[:2]])

    for ring in _RINGS:
        if set(line) == set(pairwise(ring)):
            yield _advice(_("Pour one way round: {ring}."), ring=" → ".join(LETTERS[jug] for jug in ring))

    if isinstance(puzzle.goal, InTotal) and line[-1].verb == "fill":
        (jug,) = analysis.sizes_in(line[-1])
        yield _advice(_("Fill the {jug} last, with {rest} L in the others."), jug=jug, rest=puzzle.goal.amount - jug)

    if len(sums) == 1 and analysis.givers and analysis.takers:
        template = _("Add jugfuls of {givers}, and take away jugfuls of {takers}.")
        yield _advice(template, givers=analysis.givers, takers=analysis.takers)


def on_the_last_move(analysis: Analysis) -> Advice:
    """Return advice about the solution's last move, for a player who is too near the goal for a milestone."""
    line = analysis.solution.line
    if len(line) == 1:
        return _advice(_("One move is enough. Picture what each would leave."))
    templates = {
        "fill": _("Work backwards: the last move fills the {jug}."),
        "empty": _("Work backwards: the last move empties the {jug}."),
        "pour": _("Work backwards: the last move pours the {jug} into the {other}."),
    }
    last_move = line[-1]
    sizes = analysis.sizes_in(last_move)
    return _advice(templates[last_move.verb], jug=sizes[0], other=sizes[-1])
