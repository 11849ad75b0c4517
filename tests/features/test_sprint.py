import json
from random import Random

import pytest

from bot.chat.handling.flood import FloodGate
from bot.features.installed import FEATURES
from bot.features.privacy import rules as privacy
from bot.features.sprint import rules as sprint
from bot.game.loop import play
from bot.game.loop.stale_moves import Aim, OutOfDate
from bot.store import history
from puzzles.refusal import Refusal
from tests.support import audit, oracle, reading
from tests.support.direct import DAY, SERVER


async def clear(player, count, wasted=0):
    for _ in range(count):
        player.direct.now += 1  # to read it
        await player.solve(wasted)


async def skip(player):
    return await player.do(sprint.skip, Aim())


async def ending(direct, player):
    (game,) = await player.do(sprint.due)
    board, _language = await player.do(sprint.settle, game.id)
    return board


def wrong_move(puzzle):
    far = len(oracle.solve(puzzle))
    onward = oracle.neighbours(puzzle, puzzle.start).items()
    return next((move for move, levels in onward if len(oracle.solve(puzzle, levels) or ()) >= far), None)


async def test_the_winning_move_brings_a_new_and_harder_puzzle_onto_the_same_board(player):
    played = [(await player.do(sprint.start)).game]
    for cleared in range(1, 13):
        board = await player.solve()
        assert (board.detail.cleared, board.attempt.moves, board.game.outcome) == (cleared, 0, None)
        played.append(board.game)
    assert len({game.jugs for game in played}) == 13
    assert {(game.board_id, game.ends_at) for game in played} == {(played[0].id, played[0].started_at + 180)}
    pars = [game.par for game in played]
    assert pars == sorted(pars)
    assert (pars[0], pars[-1]) == (2, 8)


@pytest.mark.parametrize("seed", range(3))
async def test_a_move_over_par_costs_three_seconds_and_a_skip_ten(direct, player, seed):
    rng, board = Random(seed), await player.do(sprint.start)
    deadline, cleared, moves = board.game.started_at + 180, 0, 0
    while direct.now + 2 < deadline:
        direct.now += 1
        assert (board.game.ends_at, board.detail.cleared, board.attempt.moves) == (deadline, cleared, moves)
        puzzle, line = board.attempt.puzzle, player.best_line()
        if rng.random() < 0.05 or not line:
            deadline, moves, board = deadline - 10, 0, await skip(player)
            continue
        onward = oracle.neighbours(puzzle, board.attempt.levels)
        move = line[0] if rng.random() < 0.8 else rng.choice(list(onward))
        moves += 1
        deadline -= 3 * (moves > len(oracle.solve(puzzle)))
        if oracle.is_goal(puzzle, onward[move]):
            cleared, moves = cleared + 1, 0
        board = await player.move(move)
    direct.now += 3
    assert (await ending(direct, player)).detail.cleared == cleared == await player.standing("sprint")
    audit.check(direct.query)


async def test_moves_sent_together_stop_where_their_penalties_use_up_the_time(player):
    await player.do(sprint.start)
    line = player.best_line()
    board = await player.move(*[line[0], "undo"] * 80, *line)
    assert (board.game.outcome, board.detail.cleared, board.attempt.moves) == ("expired", 0, len(line) + 60)


async def test_a_winning_move_made_in_time_counts_even_if_its_penalty_ends_the_sprint(direct, player):
    await player.do(sprint.start)
    line = player.best_line()
    await player.move(line[0], "undo", *line[:-1])
    direct.now = player.board.game.ends_at - 2
    board = await player.move(line[-1])
    assert (board.game.outcome, board.detail.cleared) == ("expired", 1)


async def test_a_skip_with_under_ten_seconds_left_ends_the_sprint(direct, player):
    direct.now = (await player.do(sprint.start)).game.ends_at - 10
    assert (await skip(player)).game.outcome == "expired"


async def test_a_clock_set_back_ends_a_sprint_and_does_not_lengthen_it(direct, player):
    await player.win(sprint.start)
    assert not await player.do(sprint.due)
    direct.now -= 3600
    assert (await ending(direct, player)).detail.cleared == 1 == await player.standing("sprint")


async def test_a_sprint_has_no_hints_and_asking_again_resumes_it(player):
    await player.do(sprint.start)
    second = (await player.solve()).game
    with pytest.raises(Refusal, match="no hints"):
        await player.hint()
    assert (await player.at(channel_id=7).do(sprint.start)).game == second._replace(channel_id=7)


async def test_a_button_of_the_last_puzzle_does_nothing_to_the_next(player):
    first = (await player.do(sprint.start)).game
    second = (await skip(player)).game
    for use_case, *arguments in [(sprint.skip,), (play.act, lambda _: player.best_line()), (play.give_up, True)]:
        with pytest.raises(OutOfDate) as refused:
            await player.do(use_case, Aim(first.id), *arguments)
        assert refused.value.game_id == second.id


async def test_a_command_sent_before_the_next_puzzle_was_on_screen_does_nothing_to_it(direct, player):
    first = (await player.do(sprint.start)).game
    await player.solve()
    direct.now += 5
    for use_case, *arguments in [(sprint.skip,), (play.act, lambda _: player.best_line())]:
        with pytest.raises(OutOfDate):
            await player.do(use_case, Aim(shown={first.id: first.id}), *arguments)


async def test_a_wrong_move_typed_as_the_next_puzzle_arrives_is_not_made_but_a_later_one_is(player):
    await player.do(sprint.start)
    while not (move := wrong_move((await player.solve()).attempt.puzzle)):
        pass
    with pytest.raises(OutOfDate):
        await player.move(move)
    assert (await player.move(move)).attempt.moves == 1


async def test_the_leaderboard_keeps_the_best_count_also_of_a_sprint_given_up(player):
    for count in (3, 1):
        await player.do(sprint.start)
        await clear(player, count)
        board = await player.give_up()
    assert board.detail.best_before == 3
    elsewhere = player.at(guild_id=SERVER + 100, channel_id=SERVER + 101)
    await elsewhere.do(sprint.start)
    assert await player.standing("sprint") == await elsewhere.standing("sprint", "today") == 3


async def test_a_sprint_is_compared_with_its_players_best_before_it(player, rival):
    endings = []
    for runner, count in [(rival, 4), (player, 1), (player, 2), (player, 0)]:
        assert (await runner.do(sprint.start)).detail.seconds_left == 180
        for _ in range(count):
            await runner.solve()
        endings.append((await runner.give_up()).detail)
    assert [(ending.best_before, len(ending.earlier_rounds)) for ending in endings] == [(0, 4), (0, 1), (1, 2), (2, 0)]


async def test_a_day_counts_only_what_was_cleared_in_it_however_late_the_end_is_noticed(direct, player):
    direct.pass_midnight(-30)
    await player.do(sprint.start)
    await clear(player, 2)
    direct.now += 30
    await clear(player, 1)
    direct.now += 9 * DAY
    await direct.tidy()
    by_day = "SELECT value FROM standing JOIN leaderboard ON id = leaderboard_id WHERE period = 'today' AND scope = 0"
    assert direct.query(f"{by_day} ORDER BY since") == [(2,), (1,)]
    assert [await player.standing("sprint", period) for period in ("today", "week", "all")] == [None, None, 3]


async def test_a_sprints_puzzles_stay_out_of_the_players_history(player):
    await player.do(sprint.start)
    await clear(player, 3, wasted=1)
    await player.give_up()

    def recalled(ctx):
        return [
            history.shapes_met(ctx.sql, player.id),
            history.met_before(ctx.sql, player.board.game._replace(id=99)),
            history.latest_played(ctx.sql, player.id, ["sprint"], 1),
            history.missed_puzzles(ctx.sql, player.id),
            *history.totals(ctx.sql, player.id),
        ]

    assert not any(await player.do(recalled))


async def test_a_sprint_is_exported_and_erased(direct, player):
    await player.do(sprint.start)
    await clear(player, 2)
    await player.give_up()
    await player.do(sprint.start)
    assert [row["cleared"] for row in json.loads((await player.do(privacy.export)).data)["sprints"]] == [2, None]
    await player.do(privacy.erase)
    assert direct.query("SELECT * FROM sprint") == direct.query("SELECT * FROM game") == []


async def press_to_the_goal(player):
    for move in reading.solution(player.board.text):
        await player.press(reading.label(move))
    return player.board


async def test_a_sprint_keeps_one_message_through_a_restart_and_ends_there_by_the_clock(sim, one):
    first = await one.slash("sprint")
    assert "Cleared 0" in first
    assert "Hint" not in first.controls
    assert "Cleared 1" in await press_to_the_goal(one)
    assert "−10 s" in await one.press("Skip")
    await sim.restart()
    assert "Cleared 2" in await press_to_the_goal(one)
    assert one.board.id == first.id
    sim.backend.advance_clock(600)
    await sim.restart()
    (over,) = await sim.wait(1)
    assert over.id == first.id
    assert "Time is up · Cleared 2" in over
    assert "👤 one" in over
    assert "🟩⏭️🟩" in over
    assert "Rank #1" in over
    assert "personal best" in over
    assert await sim.wait(60) == []
    assert "Best sprint 2" in await one.slash("stats")
    assert "Cleared 0" in await one.press("New sprint", on=over)


async def test_a_board_that_has_moved_down_is_the_one_that_shows_the_ending_after_a_restart(sim, one):
    await one.slash("sprint")
    moved_down = await one.solve()
    await sim.restart()
    await sim.wait(180)
    assert [(seen.id, "Time is up" in seen) for seen in sim.messages()] == [(moved_down.id, True)]


async def test_a_move_typed_on_the_heels_of_the_winning_one_is_not_made_on_the_next_puzzle(sim, one, two):
    await two.slash("sprint")
    await one.slash("sprint")
    await two.press("Skip")
    sim.backend.advance_clock(2)
    seen = await sim.at_once(one.typing(", ".join(reading.solution(one.board.text))), one.typing("skip"))
    assert any("did not count" in each for each in seen)
    assert not any("Skipped" in each for each in seen)


async def test_skip_can_be_typed_and_is_left_to_other_bots_outside_a_sprint(one):
    assert await one.say("!skip") is None
    assert "no sprint" in await one.slash("skip")
    await one.say("!sprint")
    for text in ("!skip", "skip", "跳过"):
        assert "Skipped" in await one.say(text)
    assert "Skipped" in await one.slash("skip")


async def test_a_sprint_ends_in_the_language_that_it_began_in(sim, one):
    sim.rewrite = {"guild_locale": "zh-CN"}
    await one.slash("sprint")
    assert "时间到" in (await sim.wait(180))[0]


def test_five_moves_a_second_and_every_skip_that_fits_are_not_a_flood():
    gate, cost = FloodGate(), {name: action.cost for name, action in FEATURES.actions.items()}
    assert gate.admits(1, cost["sprint"], 0)
    assert all(gate.admits(1, cost["skip"], 0) for _ in range(18))
    assert all(gate.admits(1, max(cost["step"], cost["move"], cost["pour"]), fifth / 5) for fifth in range(900))
