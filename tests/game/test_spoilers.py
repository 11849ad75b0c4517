from contextlib import suppress
from random import Random

import pytest

from bot.features.contests import sending
from bot.features.contests.race import rules as race
from bot.features.coop import rules as coop
from bot.features.daily import rules as daily
from bot.features.daily.archive import rules as archive
from bot.features.daily.recap import rules as recap
from bot.features.ranked import rules as ranked
from bot.features.review import rules as review
from bot.features.sprint import rules as sprint
from bot.game.engine.asker import Audience
from bot.game.loop import play, practice, spoilers
from bot.game.loop.stale_moves import Aim
from puzzles import bank, notation
from puzzles.refusal import Refusal
from puzzles.rules import InAnyJug, Puzzle
from puzzles.teaching.lessons import LESSONS
from tests.support.contests import send
from tests.support.direct import DAY, MONDAY


def disguised(puzzle):
    """The same jugs reversed and tripled, with a goal that is always within reach."""
    capacities = tuple(3 * capacity for capacity in reversed(puzzle.capacities))
    return notation.write(Puzzle(capacities, (0,) * len(capacities), InAnyJug(max(capacities) - min(capacities))))


@pytest.mark.parametrize("mode", ["play", "daily", "rush", "race"])
async def test_no_command_anywhere_gives_away_a_scored_game(sim, one, two, mode):
    board = await one.slash(mode)
    if mode == "race":
        board = await one.press("Open my board", on=await one.press("Start", on=await two.press("Join", on=board)))
    for player in (one, one.at(sim.another_server()), one.in_dm()):
        for text in (notation.write(board.puzzle), disguised(board.puzzle)):
            assert "off limits" in await player.slash("solve", puzzle=text)
            assert "off limits" in await player.slash("play", puzzle=text)
            assert "off limits" in await player.say(f"!solve {text}")
    spare_jug = (
        "997," + disguised(board.puzzle).replace(" to ", " from " + "0," * len(board.levels) + "0 to ") + " closed"
    )
    assert "off limits" in await one.slash("solve", puzzle=spare_jug)
    assert "off limits" in await one.slash("coop", puzzle=disguised(board.puzzle))
    assert ("off limits" in await two.say(f"!solve {disguised(board.puzzle)}")) == (mode == "daily")
    await one.give_up()
    await sim.wait(DAY + 3600)
    assert "par" in await one.slash("solve", puzzle=notation.write(board.puzzle))


async def test_a_game_begun_earlier_on_the_same_jugs_gives_nothing_away(sim, one, two):
    text = disguised((await two.slash("play")).puzzle)
    elsewhere = sim.another_server()
    await one.at(elsewhere).slash("coop", puzzle=text)
    away = two.at(elsewhere)
    assert "off limits" in await away.slash("hint")
    await away.say("fill A")
    result = await away.solve()
    assert result.score
    assert "🟩" not in result
    assert "off limits" in await away.slash("review")


GUARDED = "7,11,23 to 5"
VARIANTS = ["7,11,24 to 5", "7,11 to 5", "22,14 to 10", "7,11,23,2 to 1", "7,11,23 from 7,0,0 to 5", "11,7 to 5,_"]


@pytest.fixture
async def guarded(player, issue_only):
    issue_only(GUARDED)
    return await player.do(ranked.start, "easy")


@pytest.mark.parametrize("text", VARIANTS)
async def test_a_puzzle_that_gives_a_scored_one_away_is_refused_to_its_player_alone(player, rival, guarded, text):
    await rival.do(practice.start, text)
    for asker in (player, player.at(guild_id=0, channel_id=7, audience=Audience.DIRECT)):
        for use_case, *args in [
            (spoilers.check, notation.read(text), Audience.ASKER),
            (practice.start, text),
            (coop.start, None, text),
        ]:
            with pytest.raises(Refusal, match="off limits"):
                await asker.do(use_case, *args)


@pytest.mark.parametrize("text", ["7,11 to 3", "7,12,24 to 5", "3,5 to 4"])
async def test_a_puzzle_that_gives_nothing_away_is_allowed(player, guarded, text):
    assert (await player.do(practice.start, text)).attempt.puzzle == notation.read(text)


async def test_a_game_guards_its_puzzle_against_its_own_player_for_as_long_as_it_is_open(direct, player, guarded):
    direct.now += 40 * DAY
    with pytest.raises(Refusal, match="off limits"):
        await player.do(practice.start, GUARDED)
    await player.give_up()
    assert (await player.do(practice.start, GUARDED)).game.par == guarded.game.par


async def test_a_coop_with_a_spare_jug_gives_no_hint_grade_solution_or_review(player, rival, issue_only):
    issue_only(GUARDED)
    await player.do(ranked.start, "easy")
    starter, guest = rival.at(channel_id=7), player.at(channel_id=7)
    await starter.do(coop.start, None, "7,11,23,2 to 5")
    with pytest.raises(Refusal, match="off limits"):
        await guest.hint()
    await guest.move("fill A")
    result = (await guest.do(play.give_up, Aim(moderator=True), confirmed=True)).result
    assert result.withheld
    assert not result.explained
    assert not result.squares
    with pytest.raises(Refusal, match="off limits"):
        await guest.do(review.review, guest.board.game.id)


async def test_a_scored_game_does_not_bar_its_own_hints(player, guarded, direct):
    await player.at(audience=Audience.CHANNEL).hint()
    assert direct.query("SELECT count(*) FROM step") == [(1,)]


async def is_guarded(asker, text, public=False):
    return bool(await asker.do(spoilers.objection, notation.read(text), Audience.CHANNEL if public else Audience.ASKER))


async def test_a_game_stops_guarding_at_its_deadline_even_before_it_is_expired(direct, player):
    game = (await player.do(sprint.start)).game
    direct.now = game.ends_at - 2
    assert [await is_guarded(player, game.puzzle) for _ in range(2)] == [True, False]


async def test_the_daily_is_kept_from_whoever_has_not_finished_it_and_from_the_public(direct, player, rival):
    puzzle = (await player.win(daily.start)).attempt.puzzle
    assert player.board.result.explained
    assert (await player.do(review.recent)).squares
    for text in (notation.write(puzzle), disguised(puzzle)):
        assert await is_guarded(rival, text)
        assert await is_guarded(player, text, public=True)
        assert not await is_guarded(player, text)


async def test_in_the_extra_hour_yesterdays_daily_is_kept_only_from_those_still_playing(direct, player, rival):
    await player.do(daily.start)
    direct.pass_midnight(60)
    assert (await rival.do(recap.explain, MONDAY)).puzzle == player.board.attempt.puzzle
    assert (await rival.do(archive.start, MONDAY)).game.puzzle == player.board.game.puzzle
    with pytest.raises(Refusal, match="your open game"):
        await player.do(recap.explain, MONDAY)


async def test_a_race_is_kept_from_those_yet_to_finish_it_and_from_the_public(direct, player, rival):
    for racer in (player, rival):
        await racer.do(race.lobby)
    await player.do(race.start, 1)
    text, onlooker = (await player.win(race.open_board, 1)).game.puzzle, direct.player()
    assert [await is_guarded(asker, text) for asker in (player, rival, onlooker)] == [False, True, False]
    assert await is_guarded(player, text, public=True)
    await rival.win(race.open_board, 1)
    assert not await is_guarded(player, text, public=True)


async def test_a_challenge_keeps_only_its_own_jugs_and_amounts_and_never_from_its_author(direct, player, rival):
    await send(player, "4,13 to 6", "25,4,7 to 13,_,_ tank A")
    for text in ("26,8 to 12", "4,13 from 4,0 to _,6", "4,13,999 to 4,6,_", "125,4,7 from 100,0,0 to 113,_,_ tank A"):
        assert await is_guarded(rival, text)
    assert not await is_guarded(rival, "4,13 to 7")
    assert not await is_guarded(player, "4,13 to 6", public=True)
    assert (await rival.win(sending.take, 1)).result.explained
    assert not await is_guarded(rival, "4,13 to 6")
    assert await is_guarded(rival, "4,13 to 6", public=True)


@pytest.mark.parametrize(
    "place", [{"guild_id": 0, "audience": Audience.DIRECT}, {"guild_id": 9}], ids=["dm", "another server"]
)
async def test_a_challenge_is_kept_everywhere_from_whoever_has_played_in_its_server(direct, player, rival, place):
    await rival.win(practice.start, "3,5 to 4")
    await send(player, "4,13 to 6")
    away, stranger = rival.at(channel_id=7, **place), direct.player().at(channel_id=7, **place)
    assert await is_guarded(away, "4,13 to 6")
    assert not await is_guarded(stranger, "4,13 to 6", public=True)
    await rival.win(sending.take, 1)
    assert not await is_guarded(away, "4,13 to 6", public=True)


async def test_a_group_chats_challenge_follows_whoever_has_begun_it(direct, player, rival):
    await send(player.at(guild_id=0), "4,13 to 6", "5,13 to 7")
    await rival.at(guild_id=0).win(sending.take, 1)
    assert await is_guarded(rival.at(channel_id=7), "5,13 to 7")
    assert not await is_guarded(direct.player().at(guild_id=0, channel_id=7), "5,13 to 7")


async def test_a_past_daily_can_be_played_though_it_is_a_near_copy_of_todays(direct, player, rival):
    await player.do(daily.start)
    direct.pass_midnight(2 * 3600)
    await player.do(daily.start)
    for day, text in [(MONDAY, "7,11,24 to 5"), (MONDAY + 1, "7,11,23 to 5")]:
        await player.do(lambda ctx, *row: ctx.sql.execute("UPDATE daily SET puzzle = ? WHERE day = ?", row), text, day)
    assert (await rival.do(archive.start, MONDAY)).game.puzzle == "7,11,24 to 5"
    assert await is_guarded(rival, "7,11,25 to 5")


async def test_nobody_else_can_put_a_level_a_lesson_or_a_past_daily_off_limits(direct, player, rival):
    past = (await player.win(daily.start)).game.puzzle
    direct.pass_midnight()
    for text in ("3,5 to 4", next(iter(LESSONS.values())).puzzles[0], past):
        await send(player, text)
        assert not await is_guarded(rival, text, public=True)


async def test_a_challenge_on_a_neighbours_open_game_leaves_them_its_hints(player, rival, guarded):
    await send(rival, guarded.game.puzzle)
    assert (await player.hint()).attempt.hints == 1


async def test_only_a_scored_games_own_hints_are_spared_not_a_coops_on_the_very_same_puzzle(player, rival, guarded):
    await rival.at(channel_id=7).do(coop.start, None, guarded.game.puzzle)
    with pytest.raises(Refusal, match="off limits"):
        await player.at(channel_id=7).hint()


async def test_in_a_busy_channel_at_most_two_in_a_hundred_ordinary_requests_are_refused(direct, player):
    for _ in range(25):
        await direct.player().do(ranked.start)
    for text in ("5 to 5", "2,7 to 3"):
        with suppress(Refusal):
            await send(direct.player(), text)
    await direct.player().do(daily.start)
    asked = [entry.shape for entry in Random(0).sample(bank.entries(), 200)]
    assert sum([await is_guarded(player, text, public=True) for text in asked]) <= 4
