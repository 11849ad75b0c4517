"""The text and puzzles of the lessons. Each gives a method, an example to watch, then puzzles to play."""

from typing import NamedTuple

from puzzles.refusal import translatable as _
from puzzles.teaching.themes import Theme


class Question(NamedTuple):
    """A question of the quiz, which asks whether a puzzle can be solved."""

    puzzle: str
    reason: str  # why it can or cannot, to be translated


class Lesson(NamedTuple):
    """One lesson: a method, a worked example, and puzzles to try the method on, all written like `3,5 to 4`.

    The text describes the solution that `explain` gives for the example.
    """

    name: str  # to be translated, like the text
    text: str
    example: str
    puzzles: tuple[str, ...]  # easiest first; players lose their mark for a puzzle that is removed
    absorbs: Theme | None = None  # a theme that this lesson also teaches, as it has no lesson of its own
    other_way: str = ""  # a longer solution of the example, drawn beside the shortest on a map
    quiz: tuple[Question, ...] = ()  # if there is a quiz, `puzzles` lists those of its puzzles that can be solved

    @property
    def tasks(self) -> tuple[str, ...]:
        """The puzzles that each earn a mark: the quiz's if the lesson has one, or else its puzzles to play."""
        return tuple(question.puzzle for question in self.quiz) or self.puzzles

    @property
    def theme(self) -> Theme | None:
        """The theme of the ranked puzzles that practise this lesson, if there is one."""
        return next((theme for theme in Theme if theme == self.name), self.absorbs)


THE_MAP, POSSIBLE_OR_NOT = _("the map"), _("possible or not")

_LESSONS = (
    Lesson(
        Theme.LADLE,
        _(
            "A full jug is a measure to use again and again. Scoop it into a bigger jug to add, or fill it from one to"
            " take away. When a scoop will not all fit, look at what stays behind: three 3s into the 7 leave 2."
        ),
        "3,7 to 2",
        ("3,8 to 6", "4,7 to 1", "4,13 to 1", "5,11 to 4", "2,11 to 8", "7,12 to 9"),
        absorbs=Theme.OVERFLOW,
    ),
    Lesson(
        THE_MAP,
        _(
            "Each crossing is a position. A move rolls straight on to an edge, where a jug is full or empty, and"
            " bounces like a billiard ball. From the start there are only two ways round, so try both. Here the blue"
            " way takes 8 moves. The gold is shorter, at 6."
        ),
        "3,5 to 4",
        ("4,7 to 2", "6,7 to 3", "5,9 to 7"),
        absorbs=Theme.STEPPING,
        other_way="fill A, pour A B, fill A, pour A B, empty B, pour A B, fill A, pour A B",
    ),
    Lesson(
        Theme.WHICH_WAY_ROUND,
        _(
            "Count up in each jug's size until two numbers differ by the goal: 6, 12, **18** and 7, **14**. The larger"
            " says which jug to keep filling: the 6. Pour it into the 7, and empty the 7 whenever it is full."
        ),
        "6,7 to 4",
        ("9,11 to 4", "7,13 to 5", "7,11 to 5"),
    ),
    Lesson(
        POSSIBLE_OR_NOT,
        _(
            "Two facts rule goals out. Every level is a multiple of the gcd, the biggest number that divides all the"
            " jugs: with a 4 and a 10, levels stay even. And every move leaves a jug full or empty, so they cannot"
            " all end partly filled."
        ),
        "4,10 to 2",
        ("6,9 to total 12", "6,10,15 to 1", "4,7 to 4,1"),
        quiz=(
            Question("6,9 to total 12", _("The gcd of 6 and 9 is 3, and 12 is a multiple of 3.")),
            Question("8,12,20 to 6", _("4 divides every jug, so it divides every level. It does not divide 6.")),
            Question("3,5 to 2,2", _("Every move leaves a jug full or empty, and here neither would be.")),
            Question("6,10,15 to 1", _("Any two of these jugs share a factor, but the gcd of all three is 1.")),
            Question("4,6,9 to 3,5,7", _("The gcd is 1, but no jug would be full or empty. No move ends like that.")),
            Question("4,7 to 4,1", _("The gcd is 1, and A ends full, so the last move can be to fill it.")),
        ),
    ),
    Lesson(
        Theme.DECOY,
        _(
            "A puzzle may give you more jugs than you need. Try the jugs two at a time before you try them all. Here"
            " the 5 and the 7 make 3, and the 13 stays dry."
        ),
        "5,7,13 to 3",
        ("10,13,15 to 7", "4,7,11 to 6", "5,7,12 to 1"),
    ),
    Lesson(
        Theme.DIFFERENCES,
        _(
            "Two jugs of nearly one size are a small measure: 30 − 29 is a 1. Put some water in the 29 and top it up"
            " from a full 30, and the 30 keeps 1 more than that. The other way round takes 1 off. So start near the"
            " goal, and nudge: 12 is 10 + 1 + 1."
        ),
        "10,29,30 to 12",
        ("9,24,26 to 11", "11,16,17 to 13", "9,18,20 to 5"),
    ),
    Lesson(
        Theme.LEFTOVERS,
        _(
            "Ladle each big jug out with the smallest, and keep only what is left. With 9s, the 28 leaves 1, the 22"
            " leaves 4 and the goal leaves 2. So make 2 from 1s and 4s, give or take 9s: 1 − 4 − 4 + 9. That"
            " means one 28 in and two 22s out."
        ),
        "28,22,9 to 11",
        ("6,11,16 to 9", "7,16,24 to 13", "8,23,30 to 5"),
    ),
    Lesson(
        Theme.PARKING,
        _(
            "Split the goal into a remainder and whole jugfuls: 6 is 1 + 5. Make the remainder first, and park it in"
            " the spare jug. The other two are then free, and you add the parts at the end."
        ),
        "5,9,14 to 6",
        ("5,8,13 to 7", "4,7,11 to 9", "4,11,15 to 5"),
    ),
    Lesson(
        Theme.SHARING,
        _(
            "With no tap and no drain, the water always adds up to the same. So take the goal from the total, and make"
            " that amount instead. Here 12 − 2 = 10, so move two 5s out and the 12 is left with 2."
        ),
        "5,11,12 from 0,0,12 to 2 closed",
        ("3,10,15 from 0,0,15 to 9 closed", "3,5,8 from 0,0,8 to 7 closed", "4,7,15 from 0,0,15 to 10 closed"),
    ),
    Lesson(
        Theme.LAST_MOVE_FIRST,
        _(
            "Every move leaves a jug empty or full, so there are only a few ways to finish. Pick one, and ask what the"
            " jugs must hold just before it. Here the last move fills the 7, so the real task is to make 1."
        ),
        "5,6,7 to total 8",
        ("4,5,10 to total 11", "6,7,9 to 8", "3,5,9 to _,2,8"),
    ),
    Lesson(
        Theme.TWO_AMOUNTS,
        _(
            "The water that you pour off to make one amount often makes the other, so look before you empty it. Find a"
            " sum for each, and see whether one adds what the other takes away. Here two 3s come out of the 10 and"
            " leave 4. Saved in the 8, they are the 6."
        ),
        "3,8,10 to _,6,4",
        ("3,9,10 to _,4,6", "7,8,9 to 6,2,_", "9,10,12 to 6,7,_"),
    ),
    Lesson(
        Theme.TAP,
        _(
            "Only one jug fits under the tap, so first try sums that add that jug and take the others away. To add"
            " another jug, fill it from that one, and count the extra moves. Here two 6s fill the 8, and 8 − 3 is"
            " the goal."
        ),
        "3,6,8 to 5 tap B",
        ("7,10,13 to 3 tap A", "7,8,12 to 6 tap C", "6,7,15 to 4 tap B"),
    ),
    Lesson(
        Theme.TANK,
        _(
            "A tank never gives water back, so too much is a dead end. List what the other jugs make quickly: here 3,"
            " 5 and 5 − 3. Then split the goal into the fewest of those parts: 7 is 2 + 5."
        ),
        "3,5,9 to _,_,7 tank C",
        ("5,7,14 to _,_,9 tank C", "3,7,12 to _,_,8 tank C", "4,7,13 to _,_,9 tank C"),
    ),
    Lesson(
        Theme.ONE_WAY,
        _(
            "A jug pours only into the next, so first try sums that take a jug from the one before it. To go against"
            " the arrows, pass the water through the jug in between. Here the 8 reaches the 3 by way of the 10."
        ),
        "3,8,10 to 2 one-way",
        ("11,13,14 to 1 one-way", "10,9,15 to 8 one-way", "5,12,15 to 13 one-way"),
    ),
)

LESSONS = {str(lesson.name): lesson for lesson in _LESSONS}
# Each lesson by its own name, and also by the name of any other theme that it teaches.
TEACHING = LESSONS | {str(lesson.absorbs): lesson for lesson in _LESSONS if lesson.absorbs}
