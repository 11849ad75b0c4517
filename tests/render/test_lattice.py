import io
from itertools import islice
from random import Random

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

from bot.render import lattice
from puzzles import notation
from puzzles.attempt import Attempt
from puzzles.search.table import Table
from puzzles.teaching.review import first_slip
from tests.support import oracle

BLUE, GOLD, GREEN = (0x2F, 0x9B, 0xF5), (0xFF, 0xCB, 0x45), (0x4F, 0xE3, 0x9A)
RED = (0xFF, 0x4D, 0x5E)


def drawn(puzzle, own=()):
    shortest = Attempt.replay(puzzle, oracle.solve(puzzle)).standing
    attempt = Attempt.replay(puzzle, own)
    return np.asarray(Image.open(io.BytesIO(lattice.picture(attempt, shortest, first_slip(attempt, Table(puzzle))))))


def where(pixels, colour):
    return (pixels == colour).all(axis=2)


@pytest.mark.parametrize(
    ("text", "expected"),
    [("3,5 to 4", True), ("3,5 to 4 tap A", True), ("8,5,3 from 8,0,0 to 4 closed", True), ("3,5,8 to 4", False)],
)
def test_two_jugs_have_a_map_and_so_do_three_closed(text, expected):
    assert lattice.exists(notation.read(text)) == expected


@pytest.mark.parametrize(
    ("text", "goals"), [("3,5 to 4", 2), ("7,11 to 2", 4), ("8,5,3 from 8,0,0 to 4,4,0 closed", 1)]
)
def test_each_goal_on_the_edge_has_its_ring_on_both_maps(text, goals):
    rings = ndimage.binary_fill_holes(where(drawn(notation.read(text)), GREEN))
    assert ndimage.label(rings)[1] == 2 * goals


def extent(pixels, colour):
    """The height and width of what has this colour."""
    return np.ptp(np.nonzero(where(pixels, colour)), axis=1)


def test_the_players_moves_are_drawn_where_they_go():
    assert not where(drawn(notation.read("3,5 to 4")), BLUE).any()
    rise, run = extent(drawn(notation.read("3,5 to 3"), ["fill A"]), BLUE)
    assert 1.5 < rise / run < 1.9
    flat, length = extent(drawn(notation.read("3,5 to 4"), ["fill B"]), BLUE)
    assert length > 10 * flat


@pytest.mark.parametrize("text", ["15,16 to 8", "3,5 to 4", "23,30 to 11", "8,5,3 from 8,0,0 to 4,4,0 closed"])
def test_the_shortest_way_hides_none_of_the_players(text):
    puzzle = notation.read(text)
    pixels = drawn(puzzle, oracle.solve(puzzle))
    assert where(pixels, BLUE).sum() == pytest.approx(where(pixels, GOLD).sum(), rel=0.05)
    assert where(pixels, BLUE).sum() > 1000
    assert not where(pixels, RED).any()


def test_two_ways_that_share_no_move_both_show_on_one_map():
    puzzle = notation.read("3,5 to 4")
    from_a = ["fill A", "pour A B", "fill A", "pour A B", "empty B", "pour A B", "fill A", "pour A B"]
    longer = Attempt.replay(puzzle, from_a).standing
    shortest = Attempt.replay(puzzle, oracle.solve(puzzle)).standing
    pixels = np.asarray(Image.open(io.BytesIO(lattice.two_ways(puzzle, longer, shortest))))
    assert 2 * len(pixels) == len(drawn(puzzle))
    assert where(pixels, BLUE).sum() > where(pixels, GOLD).sum() > 1000


def test_only_the_first_slip_is_red_even_if_it_is_walked_back():
    puzzle = notation.read("15,16 to 8")
    flat, length = extent(drawn(puzzle, ["fill B", "empty B", "fill B", "fill A"]), RED)
    assert length > 8 * flat


def test_any_map_fits_a_phone_with_its_goal_in_view():
    rng = Random(17)
    extremes = [
        "1,999 to _,100",
        "300000,500000 to 400000",
        "3,5,9 from 3,5,8 to 4 closed",
        "2,3,900 from 0,0,900 to 1 closed",
    ]
    invented = (puzzle for puzzle in iter(lambda: oracle.random_twisted(rng), None) if lattice.exists(puzzle))
    for puzzle in [*map(notation.read, extremes), *islice(filter(oracle.solve, invented), 15)]:
        pixels = drawn(puzzle)
        assert pixels.shape[0] <= 1.1 * pixels.shape[1], puzzle
        assert where(pixels, GREEN).any(), puzzle
