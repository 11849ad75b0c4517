"""The themes of puzzles, each with a sentence that states it. `ideas.py` finds them in a solution."""

from enum import StrEnum

from puzzles.refusal import translatable as _


class Theme(StrEnum):
    """An idea that solves a puzzle, or a twist in its rules. The value is its English name, which is stored."""

    LADLE = _("ladle")
    OVERFLOW = _("overflow")
    STEPPING = _("stepping")
    WHICH_WAY_ROUND = _("which way round")
    DECOY = _("decoy")
    PARKING = _("parking")
    SHARING = _("sharing")
    LAST_MOVE_FIRST = _("last move first")
    DIFFERENCES = _("differences")
    LEFTOVERS = _("leftovers")
    TWO_AMOUNTS = _("two amounts")
    TAP = _("tap")
    TANK = _("tank")
    ONE_WAY = _("one-way")

    @property
    def statement(self) -> str:
        """The theme in one sentence, to be translated."""
        return _STATEMENTS[self]


_STATEMENTS = {
    Theme.LADLE: _("Scoop with one jug, again and again, into or out of another."),
    Theme.OVERFLOW: _("Scoop with the small jug until the big one is full: what you need is left behind."),
    Theme.STEPPING: _("Keep the remainder and go round again: each round shifts it by the same step."),
    Theme.WHICH_WAY_ROUND: _("Pouring either way works, and one way is much shorter."),
    Theme.DECOY: _("One jug is not needed."),
    Theme.PARKING: _("A third jug holds a remainder while the others make more."),
    Theme.SHARING: _("Nothing is lost, so making one amount makes the other."),
    Theme.LAST_MOVE_FIRST: _("Work back from the goal, since the last move leaves a jug empty or full."),
    Theme.DIFFERENCES: _("Two jugs of nearly one size are a small measure."),
    Theme.LEFTOVERS: _("Ladle the big jugs out with the smallest, and reckon with what is left."),
    Theme.TWO_AMOUNTS: _("The water that you pour off to make one amount often makes the other."),
    Theme.TAP: _("Fill the other jugs from the one that fits under the tap."),
    Theme.TANK: _("Split the goal into parts that the other jugs can make."),
    Theme.ONE_WAY: _("To get back, water must pass through the jug in between."),
}

TWISTS = (Theme.TAP, Theme.TANK, Theme.ONE_WAY)  # the themes that change which moves are allowed
