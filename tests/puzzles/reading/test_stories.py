from random import Random

import pytest

from puzzles import notation
from puzzles.reading import lists, offers, parser, puzzle_text, statements, stories
from puzzles.reading.statements import Question
from puzzles.rules import Puzzle
from puzzles.search import feasibility
from puzzles.search.solver import Solver
from tests.support import oracle

# fmt: off
TOLD = {
    "4,7 to 2": [
        "4,7 get 2", "4 and 7 litre jugs to make 2", "measure 2 pints with 4 and 7 pint pots", "make 2 from 4,7",
        "2 litres using a 4 and a 7 litre can", "jugs: 4, 7\ngoal: 2", "A=4, B=7, target=2",
        "I own a 4-gallon pail and a 7-gallon pail, both unmarked. How do I get exactly 2 gallons?",
        "There are two empty jars.\nOne holds four quarts and the other seven quarts.\nFetch two quarts from the well.",
        "1. Take 2 jugs, a 4L one and a 7L one.\n2. Measure 2L.",
        "4升和7升，得到2升", "用四升和七升的桶量出兩升水", "有2个空水壶，容积分别为4升和7升，怎样从池塘里取得2升的水？",
        "4 qt & 7 qt -> 2 qt", "x = 4, y = 7, z = 2", "get 2 cups using a 4 cup and a 7 cup",
        "a pot capable of holding 4 pints, the other one holds 7 pints; fill either of them with 2 pints",
        "4 and 7 litre jugs; end with one jug containing 2 litres",
        "Two tins. One is 4 pints and the other is 7 pints. Get 2.", "use 4 and 7 cup pots to get 2 cups",
    ],
    "4,7 to _,2": [
        "4 and 7 litre jugs: get 2 litres into the 7 litre jug", "jug A holds 4, jug B holds 7, leave 2 in B",
        "with 4L and 7L cups, fill the bigger one with 2L", "用4升和7升的桶，在7升的桶里得到2升",
        "4 and 7 litre jugs. Fill the 7 litre jug with 2 litres.", "4L and 7L jugs: the larger one must contain 2L",
        "4 and 7 litre jugs. I want the 7 litre jug holding 2 litres.",
    ],
    "300,500 to 200": [
        "I have a 300 ml cup and a 500 ml cup. Measure two hundred ml.",
        "three hundred and five hundred ml cups, get 2 hundred ml",
    ],
    "2000,175 to 1250": ["Two thousand ml and a hundred and seventy-five ml jugs. Get twelve hundred and fifty ml."],
    "1500,24 to 1012": ["one thousand five hundred ml and two dozen ml jugs; get a thousand and twelve ml"],
    "4,7 to total 9": ["4 and 7 litre jugs, get 9 in total", "4,7 make a total of 9",
                       "4 and 7 litre jugs, get 9 across the two jugs", "4升和7升的桶，加起来得到9升"],
    "14,9,5 from 14,0,0 to 7 closed": ["a full 14 litre jug, a 9 litre jug and a 5 litre jug: get 7 litres"],
    "12,9,5,3 from 12,0,0,0 to 4,4,4,0 closed": ["12, 9, 5 and 3 pint pots, the first full: split in 3 equal parts"],
    "4,7 to 4,4": ["4 and 7 litre jugs, get 4 in A and B", "4,7: leave 4 in the first and second jugs",
                   "4 and 7 litre jugs, get 4 litres in A and another 4 litres in B"],
    "7,7,4 to 2": ["two 7 litre jugs and an empty four litre jug, get 2"],
    "7,4,4 to 2": ["one jug of 7 litres and two of 4 litres, get 2", "a 7 pint pot and two of 4 pints, get 2"],
    "4,7 from 1,0 to 2": ["jugs 4,7 starting with 1,0, goal 2", "a 4L jug holding 1L, a 7L jug and a tap: get 2L"],
    "14,9,5 from 14,0,0 to 7,7,0 closed": [
        "A 14 litre cask full of cider, and two empty jugs of 9 and 5 litres. Split it equally.",
        "Divide 14 litres into 7 and 7 using 14, 9 and 5 litre jugs",
        "jugs of 14, 9 and 5; the largest is full and the other two are empty; share it in half",
        "capacities 14,9,5 start 14,0,0 goal 7,7,0 no tap", "一個14斤的桶裝滿了油，還有9斤和5斤的空桶，怎樣平分？",
    ],
}
# Never solved unasked, and the first reading offered is the one meant.
ASKED = {
    "4,7 to 2": [
        "Crossing a desert, Uma finds a 4 pint gourd and a 7 pint gourd. Her camel drinks exactly 2 pints. What now?",
        "4 and 7 litre jugs, get 2 in 6 moves", "4k and 7k, get 2k", "three jugs, 4 and 7 litres, get 2",
        "4 and 7 litre jugs. Get 2 litres using only the 7 litre jug", "4 and 7 litre jugs, no tap, get 2",
        "厨房里有4斤(1斤=500克)和7斤的两个瓢，妈妈想要2斤米", "4 and 7 litre jugs, get 2, then get 5",
        "two jars, a small one (4 oz) and a big one (7 oz). Measure 2 oz.",
    ],
    "4,7 to _,2": [
        "A green pot takes 4 pints and a white pot takes 7 pints. Leave 2 pints in the white pot.",
        "With a 4 litre flask and a 7 litre pail, get 2 litres into the pail.", "用4升的瓶和7升的桶，使桶里有2升水",
        "Jug X holds 4 litres and jug Y holds 7 litres. Get 2 litres in Y.",
    ],
    "4,7 to 2,2": [
        *(f"4 and 7 litre jugs. Get 2 litres {where}." for where in ("in each jug", "in every jug", "in both", "each")),
        "4 and 7 litre jugs. Each jug must have 2 litres.", "用4升和7升的桶，使两个桶各有2升水",
        "用4升和7升的桶，每个桶里各得到2升",
    ],
    "4,7 to 4,4": ["4 and 7 litre jugs. Get 4 litres in each jug."],
    "4,7,9 to 2,2,2": ["4, 7 and 9 litre jugs. Get 2 litres in each jug."],
    "9,9,5,4 from 9,9,0,0 to _,_,2,2 closed": ["Two full 9 pint cans, and 5 and 4 pint pails. Get 2 in each pail."],
    "4,7,9 to 2,2,_": ["4, 7 and 9 litre jugs. Get 2 litres in two jugs."],
    "4,7 to total 10": ["4 and 7 litre jugs, get 10", "用4升和7升的桶打回10升水"],
    "4,7 to 0,2": [
        "The jugs hold 4 and 7 units, and we are done on seeing (0, 2).", "4 and 7 litre jugs, get 2 in B with A empty",
    ],
    "4,7 to 0,5": ["4 and 7 litre jugs. Get 5 litres in one and leave the other empty."],
    "4,7 from 4,7 to 2": ["a 4 pint pot and a 7 pint pot, both full. Get 2.", "4L and 7L jugs. Both are full. Get 2L."],
    "7,11 to 2 tap A": ["7 and 11 litre jugs. Measure 2 litres. You can only fill the small jug."],
    "4,6 to 3": ["A gardener owns a 4 litre can and a 6 litre can, and wants 3 litres."],
    "9,4 from 9,0 to 5 closed": ["a full 9 litre jug and a 4 litre jug, get 5"],
    "12,7,5 from 12,0,0 to 6,6,0 closed": [
        "Two brothers inherit a crock containing 12 pints of mead. They also own 2 empty crocks, of 7 and 5 pints. "
        "Each must get 6 pints.", "一坛12斤的酒，只有7斤和5斤的两个空葫芦，两人想平分",
        "A full 12 pint jug, and 7 and 5 pint jugs. Divide it so that two are each holding 6 pints. Find one.",
    ],
    "12,7,5 from 12,0,0 to 6 closed": [
        "Get 6 litres from a 12 litre jug using 7 and 5 litre jugs", "有12升水的桶，7升和5升的空桶，量出6升",
        "A 12 litre jug of water, and empty 7 and 5 litre jugs. Get 6 litres.",
    ],
    "12,7,5 from 12,0,0 to 9,3,0 closed": ["A full 12 litre jug, and jugs of 7 and 5. Split it into 9 and 3."],
    "21,11,8,5 from 21,0,0,0 to 7,7,7,0 closed": ["Three monks share 21 pints of ale with 21, 11, 8 and 5 pint pots"],
    "7,7,4 to 2": [
        "2 7 litre jugs and a 4 litre jug, get 2", "two jugs of 7 litres and one of 4 litres, get 2",
        "two pails holding 7 pints, another holding 4. Get 2.", "2 jugs of 7 litres and 1 of 4 litres, get 2",
        "two 7 litre and one 4 litre jugs, get 2", "两个7升和一个4升的桶，量出2升",
    ],
    "9,11,15 to 4 tap A": [
        "9, 11 and 15 litre jugs. Get 4. Only the 9 litre jug fits under the tap.",
        "有9升、11升和15升的桶，只有9升的桶能接水，量出4升",
    ],
    "2,9,13 to _,_,8 tank C": ["Jugs of 2, 9 and 13 litres. Get 8 into the 13 litre one, which cannot be emptied."],
    "2,8,11 to 1 one-way": ["Jugs of 2, 8 and 11 litres stand in a ring, and each pours into the next. Get 1 litre."],
}
CAUSES = {
    "jugs and then a goal": ["I need 2 jugs, 4 and 7 litres", "jugs of 12, 7 and 4 litres", "measure 2 litres"],
    "different units": ["a 4 pint jug and a 7 litre jug, measure 2 litres"],
    "least water": ["4 and 7 litre jugs, get 2 with as little water as you can", "4升和7升的桶量出2升，怎样最省水"],
    "no limit on moves": ["4 and 7 litre jugs, get 2 in 6 moves"],
    "no rule like `never fill the big one`": ["4 and 7 litre jugs, get 2, and never fill the big one"],
    "no rule like": ["4 and 7 litre jugs, one of which leaks. Get 2.", "4 and 7 litre jugs, get at least 2"],
    "not a whole number": [
        "1,500 ml and 700 ml jugs, get 100 ml", "4.5 and 7 litre jugs, get 2", "4 and 7 litre jugs, get -2",
        "4 and 7 litre jugs, get two and a half litres",
    ],
    "not sure": [
        "4 and 7 litre jugs, both full, get 2", "4 and 7 jugs, get 2 in each",
        "jug B holds 7, jug A holds 4, get 2 in B",
        "a 7L jug, a 7L jug and a 4L jug, get 2", "4 and 7 litre jugs. The 7 litre jug holds 3 litres. Get 2.",
        "4 and 7 minute hourglasses, measure 9 minutes", "4 and 7 litre jugs, get 2 in A or B",
        "4 and 7 litre jugs and a spare bucket, get 9", "a half full 14L jug, a 9L jug and a 5L jug, get 2",
        "a full 14L jug, a 9L jug and a 5L jug, which you may refill: get 7L", "a full 14, 9 and 5 litre jugs, get 7",
        "14, 9 and 5 litre jugs, get 7 in B and the others are empty", "4 and 7 litre jugs, get 2, the big one is full",
        "4 and 7 litre jugs, get 2 in a", "4 AND 7 LITRE JUGS, GET 2 IN A JUG", "用4升和7升的桶量出2升，不准倒空大桶",
        "Jugs of 8 and 5 litres with 2 and 3 litres of water. Get 4 litres.",
        "有8升和5升的桶，分别装2升和3升水，量出4升",
        "Jugs of 8 and 5 litres. The first is 2 litres full. Get 4 litres.", "用3升和5升的桶，A要2升水",
        "Measure 6 litres with:\n1. 4 and 11 litre jugs\n2. 5 and 13 litre jugs", "3,5,8 to 2 (A)", "3,5,8 to 4 A tap",
        "Jugs of 3, 5 and 7 litres. Can you measure 1, 2 and 4 litres?", "Question 7, 3 and 5 litre jugs, get 4 litres",
        "一个7升的桶和一个4升的桶装满水，还有一个10升的空桶，量出2升", "a 7L jug and a 4L jug full of milk: get 1L",
        "Jugs of 8 and 5 litres. One holds 2 litres. Get 4 litres.", "有8升和5升的桶，一个装2升，量出4升",
        "An 8 litre jug and a 5 litre jug, with 2 litres and 3 litres of water. Get 4 litres.",
        "4 and 7 litre jugs, get 2" + ", and" * 300 + " never fill A",
    ],
}
# fmt: on


def meaning(text):
    (line,) = puzzle_text.read(text)
    return line.meaning


def outcome(text):
    found = meaning(text)
    if isinstance(found, Puzzle):
        return notation.write(found)
    return str(found.cause if isinstance(found, Question) else found)


def offered(text):
    return offers.choose(meaning(text), feasibility.CHAT_WORK_LIMIT)


@pytest.mark.parametrize("written", TOLD)
def test_a_puzzle_can_be_told_in_words(written):
    assert {text: got for text in TOLD[written] if (got := outcome(text)) != written} == {}
    assert [text for text in TOLD[written] if not puzzle_text.resembles_puzzles(text)] == []
    assert [text for text in TOLD[written] if len(lists.entries(text)) > 1] == []


@pytest.mark.parametrize("written", ASKED)
def test_words_that_are_not_all_accounted_for_are_asked_about(written):
    assert {text: got for text in ASKED[written] if (got := notation.write(offered(text)[0])) != written} == {}


@pytest.mark.parametrize("cause", CAUSES)
def test_the_reason_for_not_solving_is_named(cause):
    assert {text: got for text in CAUSES[cause] if cause not in (got := outcome(text))} == {}


def test_a_word_that_is_not_known_is_never_skipped():
    for texts in TOLD.values():
        for words in (text.split(" ") for text in texts):
            for place in range(len(words) + 1):
                text = " ".join([*words[:place], "upturned", *words[place:]])
                assert not all(isinstance(line.meaning, Puzzle) for line in puzzle_text.read(text)), text


def test_at_most_four_readings_are_offered_and_only_a_literal_one_may_be_impossible():
    rng = Random(9)
    for _ in range(60):
        text = "Ivo saw {} pints, {} pints, {} pints and then {} pints".format(*rng.sample(range(2, 13), 4))
        readings = offered(text)
        assert 1 <= len(set(readings)) == len(readings) <= 4
        assert len(readings) == 1 or all(oracle.solve(puzzle) for puzzle in readings), text


def test_readings_past_the_size_limit_are_not_searched(monkeypatch):
    searched = []
    monkeypatch.setattr(Solver, "solve", lambda solver, puzzle, spell: searched.append(feasibility.work(puzzle)))
    assert offered("Ivo saw 199 pints, 198 pints, 197 pints, 31 pints and 2 pints")
    assert 0 < sum(searched) <= feasibility.CHAT_WORK_LIMIT


def test_any_words_give_a_refusal_or_puzzles_that_the_notation_allows():
    rng, words = Random(8), sorted(stories.GRAMMAR.words) + [*"012358_,l", "9999999", "jug"] * 20
    examples = [text for texts in (*TOLD.values(), *ASKED.values(), *CAUSES.values()) for text in texts]
    for _ in range(1000):
        told = [token.text for token in stories.Story(rng.choice(examples)).words]
        for _ in range(rng.randint(1, 3)):
            at = rng.randint(0, len(told))
            told[at : at + rng.randint(0, 1)] = rng.choices(words, k=rng.randint(0, 2))
        found = statements.meaning_of(" ".join(told))
        puzzles = [found] if isinstance(found, Puzzle) else getattr(found, "readings", [])
        assert [notation.read(notation.write(puzzle)) for puzzle in puzzles] == puzzles


@pytest.mark.parametrize(
    "title",
    ["25 or 6 to 4", "2 become 1", "99 bottles of beer", "1, 2 step", "get lucky", "one two three four", "blink 182",
     "2 pints of lager and 1 packet of crisps", "5, 6, 7, 8 by Steps", "七里香", "3 doors down 2002"],
)  # fmt: skip
def test_a_song_title_does_not_resemble_a_puzzle(title):
    assert not puzzle_text.resembles_puzzles(title)


def test_jugs_and_three_measures_resemble_a_puzzle_though_no_goal_is_understood():
    assert puzzle_text.resembles_puzzles("With a 4 pint pot and a 7 pint pot, Uma hopes for 2 pints")


def test_no_number_in_a_story_is_dropped_or_invented():
    rng, words, accepted = Random(7), sorted(stories.GRAMMAR.words), 0
    for _ in range(1000):
        numbers = rng.sample(range(11, 90), rng.randint(3, 5))
        goal = min(numbers)
        sizes = [number for number in numbers if number != goal]
        jugs = rng.choice([" and ".join(map(str, sizes)) + " litre jugs", ", ".join(f"a {n}L jug" for n in sizes)])
        parts = [jugs, f"measure {goal} litres"]
        rng.shuffle(parts)
        told = ". ".join(parts).split()
        for _ in range(noise := rng.randint(0, 2)):
            told.insert(rng.randint(0, len(told)), rng.choice(words))
        puzzle = statements.meaning_of(" ".join(told))
        if not isinstance(puzzle, Puzzle):
            assert noise, told
        else:
            accepted += 1
            if not {"one", "two", "一", "两"} & set(told):
                assert (puzzle.capacities, puzzle.goal.amount) == (tuple(sizes), goal), told
    assert accepted > 330


def test_the_work_for_each_word_of_a_story_is_bounded(monkeypatch):
    widths, advance = [], parser.advance
    monkeypatch.setattr(parser, "advance", lambda alive, word: widths.append(len(alive)) or advance(alive, word))
    for unit in ["1 and ", "a ", "get ", "1l ", "jug ", "two and ", "1升", "1,", "empty "]:
        widths.clear()
        outcome(text := "jugs " + unit * (2000 // len(unit)))
        assert len(widths) < 2 * len(text)
        assert max(widths) < 500
