"""Each puzzle in the bank is of one kind: classic, closed, or one of the three twists."""

from enum import StrEnum

from puzzles.refusal import translatable as _

SMALL = 15  # a puzzle is small enough to work in the head if no jug holds more litres than this


class Kind(StrEnum):
    """The special rule that a puzzle has, or `CLASSIC` if it has none. Translate the value to show it."""

    CLASSIC = _("classic")
    CLOSED = _("closed")
    TAP = _("narrow tap")
    TANK = _("tank")
    ONE_WAY = _("one-way")

    @classmethod
    def of(cls, notation: str) -> "Kind":
        """Return the kind of a puzzle, given its notation. A puzzle from the bank has one special rule at most."""
        return next((kind for word, kind in _BY_WORD_IN_NOTATION.items() if word in notation), cls.CLASSIC)


_BY_WORD_IN_NOTATION = {"closed": Kind.CLOSED, "tap": Kind.TAP, "tank": Kind.TANK, "one-way": Kind.ONE_WAY}
