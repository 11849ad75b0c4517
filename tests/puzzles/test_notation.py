from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzles import notation
from puzzles.reading import puzzle_text
from puzzles.refusal import Refusal
from tests.support import oracle


def typed_alone(text):
    (line,) = puzzle_text.read(text)
    return line.puzzle()


def test_what_is_written_reads_back_the_same():
    rng = Random(3)
    for _ in range(500):
        puzzle = oracle.random_puzzle(rng)
        assert notation.read(notation.write(puzzle)) == puzzle


@pytest.mark.parametrize(
    ("written", "typed"),
    [
        (
            "3,5 to 4",
            ["3 5 4", "3,5,4", "3;5;4;", "3\t5\t4", "`3, 5 TO 4`", '"3","5","4"', "３，５ to ４", "3L 5L -> 4L"],
        ),
        ("3,5 to 4", ["3.0,5.0,4.0", "(3, 5) to 4.", "3,5 4", "3 litres, 5 litres to 4 litres", "**3,5 to 4**"]),
        ("1,3,5 to 4", ["1 3,5 to 4", "1\t3,5 to 4", "1, 3,5 to 4"]),
        ("2,3,5,7,11 to 1", ["2,3,5, 7,11 to 1", "2, 3, 5, 7 and 11 to 1", "2,3,5,7,11 1", "2 3 5 7 11, 1"]),
        ("8,5,3 from 8,0,0 to 4,4,0", ["(8,5,3) from (8,0,0) to (4,4,0)", "8,5,3\nfrom 8,0,0\nto 4,4,0"]),
        ("3,5 to 4", ["3 and 5 to 4", "3\t5\tto\t4"]),
        ("5,7 to _,3", ["5 7 to * 3", "5,7 to ?,3", r"5,7 to \_,3", "5,7 from 0,0 to _, 3"]),
        ("3,5 to total 4", ["3 5 total 4", "3,5 to Total 4"]),
        ("8,5,3 from 8,0,0 to 4,4,0 closed", ["8 5 3 from 8 0 0 to 4 4 0, closed"]),
        ("2,7 to 5", ["1) 2 7 5", "12. 2,7 to 5", "(3) 2 7 5", "#4 2 7 5", "1、2 7 5", "- 2 7 5", "(2) (7) (5)"]),
        ("2,7 to 5", ["2g 7g 5g", "2 oz, 7 oz -> 5 oz", "2升 7升 5升", "2、7、5", "5 from 2 and 7", "2 7 5\n"]),
        ("6,4 from 6,0 to 2,4 closed", ["closed 6,4 from 6,0 to 2,4", "6,4 (closed) to 2,4 from 6,0"]),
        ("100,200 to 300", ["100,200,300", "100 200 300", "1E+02 2.00E+02 3e+02", "1E+02,200,300", "1E+02 200 to 300"]),
    ],
)
def test_puzzles_as_people_type_them(written, typed):
    assert {notation.write(typed_alone(text)) for text in typed} == {written}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "jugs and then a goal"),
        (",5,4", "jugs and then a goal"),
        ("3 5", "jugs and then a goal"),
        ("3,5 to", "The goal is"),
        ("3,5 to 4 to 2", "jugs and then a goal"),
        ("3 fife 4", "`fife`"),
        ("3 -5 4", "`-5`"),
        ("3 5.5 4", "`5.5`"),
        ("0 5 4", "from 1 to"),
        ("1000001 5 4", "1,000,000"),
        ("9" * 3000 + " 5 4", "too large"),
        ("1,000, 3 to 4", "thousands"),
        ("1,500\t700\t100", "thousands"),
        ("1.000 3 4", "`1.000`"),
        ("3,5 from 1 to 4", "each of the 2"),
        ("3,5 from 4,0 to 4", "A cannot start with 4"),
        ("3,5 to _,_", "at least one"),
        ("3,5 to 1,2,3", "each of the 2"),
        ("3,_ to 1", "stands for any level"),
        ("3,,5,4", "empty"),
        *((text, "not a plain digit") for text in ("3,5 to 4¹", "3,5 to 4 ²", "3₁,5₂ to 4", "3,5 to 4½", "3,5 to 4①")),
        ("Measure 4¹ litres with 3 and 5 litre jugs", "not a plain digit"),
        *((text, "brackets") for text in ("8(6), 5(2) to 4", "8L (6L), 5L (2L) to 4L", "8[6] 5[2] 4")),
        *((text, "brackets") for text in ("8,5 (6,2) to 4", "(8,6),(5,2) to 4")),
        ('"3,5 to 2",2', "another column"),
        ("3,5 to 2\t2", "another column"),
        ("4,11 to 4 (1)", "another column"),
        ("12, 7 and 4 litres", "jugs and then a goal"),
        ("12, 7, 4 litres", "jugs and then a goal"),
        ("12升、7升和4升", "jugs and then a goal"),
        ("3 pints 5 pints to 4 quarts", "different units"),
        ("1l, 300ml to 100ml", "different units"),
    ],
)
def test_what_cannot_be_read_names_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        typed_alone(typed)


PIECES = st.sampled_from([*"0123456789,,  _*?`.-", "to", "from", "total", "closed", "\n"]) | st.characters()


@settings(max_examples=500, derandomize=True, database=None, deadline=None)
@given(st.lists(PIECES, max_size=25).map("".join))
def test_any_text_is_a_puzzle_or_a_refusal(text):
    try:
        puzzle = puzzle_text.read(text)[0].puzzle()
    except Refusal as refusal:
        assert str(refusal).count("`") % 2 == 0
    else:
        assert notation.read(notation.write(puzzle)) == puzzle
