"""Finds the jug that a name such as "A", "the big one" or "the 5 litre jug" means."""

from collections.abc import Iterable, Sequence

from puzzles.reading.parser import Node
from puzzles.refusal import Refusal
from puzzles.rules import LETTERS, Levels, Move

_SENSE_OF_MIDDLE = {"largest": "medium", "smallest": "medium", "leftmost": "inner", "last": "inner"}


class Unclear(Refusal):
    """A refusal of words that are meant as a move, but do not say which move."""

    choices: Sequence[Move] = ()  # the moves that may have been meant

    def offering(self, choices: Iterable[Move]) -> "Unclear":
        """Attach the moves that the player may have meant, and return this refusal so that it can be raised."""
        self.choices = list(choices)
        return self


def fitting(name: Node, capacities: Levels, levels: Levels = (), beside: Node | None = None) -> list[int]:
    """Return the jugs that fit all that a name says, as in "the big 5 litre jug".

    `beside` is the move's other name. "Middle" is a place beside "left" and a size beside "big". Alone, it is either.
    """
    sense = _SENSE_OF_MIDDLE.get(beside.children[0].label) if beside else None
    clues = [Node(sense) if sense and clue.label == "middle" else clue for clue in name.children]
    return [jug for jug in range(len(capacities)) if all(_fits(clue, jug, capacities, levels) for clue in clues)]


def named(name: Node, capacities: Levels, levels: Levels = (), beside: Node | None = None) -> int:
    """Return the one jug that a name means. Refuse if no jug fits it, or several do."""
    fits = fitting(name, capacities, levels, beside)
    if not fits:
        listed = ", ".join(f"{LETTERS[jug]} ({capacity} L)" for jug, capacity in enumerate(capacities))
        said = [clue.text.upper() if len(clue.text) == 1 else clue.text for clue in name.children]
        raise Unclear("There is no jug {jug}. This puzzle has {jugs}.", jug=" ".join(said), jugs=listed)
    if len(fits) > 1:
        raise which_of(fits)
    return fits[0]


def which_of(jugs: list[int]) -> Refusal:
    """Return the refusal that asks which of these jugs was meant."""
    return Unclear("That could be {jugs}. Which one? Use its letter.", jugs=" / ".join(LETTERS[jug] for jug in jugs))


def _fits(clue: Node, jug: int, capacities: Levels, levels: Levels) -> bool:
    """Return whether a jug fits one clue of a name. With no levels given, any clue about its water fits."""
    capacity = capacities[jug]
    match clue.label:
        case "letter":
            return LETTERS[jug] == clue.text.upper()
        case "variable":
            return jug == "XYZ".find(clue.text.upper())
        case "capacity" | "known":
            return capacity == int(clue.text)
        case "position":
            return jug + 1 == int(clue.text)
        case "either":
            return int(clue.text) in (capacity, jug + 1)
        case "number":
            return int(clue.text) == (capacity if int(clue.text) in capacities else jug + 1)
        case "largest":
            return capacity == max(capacities)
        case "smallest":
            return capacity == min(capacities)
        case "medium":
            return capacity in sorted(capacities)[1:-1]
        case "inner":
            return 0 < jug < len(capacities) - 1
        case "middle":
            return any(_fits(Node(sense), jug, capacities, levels) for sense in ("medium", "inner"))
        case "leftmost":
            return jug == 0
        case "last":
            return jug == len(capacities) - 1
        case "full":
            return not levels or levels[jug] == capacity
        case "had":
            return not levels or levels[jug] == int(clue.text)
        case "empty":
            return not levels or levels[jug] == 0
    return True  # the label says something else, such as the unit
