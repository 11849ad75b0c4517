"""There are four tiers of difficulty. A long puzzle need not be hard, so simulated players' scores set them."""

from dataclasses import dataclass

from puzzles.refusal import translatable as _


@dataclass(frozen=True)
class Tier:
    """A level of difficulty: what a solve is worth, and the ranges that a puzzle must fall in to belong."""

    name: str
    points: int  # for a score of 100
    pars: range
    ease: range  # the mean score of the greedy and lookahead players; no two tiers overlap
    thinker: range  # the mean score of the player who tries short sums first
    terms: range  # in the simplest sums of a shortest line
    open_jugs: tuple[int, ...]  # how many jugs a puzzle with a tap can have
    closed_jugs: tuple[int, ...]  # and a closed puzzle, in which one jug has to serve as tap and drain
    needs_thought: bool  # if so, neither a mindless routine nor mere ladling may make par


EASY = Tier(
    _("easy"),
    points=10,
    pars=range(4, 7),
    ease=range(70, 101),
    thinker=range(60, 101),
    terms=range(2, 5),
    open_jugs=(2, 3),
    closed_jugs=(3,),
    needs_thought=False,
)
MEDIUM = Tier(
    _("medium"),
    points=20,
    pars=range(7, 10),
    ease=range(40, 66),
    thinker=range(60, 101),
    terms=range(4, 6),
    open_jugs=(2, 3),
    closed_jugs=(3,),
    needs_thought=False,
)
HARD = Tier(
    _("hard"),
    points=40,
    pars=range(8, 14),
    ease=range(18, 36),
    thinker=range(30, 86),
    terms=range(6, 10),
    open_jugs=(3,),
    closed_jugs=(3, 4),
    needs_thought=True,
)
EXPERT = Tier(
    _("expert"),
    points=80,
    pars=range(10, 19),
    ease=range(14),
    thinker=range(76),
    terms=range(7, 20),
    open_jugs=(3, 4),
    closed_jugs=(3, 4),
    needs_thought=True,
)

TIERS = {tier.name: tier for tier in (EASY, MEDIUM, HARD, EXPERT)}
