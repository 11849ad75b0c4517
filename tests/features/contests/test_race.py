import pytest

from bot.features.contests import store
from bot.features.contests.race import rules as race
from bot.game.engine.asker import Audience
from bot.game.loop import current_game, spoilers
from puzzles import notation
from puzzles.refusal import Refusal
from tests.support import reading
from tests.support.contests import card, places
from tests.support.direct import DAY


async def under_way(host, *others):
    for player in (host, *others):
        lobby = await player.do(race.lobby)
    return (await host.do(race.start, lobby.number)).number


async def settled(direct, player, number):
    return await card(player, await player.do(lambda ctx: store.by_id(ctx.sql, number)))


async def test_a_race_is_won_by_score_then_time_from_opening(direct, player, rival):
    third = direct.player("three")
    race_id = await under_way(player, rival, third)
    await rival.do(race.open_board, race_id)
    await player.win(race.open_board, race_id, wasted=1)
    direct.now += 60
    await third.win(race.open_board, race_id)
    assert player.board.game.puzzle == third.board.game.puzzle
    assert not third.board.detail.contest.closed
    assert places((await rival.solve()).detail.card) == [("three", 1), ("two", 2), ("one", 3)]
    assert await third.do(lambda ctx: [store.wins(ctx.sql, who.id) for who in (third, rival)]) == [1, 0]


async def test_asking_for_a_race_joins_an_open_lobby_but_not_one_under_way(direct, player, rival):
    await player.do(race.lobby)
    await rival.do(race.lobby, "hard")
    lobby = await rival.do(race.lobby)
    assert places(await card(rival, lobby)) == [("one", None), ("two", None)]
    await rival.do(race.start, lobby.number)
    assert len((await card(rival, await direct.player("late").do(race.lobby))).entrants) == 2


async def test_a_lobby_starts_with_two_to_ten_and_only_for_those_in_it(direct, player, rival):
    race_id = (await player.do(race.lobby)).number
    with pytest.raises(Refusal, match="at least two"):
        await player.do(race.start, race_id)
    with pytest.raises(Refusal, match="already joined"):
        await player.do(race.join, race_id)
    for _ in range(9):
        await direct.player().do(race.join, race_id)
    with pytest.raises(Refusal, match="full"):
        await rival.do(race.lobby)
    with pytest.raises(Refusal, match="not joined"):
        await rival.do(race.start, race_id)


async def test_a_lobby_closes_when_its_last_player_leaves_or_its_time_is_up(direct, player):
    await player.do(race.lobby)
    assert (await player.do(race.leave)).closed
    with pytest.raises(Refusal, match="no race"):
        await player.do(race.leave)
    race_id = (await player.do(race.lobby)).number
    assert not (await settled(direct, player, race_id)).contest.closed
    direct.now += race.LOBBY_SECONDS
    assert (await settled(direct, player, race_id)).contest.closed


async def test_a_lobby_opened_in_the_far_future_closes_once_the_clock_is_right(direct, player):
    direct.now += 400 * DAY
    await player.do(race.lobby)
    direct.now -= 400 * DAY
    assert (await settled(direct, player, 1)).contest.closed


async def test_a_racer_can_leave_until_they_open_their_board_and_a_race_run_alone_is_no_win(player, rival):
    race_id = await under_way(player, rival)
    await player.do(race.open_board, race_id)
    with pytest.raises(Refusal, match="Give up"):
        await player.do(race.leave)
    await player.solve()
    left = await rival.do(race.leave)
    assert left.closed
    assert places(await card(player, left)) == [("one", 1)]
    assert await player.do(lambda ctx: store.wins(ctx.sql, player.id)) == 0


async def test_a_racer_who_never_opens_their_board_holds_the_others_up_for_a_minute(direct, player, rival):
    race_id = await under_way(player, rival)
    direct.now += 120
    assert not (await settled(direct, player, race_id)).contest.closed
    await player.win(race.open_board, race_id)
    direct.now += 56
    assert not (await settled(direct, player, race_id)).contest.closed
    assert places(await settled(direct, player, race_id)) == [("one", 1), ("two", None)]


async def test_a_racer_who_answers_the_last_call_has_until_the_usual_deadline(direct, player, rival):
    race_id = await under_way(player, rival)
    await player.win(race.open_board, race_id)
    await rival.do(race.open_board, race_id)
    direct.now += 500
    assert places((await rival.solve()).detail.card) == [("one", 1), ("two", 2)]


async def test_the_deadline_ends_a_race_and_only_then_are_squares_shown(direct, player, rival):
    race_id = await under_way(player, rival)
    deadline = direct.now + 600
    await player.do(race.open_board, race_id)
    await rival.win(race.open_board, race_id)
    direct.now = deadline - 3
    before, after = [await settled(direct, player, race_id) for _ in range(2)]
    assert not (before.contest.closed or before.squares)
    assert after.contest.closed
    assert places(after) == [("two", 1), ("one", None)]
    assert after.squares[rival.id]


async def test_giving_up_takes_no_place_and_a_race_in_another_channel_is_no_part_of_it(direct, player, rival):
    await direct.player("elsewhere").at(channel_id=7).do(race.lobby)
    race_id = await under_way(player, rival)
    await player.do(race.open_board, race_id)
    await player.give_up()
    podium = (await rival.win(race.open_board, race_id)).detail.card
    assert places(podium) == [("two", 1), ("one", None)]
    assert podium.entrants[0].seconds == 1


async def started_race(host, *others):
    lobby = await host.slash("race")
    for player in others:
        lobby = await player.press("Join", on=lobby)
    return await host.press("Start", on=lobby)


def race_message(sim):
    (only,) = [seen for seen in sim.messages() if "🏁" in seen]
    return only


async def test_the_last_to_finish_sees_the_podium_and_it_is_posted_below_the_boards(sim, one, two):
    status = await started_race(one, two)
    await two.press("Open my board", on=status)
    await one.press("Open my board", on=status)
    assert one.board.private
    assert "for the places" in await one.solve(wasted=1)
    live = race_message(sim)
    assert "one has finished" in live
    assert "two is playing" in live
    assert not live.levels
    assert "Score" not in live
    assert "First slip" in await one.slash("review")
    for move in reading.solution(two.board.text):
        await two.press(reading.label(move))
    assert "🥇 two" in two.board
    assert "🥈 one" in two.board
    assert "for the places" not in two.board
    podium = race_message(sim)
    assert podium.id == sim.messages()[-1].id
    assert "🥇 two" in podium
    assert "🟨" in podium
    assert "Race wins 1" in await two.slash("stats")
    assert await sim.wait(3600) == []


async def test_a_lobby_is_joined_and_left_by_every_interface(sim, one, two):
    three = sim.player("three")
    assert (await one.slash("race")).controls["Start"]["disabled"]
    await two.say("!race")
    await three.slash("race")
    assert "👤 two" in race_message(sim)
    assert "👤 three" in race_message(sim)
    assert "left" in await two.say("!race leave")
    assert "left" in await three.slash("race", leave=True)
    assert race_message(sim).text.count("👤") == 1
    assert "lobby closed" in await one.press("Leave", on=race_message(sim))
    assert "more than one player" in await one.in_dm().slash("race")


async def test_a_race_keeps_its_language_where_the_server_is_unknown(sim, one, two):
    sim.rewrite = {"guild_locale": "zh-CN"}  # which the bot learns from interactions alone
    status = await one.press("开始", on=await two.press("加入", on=await one.slash("race")))
    await one.press("打开我的题板", on=status)
    assert "正在解题" in race_message(sim)
    await sim.restart()
    assert "比赛结果" in (await sim.wait(600))[-1]


async def test_a_race_ends_well_after_a_restart_an_absentee_and_a_move_at_the_deadline(sim, one, two):
    status = await started_race(one, two, sim.player("absent"))
    deadline = sim.now() + 600
    await one.press("Open my board", on=status)
    *opening, last = reading.solution((await two.press("Open my board", on=status)).text)
    await two.slash("move", moves=", ".join(opening))
    await sim.restart()
    await one.solve()
    sim.backend.advance_clock(deadline - sim.now() - 2)
    await two.press(reading.label(last))
    assert "Time is up" in two.board
    await sim.restart()
    await sim.wait(1)
    podium = race_message(sim)
    assert "🥇 one" in podium
    assert "two · did not finish" in podium
    assert "absent · did not start" in podium


async def test_a_racer_who_moves_before_opening_their_board_is_told_to_open_it(direct, player, rival):
    await under_way(player, rival)
    with pytest.raises(Refusal, match="Open my board"):
        await player.do(current_game.open_here)
    with pytest.raises(Refusal, match="no game"):
        await direct.player("three").do(current_game.open_here)


async def test_one_who_gave_up_is_not_said_to_have_finished(sim, one, two):
    await one.press("Open my board", on=await started_race(one, two))
    await one.give_up()
    assert "one gave up" in race_message(sim)
    assert "✅" not in race_message(sim)


async def test_asking_for_another_difficulty_says_which_lobby_was_joined(sim, one, two):
    await one.slash("race")
    assert "already has a race, which is medium" in await two.slash("race", difficulty="hard")
    assert "👤 two" in race_message(sim)


async def test_a_race_upgraded_before_anyone_opened_it_is_guarded(player, rival):
    await under_way(player, rival)
    as_migrated = "UPDATE contest_puzzle SET puzzle = '20,12,19 to 17', shape = '20,12,19 to 17', par = 0"
    for statement in (as_migrated, "UPDATE OR REPLACE contest_essence SET essence = 'unknown'"):
        await player.do(lambda ctx, statement=statement: ctx.sql.execute(statement).close())
    assert await rival.do(spoilers.objection, notation.read("20,12,19 to 17"), Audience.ASKER)
