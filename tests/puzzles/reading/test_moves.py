from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.text.language import languages
from puzzles import notation
from puzzles.reading import moves, parser, tokens
from puzzles.refusal import Refusal
from puzzles.rules import LETTERS, MOVES_BY_NAME, flow, moves_for
from tests.support import oracle


def understood(text, jugs="5,11,8", earlier=None):
    puzzle = notation.read(f"{jugs} to 1")
    try:
        line = (parsed := moves.parse(text)) and moves.resolve(parsed, puzzle, puzzle.start, MOVES_BY_NAME.get(earlier))
    except Refusal:
        return "refused"
    if isinstance(line, moves.Doubt):
        return "refused"
    return "; ".join(map(str, line)) if line else "silence"


# fmt: off
MEANINGS = {
    "fill B": [
        "Fill b!", "fillB", "fill 11", "fill 2", "FILL( 2 )", "fill pot #2", "fill the 11-gallon jug", "refill 11 L",
        "fill the biggest bucket", "fill the large one up", "fill the 2nd jug", "top B off", "top off B", "f b",
        "f 11", "**fill B**", "please fill jug B from the tap", "fill B with water", "ＦＩＬＬ　Ｂ", "把B装满",
        "加满 b", "倒满大壶", "装满11升的水壶", "倒满第二个", "fill B to the top", "fill B to the brim",
        "fill an 11 litre jug", "fill 11-L jug", "fill the eleven litre jug", "fill jug two", "f 2",
        "Fill B completely.", "fill B, thanks",
    ],
    "empty A": [
        "empty a", "DROP(1)", "dump out 5", "drain A", "pour A out", "pour away A", "pour A down the drain", "e a",
        "empty the smallest", "empty A into the sink", "discard the water in A", "倒掉A", "把A里的水倒掉", "A清空",
        "empty the first one", "pour out the 5L", "throw away A", "spill A",
    ],
    "pour C A": [
        "pour c a", "POUR(3,1)", "pour(C, A)", "pour CA", "A里倒入C", "从C里倒入A", "用C把A倒满", "C倒A",
        "pour C, A", "p c a", "p 8 5", "p 3 1", "C->A", "c => a", "C ➡️ A", "8>5", "3 -> 1", "C to A", "pour 8 in 5",
        "pour the water from C into A", "pour into A from C", "move C to A", "fill A from C", "fill up A with C",
        "top A up from C", "dump C into A", "transfer the middle jug to the small", "pour the last into the first",
        "pour jug 3 jug 1", "把C倒进A", "从C倒入A", "用C装满A", "将C中的水倒到A里",
        "pour from 8L to 5L", "pour C-A", "fill A using C", "从C倒水到A",
    ],
    "fill A; pour A B": [
        "fill A; pour A B", "fill A. Pour A into B.", "fill A and then pour it into B", "fill A pour A B",
        "ok fill A and pour into B", "倒满A，然后倒入B", "f a p a b", "1) fill A\n2) pour A B",
        "1. fill A 2. pour A B", "- fill A\n- pour A B",
        "⑴ fill A ⑵ pour A B", "• fill A\n• pour A B", "Step 1: fill A\nStep 2: A -> B",
        "2\nFILL(1)\nPOUR(1,2)", "```\nfill A\npour A B\nsuccess\n```", '["fill A", "pour A B"]',
        "fill A -> pour A B", "first fill A, next pour A to B", "先倒满A，然后A倒入B", "fill A\r\npour A B\r\n",
        "1. fill A    A 5/5 · B 0/11 · C 0/8\n2. pour A B  A 0/5 · B 5/11 · C 0/8",
    ],
    "fill A; fill C": ["fill A and C", "fill A, fill C", "fill 5\nfill 8", "fill 5. fill 8."],
    "pour A B; empty B": ["pour A into B then empty it", "A->B, e b"],
    "refused": [
        "fill B with 5 litres", "fill C, pour it into A, then pour it into B", "fill D", "fill 9", "fill jug 4",
        "fill the 2 litre jug", "pour B", "pour B into", "pour B 11", "B -> Z", "fill A B",
        "pour 2 litres from A to B", "fill A into B", "pour A into B and fill it", "A -> B -> C", "fill A, pour B",
        "倒满Z", "fill 5.5", "empty it and fill A",
        "fill it up", "pour it out", "fill 1¹", "pour 5 1₁", "fill ¹1",
    ],
    "silence": [
        "fill", "empty", "a", "drop it", "tip it out", "put it in", "pour a big one", "fill a jug", "fill A?",
        "e z", "f u", "top 5", "2 > 1", "1 to 3", "I filled A", "don't fill A", "fill A is wrong", "move on",
        "success", "5", "first", "fill me up", "pour one out", "empty can", "p 1", "b c", "好的", "倒霉", "😀", "",
        "fill in a form", "a to z", "F5", "big dump", "a drop", "B empty", "5-8", "5 to 8", "drop 5",
        "first to last", "> fill A", "F1", "drop a like", "drop one", "x > y", "fill in", "move 2", "drop in",
        "pour a cup", "that one",
    ],
}

# From 5,11,8 holding 2,7,4.
IN_A_POSITION = {
    "fill A": [
        "fill the 5 quart pail", "Filled jug #1", "ok so - fill A 💧", "||fill A||", "fill A (5L)", "fill A (5, 7, 4)",
        "fill A: (2,7,4) -> (5,7,4)", "fill A with 3 litres", "fill A until full", "top off A from the tap",
        "fill A\n> empty B", "> empty B\nfill A", "~~empty B~~ fill A", "then you fill the 5", "fill A [A=5, B=7]",
        "再次將五升的水壺裝滿水", "第二步：往A里加满水", "5L满上", "filled jug 1 by adding 3 litres",
        "fill the smaller pot all the way up", "I refill the 5 pint can", "once you have done this, fill A",
        "fill A one final time from the water supply", "step 4: you fill A", "fill the left jug",
        "fill A: 5:7:4", "把河里的水灌进A", "再度裝滿A", "fetch water in the small jug",
        "fill the pot that can hold 5 pints from a tap", "in the next step we fill A (5L - 5, 11L - 7)",
        "fill pot X", "fill the 5lit pot to its full capacity", "Rule 2: fill A from the spigot", "接一桶5升的水",
        "fill J5", "Action 2: replenish the leftmost kettle", "ii. fill A",
        "scoop water with the 5 pint pot", "Answer: we need to fill A", "答：装满A", "fill A: [5/5] [7/11] [4/8]",
        "fill A {5q => 5 | 8q => 4}", "fill A (small pot: 5 pints; big pot: 7 pints)",
        "fill A (5j - 5, 8j - 4)", "fill A. The water in the 11 pint pot is now 7 pints",
    ],
    "empty C": [
        "pour out 4 litres", "dump the 4 litres in C", "empty the 8g on the ground", "throw out the water in C",
        "pour C back into the lake", "倒掉4升水", "把8升桶裡的水全部倒掉",
        "pour the liquid out of the medium size jar", "I dump C", "C桶的水全倒了", "把C倒了吧",
        "remove the water from the 8 pint pot", "toss 4 litres", "empty the one with 4 litres", "empty jug III",
    ],
    "pour B A": [
        "pour 3 litres from B into A", "pour B into A until A is full", "pour B into A, leaving 4", "pour 11g into 5g",
        "use the 11 litre tank to fill the 5", "fill A with milk from B", "top off A with B", "A <- B",
        "pour B into A (now has 5 in it)", "from B pour enough to fill A", "pour B (7L) into A (5L)",
        "a) pour as much of B as fits into A, which already has 2 litres", "将B中的水，倒入A",
        "往A里倒B", "向A倒入B的水", "B往A裡面倒", "B倒满A", "B里的倒入A", "步骤3：11往5里倒，倒满为止，B中还剩4升",
        "从容积是11升的桶中倒3升水到容积是5升的桶中", "from the 11 pint can, top up the 5 pint can",
        "pour from B to fill A", "pour B into A to fill", "fill A, using what is left in B", "moved B to A",
        "fill A from the contents of B", "pour B into A until B runs out or A is full", "pour B in A and make it full",
        "slowly pour B into A, all the water that fits", "B倒入A，直到B空或者A满为止", "从B倒水装满A",
        "from B we pour into A", "pour B over A", "pour another 3 litres from B to fill A the rest of the way",
        "B倒入A，使得B中留有4升", "pour B into A -> A (5), B (4)", "fill the rest of A with B",
        "take out 3 pints from B into A", "pour B into A until the latter is full", "B倒入A至其满",
        "B倒入A（倒出3升）", "pour B into A. You're left with 4 pints in B (5p - 5)",
        "pour the 7 litres in B into A until it is full", "pour B A, leaving us 4",
        "fill A to the brim with water from B",
        "pour B into A. Since A already had 2 pints, it takes 3", "### 4. pour B into A",
        "fill A (which already has 2 pints) from B", "pour from B and fill A", "B倒入A，这样A和C里各有5升和4升",
    ],
    "pour A C": [
        "pour the remaining 2 litres into the 8 litre jug", "pour the 2 into the 8", "pour 2L into 8L",
        "pour A into C until A is empty",
        "將剩下的兩升水倒入C",
    ],
    "fill B; pour B A": [
        "fill B and empty the water into the 5 litre jug", "fill B, dump into A", "fill 11g and pour into 5g",
        "fill B and use it to fill A", "fill B and top A off with it", "fill B, pour 3 litres into A", "B装满，倒进A",
        "fill B and pour enough to fill A (3 litres)", "fill B, then use the water to top up A",
    ],
    "empty B; pour A B": ["empty B and pour in the two litres", "empty B and fill these 2 litres into that"],
    "pour B A; empty A; pour B A; empty A": ["pour B into A and empty A, twice", "B倒入A，清空A，两次",
                                             "B -> A, empty A x2"],
    "fill A; pour B C": ["fill A, using B to fill C", "fill A, from B fill C"],
    "fill A; empty B": ["A倒满 B清空", "把A装满，再把B倒掉"],
    "fill B; fill A": ["fill up B and fill up A", "fill B, fill up A at the tap", "倒满B，倒满A", "B装满，A装满"],
    "empty A; pour C A": ["empty A, then pour C into the empty jug", "empty A and pour C's water in"],
    "pour B A; pour A C": ["fill A from B and pour it into C", "pour J11 into J5 and J5 into J8"],
    "pour B A; empty B": ["pour B into A and dump the rest"],
    "refused": [
        # Where from?
        "fill the rest of A", "dump the rest", "empty into B", "dump in B",
        "top off A", "fill B and top up A", "B装满，倒满A", "fill B, dump the water in A",
        "fill B and fill up A", "fill B and fill A to capacity",
        "往A里倒水", "pour the rest into A", "pour 3 litres into A",
        "pour B C, dump the rest in A", "fill B and fill A with the water",
        # An amount is not the jug of that size or number.
        "pour 5 litres into the 11 litre jug", "pour 5L into B", "pour out 5 gallons", "pour out 8L", "fill 5 litres",
        "把5升水倒入B", "倒掉8升水", "pour 2 into C", "pour out 2",
        # Not what the move would do.
        "pour 2 litres from B into A", "pour B into A, leaving 5", "pour A into C until C is full", "fill A (11L)",
        "empty 3 litres from B", "fill A (5, 4, 4)", "pour out B leaving 2", "从B倒2升水到A", "fill A halfway",
        "fill the big 5 litre jug", "pour B into A until C is full or B is empty", "fill A: 5:4:4",
        "fill A: [5/5] [4/11] [4/8]", "fill A {5q => 5 | 8q => 9}",
        "fill A. The water in B is now 9 litres", "pour B into A. A is now 2 pints",
        "fill A (which already has 3 litres) from B", "fill A twice",
        # Not a remark, but half of another move.
        "fill A, then the 8 litre jug", "fill A, with the 3 litres that B has", "pour B into A, C is next",
        "fill the 2 litres in the 5 litre jug",
    ],
    "silence": [
        "drop a", "drop b", "tip 5", "throw a 8", "add 5 to 8", "10 -> 20", "x -> y", "fill u up", "fill A ❌",
        "pour a glass of milk", "empty a water bottle", "A is full", "(2, 7, 4)", "filled 40",
        ">>> hm\nfill A", "> pour A B", "should I fill A", "fill A or B", "fill the tank",
        "pour 1 out", "filled 2", "transfer 50", "fill in a", "加入5", "我倒了", "装满了", "A是空的",
        "right -> left", "first -> second", "move left to right", "moved from 11 to 5", "I fill 5", "you fill A",
        "fill mid", "B倒了", "fill 5 when you can", "装满A或B", "pour A into B and back",
        "fill first", "empty last", "fill 5 more", "put 5 out", "move the first one out", "take 11 to 5",
    ],
}
# fmt: on


@pytest.mark.parametrize("meaning", MEANINGS)
def test_moves_as_people_type_them(meaning):
    assert {text: got for text in MEANINGS[meaning] if (got := understood(text)) != meaning} == {}


@pytest.mark.parametrize("meaning", IN_A_POSITION)
def test_what_is_said_of_the_water_must_fit_the_position(meaning):
    jugs = "5,11,8 from 2,7,4"
    assert {text: got for text in IN_A_POSITION[meaning] if (got := understood(text, jugs)) != meaning} == {}


def test_a_number_is_a_capacity_before_it_is_a_position_and_two_fits_are_asked_about():
    assert understood("fill J2", "2,5") == "refused"
    assert understood("fill 2", "2,5") == "fill A"
    assert understood("fill jug 2", "2,5") == understood("FILL(2)", "2,5") == "fill B"
    assert understood("fill 5", "5,5") == understood("fill big", "5,5") == "refused"


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("empty the full one", "empty B"),
        ("fill the empty one", "fill C"),
        ("empty the last one", "empty C"),
        ("pour the full one into the empty one", "pour B C"),
        ("empty the remaining one", "silence"),
        ("empty the one", "silence"),
        ("pour the last one litre into C", "pour A C"),
        ("pour the one remaining litre into C", "pour A C"),
    ],
)
def test_one_is_an_amount_only_with_a_unit(text, meaning):
    assert understood(text, "4,7,9 from 1,7,0") == meaning


def test_middle_is_a_place_beside_a_place_and_a_size_beside_a_size_and_alone_must_be_both():
    assert understood("pour left into middle") == understood("左边的倒入中间的") == "pour A B"
    assert understood("pour the small jug into the middle one") == understood("pour A into the medium") == "pour A C"
    assert understood("fill the middle jug") == understood("把A倒入中间的桶") == "refused"
    assert understood("fill the middle jug", "5,8,11") == "fill B"


def test_a_number_beside_a_jugs_position_may_be_one_too():
    assert understood("fill jug 2 and 3", "3,5,8") == understood("pour jug 2 into 3", "3,5,8 from 0,5,0") == "refused"
    assert understood("pour jug 2 into 8", "3,5,8 from 0,5,0") == "pour B C"
    assert understood("fill jug 2 and 3") == "fill B; fill C"


@pytest.mark.parametrize(
    ("levels", "earlier", "text", "meaning"),
    [
        ("2,3,0", None, "empty A and B into C", "pour A C; pour B C"),
        ("2,3,0", None, "pour the second largest", "silence"),
        ("0,11,0", "fill B", "fill the 5 with that water", "refused"),
        ("0,11,0", "fill B", "fill A with its contents", "refused"),
        ("0,11,0", "fill B", "把B的水倒出来装满A", "pour B A"),
        ("0,0,5", None, "fill A with the 5 remaining litres", "refused"),
        ("0,0,5", None, "fill A with the last 5 litres", "refused"),
        ("2,11,4", "fill B", "pour it into the small one", "pour B A"),
        ("2,11,4", "fill B", "倒入A", "pour B A"),
        ("2,11,4", "fill B", "pour 3 litres into A", "pour B A"),
        ("2,11,4", "fill B", "empty it", "empty B"),
        ("0,7,4", "empty A", "pour C into it", "pour C A"),
        ("0,7,4", "empty A", "pour it into B", "refused"),
        ("0,7,4", "pour A B", "pour it into C", "pour B C"),
        ("5,6,4", "pour B A", "pour it into C", "refused"),
        ("5,6,4", "pour B A", "pour the rest into C", "pour B C"),
        ("5,6,4", "pour B A", "empty it", "refused"),
        ("0,7,0", None, "pour into the 5", "pour B A"),
        ("0,7,0", None, "pour 5 into A", "pour B A"),
        ("0,11,0", "fill B", "put it in the 5 litre jug", "pour B A"),
        ("0,11,0", "fill B", "move to 5", "silence"),
        ("0,11,0", "fill B", "move to the small one", "silence"),
        ("0,11,0", "fill B", "put it in the small one", "pour B A"),
        ("0,11,0", "fill B", "put it in the first one", "silence"),
        ("5,6,0", "pour B A", "empty in B", "refused"),
        ("0,11,0", "fill B", "加入5", "silence"),
        ("0,7,0", None, "put 5 litres into A", "silence"),
        ("2,7,0", None, "pour into the 8", "refused"),
        ("1,2,8", None, "pour 2 into A", "pour B A"),
        ("3,0,7", None, "pour 2 into A", "refused"),
    ],
)
def test_a_move_follows_from_the_one_before_or_from_where_the_water_is(levels, earlier, text, meaning):
    assert understood(text, f"5,11,8 from {levels}", earlier) == meaning


def answer(text, puzzle, earlier):
    """The moves made, or after a `?` those that are offered."""
    puzzle = notation.read(puzzle)
    meant = moves.resolve(moves.parse(text), puzzle, puzzle.start, MOVES_BY_NAME.get(earlier))
    if isinstance(meant, moves.Doubt):
        return "? " + "; ".join(map(str, meant.choices))
    return "; ".join(map(str, meant)) if meant else "silence"


@pytest.mark.parametrize(
    ("jugs", "earlier", "text", "expected"),
    [
        ("3,5 from 0,5", "fill B", "pour it into the other one", "pour B A"),
        ("3,5,8 from 0,5,0", "fill B", "pour it into the other one", "? pour B A; pour B C"),
        ("3,5 from 3,0", "fill A", "pour it out", "empty A"),
        ("3,5 from 3,2", "pour B A", "pour it out", "? empty A; empty B"),
        ("3,5 from 3,2", "pour B A", "pour the rest away", "empty B"),
        ("3,5 from 0,2", "empty A", "refill it", "fill A"),
        ("3,5 from 0,2", "empty A", "fill it back up", "fill A"),
        ("3,5 from 0,3", "pour A B", "refill it", "? fill A; fill B"),
        ("3,5 from 0,2", "empty A", "pour the rest in", "pour B A"),
        ("3,5,8 from 0,2,1", "empty A", "pour the rest in", "? pour B A; pour B C; pour C A; pour C B"),
        ("3,5 from 0,2", "empty A", "empty the rest in it", "? empty B"),
        ("3,5 from 0,5", "fill B", "tip it into A", "pour B A"),
        ("3,5 from 0,5", "fill B", "add water to A", "silence"),
        ("3,5,8 from 0,2,1", None, "tip it into A", "? pour B A; pour C A"),
        ("3,5 from 3,2", "pour B A", "Empty the 3L jar and refill from the 5L jar", "empty A; pour B A"),
        ("4,9 from 4,8", "fill A", "pour the missing 1L into the 9L jar", "pour A B"),
    ],
)
def test_a_jug_that_goes_unnamed_is_the_one_that_play_points_to_or_is_asked_about(jugs, earlier, text, expected):
    assert answer(text, f"{jugs} to 1", earlier) == expected


@pytest.mark.parametrize("text", ["spill it", "discard it", "throw it away", "dump the rest", "把它倒掉"])
def test_words_that_name_no_jug_and_are_not_the_games_own_only_ask(text):
    assert answer(text, "3,5 from 0,5 to 1", "fill B") == "? empty B"


def test_no_move_is_offered_that_goes_against_the_direction_said():
    rng = Random(8)
    for _ in range(200):
        puzzle = oracle.random_puzzle(rng)
        if len(puzzle.capacities) == 1:
            continue
        jug = rng.randrange(len(puzzle.capacities))
        into = moves.fitting(f"slosh some into {LETTERS[jug]}", puzzle, puzzle.start)
        out_of = moves.fitting(f"slosh some from {LETTERS[jug]}", puzzle, puzzle.start)
        assert jug not in [move.source for move in into]
        assert jug not in [move.target for move in out_of]


def test_an_amount_that_is_also_a_jugs_size_offers_that_jug_and_the_one_that_could_give_it():
    puzzle = notation.read("3,5,8 from 2,3,0 to 4")
    for text, offered in [("pour 3 litres into C", "pour B C; pour A C"), ("倒掉3升水", "empty B; empty A")]:
        doubt = moves.resolve(moves.parse(text), puzzle, puzzle.start)
        assert "; ".join(map(str, doubt.choices)) == offered


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("slosh the 11 over to the 5", "pour B A"),
        ("slosh the 11 and the 5", "pour B A; pour A B"),
        ("now the 5 takes some from the 11", "pour B A"),
        ("pour whatever into the 8", "pour A C; pour B C"),
        ("随便倒入C", "pour A C; pour B C"),
        ("pour B somewhere", "pour B A; pour B C; pour A B; pour C B"),
        ("fill the middle one", "fill B; fill C"),
        ("dump whichever", "empty A; empty B; empty C"),
        ("把大桶弄满", "fill B"),
    ],
)
def test_what_cannot_be_read_is_offered_the_legal_moves_that_fit_it(text, offered):
    puzzle = notation.read("5,11,8 from 2,7,4 to 1")
    assert "; ".join(map(str, moves.fitting(text, puzzle, puzzle.start))) == offered


def test_every_move_reads_back_in_each_language_and_in_short_form():
    for move in moves_for(6, closed=False):
        short = f"{move.verb[0]} {str(move).split(maxsplit=1)[1].lower()}"
        for text in (short, *(moves.write(move, language) for language in languages().values())):
            assert understood(f"{text} {text}", "2,3,4,5,6,7") == f"{move}; {move}"


def test_any_line_of_moves_reads_back_in_each_language():
    rng = Random(2)
    for _ in range(300):
        line, language = rng.choices(moves_for(6, closed=False), k=4), rng.choice([*languages().values()])
        text = rng.choice([" ", ", ", "\n"]).join(moves.write(move, language) for move in line)
        assert understood(text, "2,3,4,5,6,7") == "; ".join(map(str, line)), text


def test_an_amount_is_accepted_just_when_the_move_would_shift_it():
    rng = Random(5)
    for _ in range(400):
        puzzle = oracle.random_puzzle(rng)
        if pours := [move for move in puzzle.moves if move.verb == "pour"]:
            move = rng.choice(pours)
            amount = max(0, flow(move, puzzle.start, puzzle.capacities) + rng.choice([-1, 0, 0, 1]))
            source, target = move
            true = amount == min(puzzle.start[source], puzzle.capacities[target] - puzzle.start[target])
            form = rng.choice(["pour {n} litres from {x} into {y}", "从{x}倒{n}升水到{y}"])
            jugs = notation.write(puzzle).partition(" to ")[0]
            text = form.format(n=amount, x=LETTERS[source], y=LETTERS[target])
            assert understood(text, jugs) == (str(move) if true else "refused")


@pytest.mark.parametrize("name", ["B", "b", "B (0/11)", "B (7/11)", "B 7/11", "11", "jug 2", "the big one", "11升的桶"])
def test_an_option_names_a_jug_in_any_way_and_by_its_label(name):
    assert moves.find_jug(name, (5, 11, 8)) == 1


@pytest.mark.parametrize("name", ["", "it", "the other one", "fill A", "Z", "A B"])
def test_an_option_that_names_no_one_jug_is_refused(name):
    with pytest.raises(Refusal):
        moves.find_jug(name, (5, 11, 8))


WORDS = [*sorted(moves.GRAMMAR.words), "5", "11", "2", "0"]
PIECES = (
    "fill empty pour top up out into from with it the rest other jug litres 5 11 2 a B c -> , ( ) 倒 入 满 从 升 水"
)


@settings(max_examples=1000, derandomize=True, database=None, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split()) | st.characters(), max_size=9), st.sampled_from([" ", ""]))
def test_any_text_is_legal_moves_a_refusal_or_silence(words, glue):
    legal = {str(move) for move in moves_for(3, closed=False)}
    assert set(understood(glue.join(words), "5,11,8 from 2,7,4").split("; ")) <= legal | {"refused", "silence"}


def test_a_move_with_a_word_changed_is_legal_moves_a_refusal_or_silence():
    rng, legal = Random(4), {str(move) for move in moves_for(3, closed=False)}
    examples = [text for texts in (*MEANINGS.values(), *IN_A_POSITION.values()) for text in texts]
    for _ in range(5000):
        words = [token.text for token in tokens.scan(rng.choice(examples), moves.GRAMMAR)]
        at = rng.randint(0, len(words))
        words[at : at + rng.randint(0, 1)] = rng.choices(rng.choice([WORDS, PIECES.split()]), k=rng.randint(0, 2))
        assert set(understood(" ".join(words), "5,11,8 from 2,7,4").split("; ")) <= legal | {"refused", "silence"}


def test_the_work_for_each_word_is_bounded_whatever_the_text(monkeypatch):
    widths, advance = [], parser.advance
    monkeypatch.setattr(parser, "advance", lambda alive, word: widths.append(len(alive)) or advance(alive, word))
    rng = Random(6)
    units = ["fill A, ", "a ", "1,", "(", "A->", "1.", "f ", "fill A and ", "A倒满", "5倒", "fill A (1,", "\n"]
    for unit in units + [" ".join(rng.choices(PIECES.split(), k=3)) + " " for _ in range(30)]:
        widths.clear()
        understood(text := "fill A " + unit * (1000 // len(unit)))
        assert len(widths) <= 2 * (len(text) + 1)
        assert max(widths) < 500
