"""Homework's rules, by their use cases."""

import json
from collections import Counter
from random import Random

import pytest

from bot.features.contests import sending, tasks
from bot.features.contests.challenge import results as challenge_results
from bot.features.contests.challenge import rules as challenge
from bot.features.contests.homework import results
from bot.features.coop import rules as coop
from bot.features.practice import rules as retry
from bot.features.privacy import rules as privacy
from bot.features.review import rules as review
from bot.features.stats import rules as stats
from bot.game.engine.asker import Audience
from bot.game.loop import practice, spoilers
from puzzles import notation
from puzzles.refusal import Refusal
from tests.support import oracle
from tests.support.contests import card, rows_of, send, set_homework, take
from tests.support.direct import DAY

PUZZLE, OTHER, A_LESSONS = "4,11 to 6", "5,13 to 7", "7,11 to 5"


@pytest.fixture
def teacher(direct):
    return direct.player("teacher")


async def file_of(teacher, homework):
    return rows_of((await teacher.do(results.marks, homework.number)).file.data)


@pytest.mark.parametrize("text", [PUZZLE, A_LESSONS])
@pytest.mark.parametrize("solves", [False, True])
async def test_a_pupil_gets_no_solution_by_any_road_until_it_closes(teacher, player, text, solves):
    homework = await set_homework(teacher, text)
    await (await take(player, homework)).move("fill A", "empty A")
    with pytest.raises(Refusal, match="no hints"):
        await player.hint()
    board = await (player.solve() if solves else player.give_up())
    assert (board.result.explained, board.result.squares, board.result.secret) == (None, [], True)
    roads = [
        (review.review, board.game.id),
        (review.recent,),
        (retry.from_slip, board.game.id),
        (retry.retry,),
        (practice.start, text),
        (coop.start, None, text),
        (spoilers.check, notation.read(text), Audience.ASKER),
        *([(challenge.send_result, board.game.id)] if solves else []),
    ]
    for asker in (player, player.at(guild_id=0, channel_id=7, audience=Audience.DIRECT)):
        for road in roads:
            with pytest.raises(Refusal, match="is homework"):
                await asker.do(*road)
    assert b"better" not in (await player.do(privacy.export)).data
    await teacher.do(sending.close, homework.number, True)
    assert (await player.do(review.review, board.game.id)).board.result.explained


@pytest.mark.parametrize("copy", ["4,11 to 4,6", "4,11,1000 to 6", "4,11,100 from 0,0,100 to 6 closed"])
async def test_a_pupil_who_has_given_up_gets_no_solution_to_a_copy(teacher, player, copy):
    await (await take(player, await set_homework(teacher, PUZZLE))).give_up()
    with pytest.raises(Refusal, match="is homework"):
        await player.do(spoilers.check, notation.read(copy), Audience.ASKER)


async def test_the_guard_keeps_homework_from_all_but_its_setter(direct, teacher, player):
    await player.do(practice.start, PUZZLE)
    await set_homework(teacher, PUZZLE)
    await teacher.do(spoilers.check, notation.read(PUZZLE), Audience.ASKER)
    with pytest.raises(Refusal, match="is homework"):
        await player.hint()
    for asker in (player, direct.player().at(manager=True)):
        for setting in (send, set_homework):
            with pytest.raises(Refusal, match="is homework"):
                await setting(asker, PUZZLE)


async def test_homework_takes_no_lesson_from_those_who_have_not_begun_it_and_its_setter_is_told(teacher, player):
    homework = await set_homework(teacher, PUZZLE, A_LESSONS, "22,14 to _,10", "3,5 to 4")
    readings = await teacher.do(sending.readings, (await card(teacher, homework)).tasks)
    assert [reading.can_be_looked_up for reading in readings] == [False, True, True, True]
    await player.do(spoilers.check, notation.read(A_LESSONS), Audience.CHANNEL)


async def test_the_bot_fills_in_no_puzzle_that_anyone_can_look_up(teacher, issue_only):
    issue_only("12,5,11 to 4,_,_ tank A", "22,14 to _,10", PUZZLE, OTHER)
    for _ in range(5):
        readings = await teacher.do(sending.readings, await teacher.do(tasks.dealt, 2))
        assert [reading.can_be_looked_up for reading in readings] == [False, False]


async def test_marks_are_no_part_of_a_pupils_public_stats_or_of_another_pupils_results(teacher, player, rival):
    homework = await set_homework(teacher, PUZZLE)
    await (await take(player, homework)).solve()
    assert (await rival.do(stats.stats, player.id)).totals.games == 0
    assert (await rival.do(results.marks, homework.number)).games == []
    assert isinstance(await rival.at(manager=True).do(results.marks, homework.number), results.ClassMarks)
    assert isinstance(await rival.at(manager=True, guild_id=9).do(results.marks, homework.number), results.OwnMarks)


async def test_a_manager_sees_no_moves_in_a_puzzle_that_they_may_still_take_as_a_challenge(direct, teacher, player):
    manager = direct.player().at(manager=True)
    homework = await set_homework(teacher, PUZZLE)
    await set_homework(teacher, PUZZLE, title="Another class")
    await (await take(player, homework)).solve(wasted=2)
    assert await file_of(manager, homework)
    await send(teacher, PUZZLE)
    marks = await manager.do(results.marks, homework.number)
    assert "off limits" in str(marks.file)
    assert marks.summary[0].slip is None
    assert (await teacher.do(results.marks, homework.number)).summary[0].slip
    assert await file_of(teacher, homework)


async def test_the_results_of_one_kind_of_contest_do_not_open_the_other(teacher, player):
    homework, sent = await set_homework(teacher, PUZZLE), await send(teacher)
    for results_of, contest in [(challenge_results.page, homework), (results.marks, sent)]:
        with pytest.raises(Refusal, match="That is over"):
            await player.at(manager=True).do(results_of, contest.number)


async def test_late_work_is_taken_and_marked_for_fourteen_days(direct, teacher, player, rival):
    homework = await set_homework(teacher, PUZZLE, OTHER)
    await (await take(player, homework)).solve()
    await take(player, homework)
    direct.now = homework.due_at + 14 * DAY - 60
    assert not (await card(teacher, homework)).contest.closed
    await player.solve()
    await take(rival, homework)
    direct.now += 60
    assert (await card(teacher, homework)).contest.closed
    assert [(row["name"], row["outcome"], row["late"]) for row in await file_of(teacher, homework)] == [
        ("one", "solved", "no"),
        ("one", "solved", "yes"),
        ("two", "expired", "no"),
        ("two", "not begun", "no"),
    ]
    with pytest.raises(Refusal, match="That is over"):
        await take(direct.player(), homework)


async def test_only_the_setter_or_a_manager_closes_it_and_is_always_asked_first(teacher, player):
    homework = await set_homework(teacher, PUZZLE)
    with pytest.raises(Refusal, match="Only its sender"):
        await player.do(sending.close, homework.number, True)
    assert not await teacher.do(sending.close, homework.number, False)
    assert await player.at(manager=True).do(sending.close, homework.number, True)
    assert (await card(teacher, homework)).contest.closed


async def test_games_that_are_cut_off_together_each_get_their_own_finish_number(direct, teacher, player):
    homework = await set_homework(teacher, PUZZLE)
    await player.win(practice.start, OTHER)
    for _ in range(3):
        await take(direct.player(), homework)
    await teacher.do(sending.close, homework.number, True)
    await player.win(practice.start, OTHER)
    assert direct.query("SELECT finish_number FROM game ORDER BY finish_number") == [(1,), (2,), (3,), (4,), (5,)]


@pytest.mark.parametrize("seed", range(3))
async def test_the_file_and_the_summary_agree_with_what_each_pupil_did(direct, teacher, seed):
    rng, homework, puzzle = Random(seed), await set_homework(teacher, PUZZLE), notation.read(PUZZLE)
    par, expected, slips = len(oracle.solve(puzzle, puzzle.start)), [], Counter()
    for number in range(12):
        pupil = await take(direct.player(f"pupil {number:02}"), homework)
        taken_back = rng.randrange(3)
        for _ in range(taken_back):
            await pupil.move("fill A", "undo")
        opening = rng.choice([[], ["fill A", "empty A"], ["fill B", "fill A"]])
        for step in opening:
            if len(oracle.solve(puzzle, (await pupil.move(step)).attempt.levels)) + pupil.board.attempt.moves > par:
                slips[pupil.board.attempt.moves, step] += 1
                break
        if ending := rng.choice([pupil.solve, pupil.solve, pupil.give_up, None]):
            await ending()
        board = pupil.board
        expected.append((board.game.outcome or "under way", str(board.attempt.moves), str(taken_back)))
    rows = await file_of(teacher, homework)
    assert [(row["outcome"], row["moves"], row["taken back"]) for row in rows] == expected
    (summary,) = (await teacher.do(results.marks, homework.number)).summary
    solutions = [moves for outcome, moves, _taken_back in expected if outcome == "solved"]
    assert (summary.solved, summary.at_par) == (len(solutions), solutions.count(str(par)))
    assert slips[summary.slip.number, str(summary.slip.move)] == summary.slip.pupils == max(slips.values())


async def test_deleting_ones_data_removes_the_marks_and_buys_no_second_attempt(direct, teacher, player):
    homework = await set_homework(teacher, PUZZLE)
    await (await take(player.at(username="pupil.one"), homework)).give_up()
    assert json.loads((await player.do(privacy.export)).data)["contests"][0]["username"] == "pupil.one"
    assert json.loads((await teacher.do(privacy.export)).data)["challenges_sent"][0]["title"] == "Week 1"
    await player.do(privacy.erase)
    assert not direct.query("SELECT * FROM entrant")
    with pytest.raises(Refusal, match="had your attempt"):
        await take(player, homework)


@pytest.mark.parametrize("text", [PUZZLE, A_LESSONS])
async def test_deleting_ones_data_does_not_lift_the_guard(teacher, player, text):
    await (await take(player, await set_homework(teacher, text))).give_up()
    await player.do(privacy.erase)
    with pytest.raises(Refusal, match="is homework"):
        await player.at(guild_id=0, channel_id=7).do(spoilers.check, notation.read(text), Audience.DIRECT)


async def test_the_list_has_what_is_open_here_and_then_the_askers_own_closed_ones(direct, teacher, player, rival):
    old = [await set_homework(teacher, PUZZLE, title=f"Old {number}") for number in range(11)]
    await take(player, old[0])
    direct.now += 16 * DAY
    await set_homework(teacher.at(channel_id=7), OTHER, title="Another class")
    await set_homework(teacher.at(guild_id=9), OTHER, title="Another server")
    await card(teacher, await set_homework(teacher, OTHER, title="New"))
    await send(teacher)

    async def titles(asker, page=0):
        return [entry.contest.title for entry in (await asker.do(sending.listing, "homework", page)).entries]

    assert await titles(rival) == ["New"]
    assert await titles(player) == ["New", "Old 0"]
    assert (await titles(teacher))[:3] == ["Another class", "New", "Old 10"]
    assert await titles(teacher, page=1) == ["Old 2", "Old 1", "Old 0"]
