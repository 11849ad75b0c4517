"""The campaign's levels: a tutorial, the classic puzzles, then the twists.

A game stores its level's number, so add new levels only at the end.
"""

from typing import NamedTuple

from puzzles.refusal import translatable as _


class Level(NamedTuple):
    """One level of the campaign. Its title, story and moral are in English, to be translated when shown."""

    notation: str
    par: int
    title: str
    story: str
    moral: str = ""  # what the level teaches, shown once it is solved


# fmt: off
LEVELS = (
    Level("3,5 to 5", 1, _("First drop"), _("Press **Fill B**. The tap always fills a jug to the brim."),
          _("Par is the fewest moves that can do it, and earns three stars. Undo is free, so try things.")),
    Level("3,5 to 2", 2, _("First pour"), _("Fill B, then press **B → A**. A pour stops when A is full, so 5 − 3 stays behind. Pouring is taking away."),
          _("A 5 came in and a 3 was poured off. Every solution is a sum like that.")),
    Level("3,5 to 1", 4, _("Twice over"), _("Pour the small jug into the big one twice. That is 6 litres, and only 5 fit: what is left over is your answer."),
          _("2×3 says to fill the 3 twice. Taking away 5 says to pour off one full 5.")),
    Level("2,7 to _,3", 4, _("Down the drain"), _("This time it must be jug B. Use A as a ladle to take 2 away, then empty A and take 2 more.")),
    Level("3,5 to total 6", 3, _("All together"), _("Now the jugs count together. Which jugfuls add up to 6?")),
    Level("6,4,2 from 6,0,0 to 2,2,2 closed", 2, _("Not a drop more"), _("No tap and no drain, so nothing is lost: whatever leaves A is in the other two.")),
    Level("3,5 to 4", 6, _("Die Hard"), _("The bomb in the film of 1995. A 5 poured into the 3 leaves 2. Save those 2 in the small jug, and it has room for only 1 of the next 5."),
          _("Why it works: filling the 5 twice brings in 10. Pouring off a full 3 twice takes away 6. What is left must be 4.")),
    Level("5,7 to _,3", 6, _("The judge"), _("Programming contests set this one. Count in 5s and in 7s until two numbers differ by 3. The larger says which jug to keep filling."),
          _("That works for any two jugs. Count until two numbers differ by the goal. Keep filling the jug that reached the larger, pour it into the other, and empty the other whenever it is full.")),
    Level("3,5 to total 4", 7, _("Die harder"), _("The scale under the bomb weighs both jugs. Work backwards: if the last move fills the 3, what must the 5 hold?")),
    Level("4,9 to 6", 8, _("The long way round"), _("Plan before you pour: how many 9s, less how many 4s, make 6? Fill the 9 when it is empty, and empty the 4 when it is full."),
          _("Each jugful in a sum costs about two moves, so the shortest sum shows the way to par.")),
    Level("8,5,3 from 8,0,0 to 4 closed", 6, _("The abbot's wine"), _("Abbot Albert recorded these vessels in the 1200s. Let the 8 be both tap and drain, and you have met this puzzle before.")),
    Level("8,5,3 from 8,0,0 to 4,4,0 closed", 7, _("Tartaglia's halves"), _("Three centuries on, Tartaglia wanted the wine split in two. Nothing is lost, so measure one half and the rest is the other.")),
    Level("12,8,5 from 12,0,0 to 6,6,0 closed", 7, _("Poisson's calling"), _("The story goes that this puzzle turned young Poisson to mathematics. The 8 into the 5 leaves 3: what does a second round leave?")),
    Level("10,7,3 from 10,0,0 to 5,5,0 closed", 9, _("Sharing the oil"), _("The same idea with a longer road. The 10 is tap and drain: how many 7s, less how many 3s, make 5?")),
    Level("21,127,3 to 100", 5, _("Luchins I"), _("In 1942 the psychologist Luchins tested people with a series of jars. Fill the big one, and ladle out what is too much.")),
    Level("14,163,25 to 99", 5, _("Luchins II"), _("New numbers. Do the sum first: does the big jug, less one of A and two of C, still come out right?")),
    Level("18,43,10 to 5", 5, _("Luchins III"), _("You are getting the knack. Each jugful that you pour off is one subtraction.")),
    Level("9,42,6 to 21", 5, _("Luchins IV"), _("By now your hands know the way. Can you say the sum before you pour?")),
    Level("20,59,4 to 31", 5, _("Luchins V"), _("One more for practice: the big jug, less the others.")),
    Level("23,49,3 to 20", 2, _("Luchins VI"), _("The recipe still works. But look at par: one of these jugs is a decoy.")),
    Level("15,39,3 to 18", 4, _("Luchins VII"), _("Habit hides the short way: that is what Luchins was measuring. Jugs can add as well as take away.")),
    Level("28,76,3 to 25", 2, _("Luchins VIII"), _("Here the old recipe fails, and many of his subjects were stuck. Try the jugs two at a time.")),
    Level("4,6 from 1,0 to 3", 2, _("The odd litre"), _("Both jugs are even and the goal is odd, so the litre that you start with must be in the sum. Do not lose it.")),
    Level("24,13,11,5 from 24,0,0,0 to 8,8,8,0 closed", 6, _("The stolen balsam"), _("Three thieves want equal shares, in a tale that Dudeney traced to Tartaglia. Find two ways to make 8, and the third share makes itself.")),
    Level("7,11 to 2", 14, _("Dudeney's measure"), _("Both directions get there, and only one is par. Count in 7s and in 11s until two numbers differ by 2. Keep filling the jug with the larger number, and pour it into the other."),
          _("Five 7s less three 11s is eight jugfuls. The other way round, four 11s less six 7s, is ten, and takes four more moves.")),
    Level("40,40,5,4 from 40,40,0,0 to _,_,2,2 closed", 9, _("Loyd's milkman"), _("Two customers want two each, and Sam Loyd's milkman has only his cans and their pails. Work backwards: a can that is 3 short of full leaves 2 in a full 5.")),
    Level("10,10,5,4 from 10,10,0,0 to _,_,3,3 closed", 11, _("Dudeney's new puzzle"), _("Three in each small jug, without spilling a drop. A big jug that is nearly full is a measure too: it takes only what it lacks.")),
    Level("19,13,7 from 0,13,7 to 10 closed", 15, _("The empty giant"), _("The biggest jug starts empty, and cannot hold it all. Keep the water going round one way, and watch the remainder step.")),
    Level("19,13,7 from 0,13,7 to 10,10,0 closed", 16, _("Ten and ten"), _("The same jugs, shared exactly. Once one jug holds 10, where is the other 10?")),
    Level("15,16 to 8", 28, _("At the brook"), _("Dudeney's test of patience. Each round shifts the remainder by one litre: is it quicker to count up from 1, or down from 14?")),
    Level("3,5 to 4 tap A", 8, _("The narrow tap"), _("Die Hard again, but the 5 will not fit under the tap. All the water must come in threes: how many, less how many 5s?"),
          _("A twist takes moves away, and often the shortest sum with them. Look for the next shortest.")),
    Level("9,11,15 to _,_,4 tap A", 5, _("Second-hand water"), _("15 − 11 would do it in two moves, if only the 15 fitted. Find another way to fill it.")),
    Level("4,7,14 to _,_,10 tank C", 5, _("The tank"), _("What goes into the tank stays there. Which parts, none of them too big, add up to 10?")),
    Level("5,8,15 to _,_,9 tank C", 11, _("Not a drop over"), _("An 8 and a 1 would do, or three 3s. Count the moves for each before you pour anything in.")),
    Level("2,8,11 to _,1,_ one-way", 7, _("The roundabout"), _("The 2 can add only to the 8, and the 8 only to the 11. Bring 12 round to the 11, and see what will not fit.")),
    Level("7,9,14 to 1 one-way", 11, _("The last round"), _("Only neighbours can measure each other. A 9 passed on into the 7 leaves 2 in the 14, which then has room for only 12.")),
)
# fmt: on


def stars(score: int) -> int:
    """Return the stars, from 1 to 3, that solving a level with this score earns."""
    if score == 100:
        return 3
    return 2 if score >= 70 else 1
