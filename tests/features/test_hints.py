import re

import pytest

from bot.features.daily import rules as daily
from bot.features.ranked import rules as ranked
from bot.features.sprint.rules import SPRINT
from bot.game.loop import lifecycle, play, practice
from bot.game.loop.dealer import Issued
from bot.game.loop.stale_moves import Aim
from bot.render import position
from puzzles import notation
from puzzles.refusal import Refusal
from tests.support import reading
from tests.support.drawing import drawn


def rungs(board):
    return dict(re.findall(r"(Idea|Sum|Hint): (.*)", drawn(board).text.replace("*", "")))


async def test_each_hint_takes_the_place_of_the_last_on_the_one_board_by_every_interface(sim, one):
    assert "Each hint takes a third off your score." in await one.slash("play", puzzle="3 5 4")
    assert "Idea: Pour only from the 5 into the 3. First get 2 into B." in await one.press("Hint")
    assert "Sum: 4 = 2×5 − 2×3" in await one.slash("hint")
    assert "Idea:" not in one.board
    await one.say("fill B")
    assert "Hint: pour B A" in await one.say("hint")
    assert "5 moves from (0,5)" in one.board
    assert "Hints 3" in await one.say("!hint")
    assert len(sim.messages()) == 1
    assert (await one.solve()).score == 29


async def test_a_hint_and_its_cost_survive_undo_restart_and_a_bot_restart(sim, one):
    line = reading.solution((await one.slash("play", difficulty="easy")).text)
    await one.slash("hint")
    await one.say(line[0])
    await one.slash("undo")
    await one.say(line[0])
    await one.slash("restart")
    await sim.restart()
    assert "Idea:" in await one.slash("board")
    assert (await one.solve()).score == 66


async def test_a_double_press_on_hint_pays_once(sim, one):
    await one.slash("play", puzzle="3 5 4")
    await sim.at_once(one.pressing("Hint"), one.pressing("Hint"))
    assert "Hints 1" in await one.slash("board")
    assert "Hints 2" in await one.press("Hint")


@pytest.mark.parametrize("hints", [1, 2, 3])
async def test_a_hinted_board_does_not_tell_a_good_move_from_a_bad_one(player, hints):
    def hint_lines(board):
        return drawn(board).text.partition("💡")[2].splitlines()[:2]

    await player.do(practice.start, "3,5 to 4")
    for _ in range(hints):
        told = hint_lines(await player.hint())
    assert hint_lines(await player.move("fill B")) == told
    assert hint_lines(await player.move("undo", "fill A")) == told


async def test_a_hint_begins_with_the_undos_that_lead_to_a_better_score(player):
    await player.do(practice.start, "3,5 to 4")
    await player.move("fill A", "pour A B", "fill A")
    assert "**Undo 3 moves.** Idea: Pour only from the 5 into the 3." in drawn(await player.hint()).text
    assert "**Undo 3 moves.**" in drawn(await player.move("undo", "undo")).text
    assert "~~Undo 3 moves.~~" in drawn(await player.move("undo")).text
    assert (await player.solve()).game.score == 66


async def test_a_milestone_is_marked_in_the_picture_until_it_is_reached_and_then_the_next_is_offered(player):
    plain = drawn(await player.do(practice.start, "7,11 to 2")).upload.data
    board = await player.hint()
    amount, jug = re.search(r"First get (\d+) into ([AB])", drawn(board).text).groups()
    assert drawn(board).upload.data != plain
    away = int(re.search(r"(\d) moves from", drawn(board).text)[1])
    while board.attempt.levels["AB".index(jug)] != int(amount):
        board = await player.move(player.best_line()[0])
    assert board.attempt.moves == away
    assert "Milestone reached" in drawn(board).text
    assert drawn(board).upload.data == position.picture(board.attempt.puzzle, board.attempt.levels)
    assert "First get" in drawn(await player.hint()).text
    assert (await player.solve()).game.score == 44


async def test_a_dead_end_is_shown_at_once_and_its_hint_is_free(player):
    await player.do(practice.start, "4,6 from 1,0 to 3")
    assert "Undo 1 move." in drawn(await player.move("empty A")).text
    await player.move("fill B")
    assert "Undo 2 moves" in drawn(await player.hint()).text
    assert "Dead end" not in drawn(await player.move("restart")).text
    assert (await player.solve()).game.score == 100


@pytest.mark.parametrize(("hints", "score", "points"), [(1, 66, 6), (2, 44, 4), (3, 29, 2)])
async def test_a_hint_costs_a_third_even_after_a_wasted_move(player, issue_only, hints, score, points):
    issue_only("3,5 to 4")
    await player.do(ranked.start, "easy")
    await player.move("fill A", "undo")
    for _ in range(hints):
        await player.hint()
    result = await player.solve()
    assert (result.game.score, result.game.points) == (score, points)


async def test_being_led_by_hints_earns_no_points(player):
    board = await player.do(ranked.start, "expert")
    while not board.game.outcome:
        board = await player.hint()
        if "Hint" in rungs(board):
            board = await player.move(rungs(board)["Hint"])
    assert board.attempt.moves == board.game.par
    assert board.game.points == 0


@pytest.mark.parametrize(("mode", "theirs"), [(practice.PRACTICE, "11,7,20 to 2"), (ranked.RANKED, "11,7 to 2")])
async def test_hints_leave_a_board_while_its_player_is_scored_on_those_jugs_elsewhere(player, mode, theirs):
    elsewhere = player.at(channel_id=7)

    def begin(mode, text):
        return lambda ctx: lifecycle.begin(ctx, mode, Issued(notation.read(text), "easy", 90), ends_at=ctx.now + 180)

    await player.do(begin(mode, "7,11 to 2"))
    assert rungs(await player.hint())
    await elsewhere.do(begin(SPRINT, theirs))
    hidden = await player.do(play.current, Aim())
    assert not rungs(hidden)
    assert "hidden for now" in drawn(hidden).text
    with pytest.raises(Refusal, match="off limits"):
        await player.hint()
    await elsewhere.do(lambda ctx: ctx.sql.execute("DELETE FROM game WHERE mode = 'sprint'"))
    restored = await player.do(play.current, Aim())
    assert list(rungs(restored)) == ["Idea"]
    assert restored.attempt.hints == 1


async def test_the_daily_has_hints_on_its_private_board(player):
    await player.do(daily.start)
    assert list(rungs(await player.hint())) == ["Idea"]


async def test_a_large_puzzle_has_hints_too(player):
    await player.do(practice.start, "71,2,69 to 35")
    await player.hint()
    assert list(rungs(await player.hint())) == ["Sum"]


async def test_a_milestone_says_that_a_jug_is_empty_and_not_that_it_holds_0(one):
    assert "B → A pours" in await one.slash("play", puzzle="11,4,15 to 1,_,_ tank A")
    assert "First get 8 into C and A empty." in await one.slash("hint")
