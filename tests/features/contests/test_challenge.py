import json
from random import Random

import pytest

from bot.features.campaign import rules as campaign
from bot.features.contests import sending, store
from bot.features.contests.challenge import rules as challenge
from bot.features.coop import rules as coop
from bot.features.daily import rules as daily
from bot.features.privacy import rules as privacy
from bot.features.ranked import rules as ranked
from bot.features.sprint import rules as sprint
from bot.game.engine.asker import Audience
from bot.game.loop import practice, spoilers
from bot.store import calendar
from puzzles import notation
from puzzles.refusal import Refusal
from tests.support.contests import card, places, send, take
from tests.support.direct import CHANNEL, DAY

PUZZLE, DIE_HARD = "4,11 to 6", "3,5 to 4"


async def jump(player, sent, seconds):
    """Move the clock, and do what the scheduler would."""
    player.direct.now += seconds
    await player.direct.tidy()
    await player.do(lambda ctx: store.forget(ctx.sql, calendar.days_seen(ctx.sql, ctx.today)))
    return await card(player, sent)


@pytest.mark.parametrize("seed", range(3))
async def test_the_card_ranks_by_score_then_time_and_ties_share_a_place(direct, player, seed):
    rng, sent, merits = Random(seed), await send(player, PUZZLE), {}
    await (await take(direct.player("quitter"), sent)).give_up()
    for name in "abcdefgh":
        merits[name] = wasted, pause = rng.randrange(2), rng.randrange(3)
        taker = await take(direct.player(name), sent)
        direct.now += pause
        await taker.solve(wasted)
    expected = [
        (name, 1 + sum(other < merits[name] for other in merits.values())) for name in sorted(merits, key=merits.get)
    ]
    assert places(await card(player, sent)) == [*expected, ("quitter", None)]


async def test_each_player_has_one_attempt_without_hints_which_waits_for_them(direct, player, rival):
    sent = await send(player, PUZZLE)
    game = (await take(rival, sent)).board.game
    await rival.move("fill A")
    with pytest.raises(Refusal, match="no hints"):
        await rival.hint()
    direct.now += 6 * DAY
    assert (await take(rival, sent)).board.attempt.moves == 1
    await rival.give_up()
    again = (await take(rival, sent)).board
    assert (again.game.id, again.game.outcome) == (game.id, "gave up")


async def test_a_challenge_closes_after_seven_days_and_a_puzzle_under_way_has_ten_minutes_more(direct, player, rival):
    sent, slow = await send(player, PUZZLE), direct.player("slow")
    direct.now = sent.ends_at - 60
    for taker in (rival, slow):
        await take(taker, sent)
    assert not (await jump(player, sent, 60)).contest.closed
    assert sent.ends_at - sent.started_at == 7 * DAY
    with pytest.raises(Refusal, match="That is over"):
        await take(player, sent)
    assert (await jump(player, sent, 290)).contest == (await jump(player, sent, 290)).contest
    with pytest.raises(Refusal, match="off limits"):
        await direct.player().do(spoilers.check, notation.read(PUZZLE), Audience.CHANNEL)
    assert (await (await take(rival, sent)).solve()).game.score == 100
    direct.now += 20
    with pytest.raises(Refusal, match="Time is up"):
        await slow.solve()
    assert (shown := await card(player, sent)).contest.closed
    assert places(shown) == [("two", 1), ("slow", None)]
    await direct.player().do(spoilers.check, notation.read(PUZZLE), Audience.CHANNEL)


@pytest.mark.parametrize("error", [400 * DAY, -400 * DAY])
async def test_a_clock_that_is_wrong_for_a_moment_costs_a_challenge_nothing(direct, player, rival, error):
    sent, leaver = await send(player), direct.player()
    await (await take(leaver, sent)).give_up()
    await leaver.do(privacy.erase)
    await (await take(rival, sent)).move(rival.best_line()[0])
    assert (await jump(rival, sent, error)).contest.closed
    assert not (await jump(rival, sent, -error)).contest.closed
    assert (await take(rival, sent)).board.attempt.moves == 1
    assert places((await rival.solve()).detail.card) == [("two", 1)]
    with pytest.raises(Refusal, match="had your attempt"):
        await take(leaver, sent)


async def test_a_challenge_sent_in_the_far_future_closes_once_the_clock_is_right(direct, player):
    direct.now += 400 * DAY
    assert (await jump(player, await send(player, PUZZLE), -400 * DAY)).contest.closed


async def test_a_named_challenge_is_for_those_two_and_closes_when_both_are_done(direct, player, rival):
    sent = await send(player, named=rival)
    with pytest.raises(Refusal, match="other players"):
        await take(direct.player(), sent)
    await (await take(rival, sent)).solve(wasted=1)
    assert not (await card(player, sent)).contest.closed
    shown = (await (await take(player, sent)).solve()).detail.card
    assert shown.contest.closed
    assert places(shown) == [("one", 1), ("two", 2)]
    for _ in range(9):
        await jump(player, sent, DAY)
    assert direct.query("SELECT closed, named_id FROM contest") == [(1, None)]
    with pytest.raises(Refusal, match="Name someone else"):
        await send(player, named=player)


async def test_whoever_chose_or_had_met_a_puzzle_is_listed_below_those_with_a_place(direct, player, rival):
    await rival.do(practice.start, "22,8 to 12")
    await rival.give_up()
    sent = await send(player, PUZZLE)
    for taker, wasted in [(player, 0), (rival, 1), (direct.player("three"), 2)]:
        await (await take(taker, sent)).solve(wasted)
    assert places(await card(player, sent)) == [("three", 1), ("one", None), ("two", None)]


async def test_a_puzzle_that_is_always_on_offer_is_new_to_everyone_but_whoever_chose_it(player, rival):
    await rival.win(practice.start, DIE_HARD)
    sent = await send(player, DIE_HARD)
    for taker in (player, rival):
        await (await take(taker, sent)).solve()
    assert places(await card(player, sent)) == [("two", 1), ("one", None)]


async def test_a_result_is_sent_with_its_score_to_beat_and_is_its_senders_attempt(player, rival):
    won = await player.win(ranked.start, wasted=1)
    with pytest.raises(Refusal, match="someone else's"):
        await rival.do(challenge.send_result, won.game.id)
    sent = await player.do(challenge.send_result, won.game.id)
    with pytest.raises(Refusal, match="had your attempt"):
        await take(player, sent)
    shown = (await (await take(rival, sent)).solve()).detail.card
    assert (shown.to_beat, shown.tasks[0].puzzle) == (won.game.score, won.game.puzzle)
    assert places(shown) == [("two", 1), ("one", 2)]


async def test_a_result_takes_no_place_if_it_had_hints_or_its_puzzle_was_chosen_or_met(player, issue_only):
    async def place_of(board):
        sent = await player.at(channel_id=board.game.id).do(challenge.send_result, board.game.id)
        return places(await card(player, sent))[0][1]

    await player.do(ranked.start)
    await player.hint()
    assert await place_of(await player.solve()) is None
    assert await place_of(await player.win(practice.start, "13,29 to 3")) is None
    issue_only(PUZZLE)
    assert [await place_of(await player.win(ranked.start, "easy")) for _ in range(2)] == [1, None]


async def test_a_level_that_is_sent_takes_a_place_with_its_time_and_is_withdrawn_at_once(player):
    await player.win(campaign.start)
    game = (await player.win(campaign.start)).game
    await player.do(lambda ctx: ctx.sql.execute("UPDATE game SET seconds = NULL, started_at = finished_at - 40"))
    sent = await player.do(challenge.send_result, game.id)
    assert [(it.place, it.seconds) for it in (await card(player, sent)).entrants] == [(1, 40)]
    assert await player.do(sending.close, sent.number, False)


async def test_only_a_game_of_several_moves_that_was_solved_alone_can_be_sent(player, rival):
    await player.do(practice.start, PUZZLE)
    games = [
        (await player.give_up()).game,
        (await player.win(campaign.start)).game,
        (await player.win(coop.start)).game,
    ]
    games.append((await player.do(sprint.start)).game)
    await player.solve()
    games.append((await (await take(player, await send(rival.at(channel_id=7)))).solve()).game)
    for game in games:
        with pytest.raises(Refusal, match="solved alone"):
            await player.do(challenge.send_result, game.id)


async def test_deleting_ones_data_buys_neither_a_second_attempt_nor_a_place(direct, player, rival):
    third = direct.player("three")
    await third.do(practice.start, PUZZLE)
    sent = await send(player, PUZZLE)
    await take(rival, sent)
    for each in (player, rival, third, rival):
        await each.do(privacy.erase)
    assert not (shown := await card(player, sent)).entrants
    assert shown.sender is None
    with pytest.raises(Refusal, match="had your attempt"):
        await take(rival, sent)
    for taker in (player, third):
        await (await take(taker, sent)).solve()
    assert places(await card(player, sent)) == [("one", None), ("three", None)]
    for _ in range(9):
        await jump(player, sent, DAY)
    assert not direct.query("SELECT * FROM marker")


async def test_sending_and_deleting_ones_data_again_and_again_takes_nobodys_room(direct, player, rival, monkeypatch):
    monkeypatch.setattr(sending, "MOST_PER_SERVER", 2)
    for _ in range(3):
        await send(player, DIE_HARD)
        await take(direct.player(), await send(player))
        await player.do(privacy.erase)
    assert direct.query("SELECT closed FROM contest ORDER BY id") == [(1,), (0,)] * 3
    assert await send(rival)


async def test_a_named_player_can_export_and_erase_their_id_without_opening_the_challenge_to_all(direct, player, rival):
    sent = await send(player, named=rival)
    assert json.loads((await rival.do(privacy.export)).data)["challenges_received"]
    assert json.loads((await player.do(privacy.export)).data)["challenges_sent"][0]["puzzle"] is None
    await rival.do(privacy.erase)
    assert direct.query("SELECT named_id, version FROM contest") == [(None, 1)]
    with pytest.raises(Refusal, match="other players"):
        await take(direct.player(), sent)


async def test_a_guarded_puzzle_cannot_be_sent_so_its_par_is_not_told(direct, player):
    todays = (await player.win(daily.start)).game
    for attempt in (player.do(challenge.send_result, todays.id), send(player, todays.puzzle)):
        with pytest.raises(Refusal, match="off limits"):
            await attempt
    assert not direct.query("SELECT * FROM contest")


async def test_a_sender_has_twenty_open_and_a_server_fifty_and_sending_one_again_makes_no_second(direct, player):
    assert await send(player, DIE_HARD) == await send(player, "10,6 to 8")
    for number in range(1, 50):
        await send((player if number < 20 else direct.player()).at(channel_id=CHANNEL + number), DIE_HARD)
    with pytest.raises(Refusal, match="You have 20"):
        await send(player.at(guild_id=500, channel_id=501))
    with pytest.raises(Refusal, match="50 of these"):
        await send(direct.player())
    direct.now += 7 * DAY
    await send(player)


async def test_the_same_puzzle_for_another_length_of_time_is_another_challenge(player):
    usual, brief = await send(player, PUZZLE), await send(player, PUZZLE, seconds=1800)
    assert brief.id != usual.id
    assert brief.ends_at - brief.started_at == 1800
