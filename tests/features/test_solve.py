import json

import pytest

from puzzles import notation
from tests.support import oracle


def block(seen):
    return seen.message.content.split("```")[1].strip("\n")


async def test_solve_shows_the_puzzle_its_moves_and_why_they_work(one):
    answer = await one.slash("solve", puzzle="3 5 4")
    assert answer.private
    assert answer.text.startswith("3,5 to 4: par 6\nGet exactly 4 L in any jug")
    assert "6. pour B A  A 3/3 · B 4/5" in answer
    assert "Sum: 4 = 2×5 − 2×3" in answer
    assert "Theme: stepping" in answer


async def test_formats_for_programs_stay_whole_in_a_block_beside_the_sum_of_their_moves(one):
    jugs = await one.slash("solve", puzzle="2 7 5", format="jugs")
    assert block(jugs) == "fill B\npour B A\nsuccess"
    assert "Sum: 5 = 7 − 2" in jugs
    assert block(await one.say("!solve 2 7 5 pots")) == "2\nFILL(2)\nPOUR(2,1)"
    assert block(await one.say("!solve 3 5 6 pots")) == "impossible"
    assert json.loads(block(await one.say("!solve 3 5 4 json")))["sums"] == ["4 = 2×5 − 2×3"]


@pytest.mark.parametrize(
    "puzzle", ["7,11,13 to 5", "21,127,3 to 100", "19,13,7 from 0,13,7 to 10 closed", "3,5,8,13,21 to 7"]
)
async def test_a_table_of_more_jugs_fits_a_phone_and_ends_at_the_goal(one, puzzle):
    rows = block(await one.slash("solve", puzzle=puzzle)).splitlines()
    read = notation.read(puzzle)
    assert max(map(len, rows)) <= 32
    assert len(rows) == 3 + len(oracle.solve(read, read.start))
    assert read.goal.met([int(level) for level in rows[-1].split()[-len(read.start) :]])


async def test_each_of_several_puzzles_is_named_and_explained(one):
    answer = await one.say("!solve 3 5 4\n3 5 6")
    assert "4 = 2×5 − 2×3 · stepping" in answer
    assert "3,5 to 6: impossible" in answer
    assert "too large" in answer


async def test_a_long_answer_is_a_file_and_is_still_explained(one):
    answer = await one.slash("solve", puzzle="999 1000 500")
    assert answer.file.startswith(b"999,1000 to 500: par 1996\n")
    assert "Sum: 500 = " in answer
    assert "too big" in await one.slash("solve", puzzle="999979,999983 to total 123455")


async def test_an_answer_is_in_the_askers_language(sim, one):
    sim.rewrite["locale"] = "zh-CN"
    answer = await one.slash("solve", puzzle="3 5 4")
    assert "B倒入A" in answer
    assert "步进" in answer
    assert "pour" not in answer
    assert "无解" in await one.slash("solve", puzzle="4,6 to 1,1")


async def test_a_puzzle_in_words_is_solved_whole_and_keeps_its_last_word(one):
    assert "3,5 to 4: par 6" in await one.say("!solve measure 4 litres with 3 and 5 litre jugs")
    assert "3,5 to 4: par 6" in await one.say("!solve I have a 3 litre pot\nand a 5 litre pot.\nHow do I get 4?")
    assert "3,5 to 4: par 6" in await one.say("!solve Get 4 litres with 3 and 5 litre pots.\nYou have a tap.")
    assert "success" in await one.say("!solve 3,5 get 4 jugs")


async def test_a_refusal_is_for_its_own_line_of_a_list(one):
    guarded = notation.write((await one.slash("play")).puzzle)
    lines = [guarded, "61,67 to 6", "61,67 to", "9999,9998,9997 to 1", "Ivo has 61 and 67 litre jugs. Get 7."]
    answer = await one.say("!solve Homework\n" + "\n".join(f"{n}. {line}" for n, line in enumerate(lines, 1)))
    assert "61,67 to 6: par 2" in answer
    assert f"{guarded}: par" not in answer
    for said in ("Line 2: That would give away", "Line 4: The goal", "Line 5: That is too big", "mean 61,67 to 7?"):
        assert said in answer
    assert "Line 2" in await one.slash("solve", puzzle=" | ".join(["9999,9998,9997 to 1"] * 20), format="pots")
