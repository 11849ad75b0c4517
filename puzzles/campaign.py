"""The campaign: a tutorial, then the classics. Progress is stored by level number, so only ever append."""

from typing import NamedTuple

from puzzles.refusal import translatable as _


class Level(NamedTuple):
    notation: str
    par: int
    title: str
    story: str


# fmt: off
LEVELS = (
    Level("3,5 to 5", 1, _("First drop"), _("Press **Fill B**. The tap always fills a jug to the brim.")),
    Level("3,5 to 2", 2, _("First pour"), _("Fill B, then press **B → A**. A pour stops when A is full, and the rest stays behind.")),
    Level("3,5 to 1", 4, _("Twice over"), _("Pour the small jug into the big one twice. What will not fit is your answer.")),
    Level("2,7 to _,3", 4, _("Down the drain"), _("This time it must be jug B. Empty A to make room for a second helping.")),
    Level("3,5 to total 6", 3, _("All together"), _("Now the jugs count together, however the water is shared.")),
    Level("6,4,2 from 6,0,0 to 2,2,2 closed", 2, _("Not a drop more"), _("No tap and no drain: you can only move the water that is there.")),
    Level("3,5 to 4", 6, _("Die Hard"), _("A fountain, two jugs and a ticking bomb, in a film of 1995. You may take your time.")),
    Level("5,7 to _,3", 6, _("The judge"), _("Programming contests set this one. Which way you pour matters.")),
    Level("3,5 to total 4", 7, _("Die harder"), _("The scale under the bomb weighs both jugs.")),
    Level("4,9 to 6", 8, _("The long way round"), _("Sometimes the big jug must be filled more than once.")),
    Level("8,5,3 from 8,0,0 to 4 closed", 6, _("The abbot's wine"), _("Abbot Albert recorded these three vessels in the 1200s. Find four anywhere.")),
    Level("8,5,3 from 8,0,0 to 4,4,0 closed", 7, _("Tartaglia's halves"), _("Three centuries on, Tartaglia wanted the wine split fairly in two.")),
    Level("12,8,5 from 12,0,0 to 6,6,0 closed", 7, _("Poisson's calling"), _("The story goes that this puzzle turned young Poisson to mathematics.")),
    Level("10,7,3 from 10,0,0 to 5,5,0 closed", 9, _("Sharing the oil"), _("The same idea with a longer road. Let the small jug be your ladle.")),
    Level("21,127,3 to 100", 5, _("Luchins I"), _("In 1942 the psychologist Luchins tested people with a series of jars. Start from the big one.")),
    Level("14,163,25 to 99", 5, _("Luchins II"), _("New numbers. Will the same recipe work?")),
    Level("18,43,10 to 5", 5, _("Luchins III"), _("You are getting the knack.")),
    Level("9,42,6 to 21", 5, _("Luchins IV"), _("By now your hands know the way.")),
    Level("20,59,4 to 31", 5, _("Luchins V"), _("One more for practice.")),
    Level("23,49,3 to 20", 2, _("Luchins VI"), _("The recipe still works. But look at par.")),
    Level("15,39,3 to 18", 4, _("Luchins VII"), _("Habit hides the short way: that is what Luchins was measuring.")),
    Level("28,76,3 to 25", 2, _("Luchins VIII"), _("Here the old recipe fails, and many of his subjects were stuck.")),
    Level("4,6 from 1,0 to 3", 2, _("The odd litre"), _("Both jugs are even and the goal is odd. Some moves cannot be made good.")),
    Level("24,13,11,5 from 24,0,0,0 to 8,8,8,0 closed", 6, _("The stolen balsam"), _("Three thieves want equal shares, in a tale that Dudeney traced to Tartaglia.")),
    Level("7,11 to 2", 14, _("Dudeney's measure"), _("Both directions get there. Only one is par.")),
    Level("40,40,5,4 from 40,40,0,0 to _,_,2,2 closed", 9, _("Loyd's milkman"), _("Two customers want two each, and Sam Loyd's milkman has only his cans and their pails.")),
    Level("10,10,5,4 from 10,10,0,0 to _,_,3,3 closed", 11, _("Dudeney's new puzzle"), _("Three in each small jug, without spilling a drop.")),
    Level("19,13,7 from 0,13,7 to 10 closed", 15, _("The empty giant"), _("The biggest jug starts empty, and cannot hold it all.")),
    Level("19,13,7 from 0,13,7 to 10,10,0 closed", 16, _("Ten and ten"), _("The same jugs, shared exactly.")),
    Level("15,16 to 8", 28, _("At the brook"), _("Dudeney's test of patience: one litre at a time.")),
)
# fmt: on


def stars(score: int) -> int:
    return 3 if score == 100 else 2 if score >= 70 else 1
