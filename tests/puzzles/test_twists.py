from random import Random

import pytest

from puzzles import likeness, notation
from puzzles.attempt import Attempt
from puzzles.reading import statements
from puzzles.refusal import Refusal
from puzzles.search.table import Table
from tests.support import oracle


@pytest.mark.parametrize(
    ("plain", "twist", "par", "without"),
    [("9,11,15 to 4", "tap A", 5, 2), ("2,9,13 to _,_,8", "tank C", 8, 6), ("2,8,11 to 1", "one-way", 7, 3)],
)
def test_a_twist_lengthens_the_way(plain, twist, par, without):
    assert [Table(notation.read(text)).par for text in (f"{plain} {twist}", plain)] == [par, without]


def test_twists_survive_being_written_and_put_in_order():
    rng = Random(0)
    for _ in range(200):
        puzzle = oracle.random_twisted(rng)
        assert notation.read(notation.write(puzzle)) == puzzle
        assert len(oracle.solve(notation.read(likeness.shape(puzzle))) or ()) == len(oracle.solve(puzzle) or ())


def test_a_ring_is_the_same_puzzle_when_turned_but_not_when_reversed():
    turned, same, reverse = (
        likeness.shape(notation.read(f"{it} to 1 one-way")) for it in ("8,11,2", "2,8,11", "2,11,8")
    )
    assert turned == same != reverse


@pytest.mark.parametrize(
    ("twist", "move", "rule"),
    [
        ("tap A", "fill B", "Only A fits under the tap"),
        ("tank C", "fill C", "C is a tank"),
        ("tank C", "pour C A", "C is a tank"),
        ("one-way", "pour C B", "C pours only into A"),
    ],
)
def test_a_barred_move_is_refused_with_its_rule(twist, move, rule):
    with pytest.raises(Refusal, match=rule):
        Attempt.replay(notation.read(f"3,5,7 from 1,1,1 to 4 {twist}"), [move])


@pytest.mark.parametrize("twists", ["tap D", "tap A tap B", "closed tap A", "tap A tank A"])
def test_twists_that_make_no_sense_are_refused(twists):
    with pytest.raises(Refusal, match="`tap"):
        notation.read(f"3,5,7 from 1,1,1 to 4 {twists}")


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        *((f"9,11,15 to 4 {it}", "9,11,15 to 4 tap A") for it in ("tap: A", "tap=a", "tap is A", "tap 9", "水龙头A")),
        ("9,11,15 to 4, B is the tap", "9,11,15 to 4 tap B"),
        *((f"2,9,13 to _,_,8 {it}", "2,9,13 to _,_,8 tank C") for it in ("tank - C", "tank 13", "水箱 C")),
        ("2,9,13 to 8 in tank C", "2,9,13 to _,_,8 tank C"),
        ("Jugs of 2, 9 and 13 litres. Get 8. You can't pour out of the 13 litre jug.", "2,9,13 to 8 tank C"),
    ],
)
def test_a_twist_that_is_loosely_written_is_read_or_offered_first(text, meant):
    found = statements.meaning_of(text)
    puzzle = found.readings[0] if isinstance(found, statements.Question) else found
    assert notation.write(puzzle) == meant
