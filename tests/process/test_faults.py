from contextlib import closing
from random import Random

import pytest

from bot.store import files
from tests.support import faults, reading
from tests.support.deployment import Deployment
from tests.support.loopback import Fault


async def test_after_sigkill_the_game_is_there_and_its_old_buttons_work():
    async with Deployment() as deployment:
        one = deployment.player("one")
        await deployment.start()
        await one.press(await one.slash("play", puzzle="3 5 4"), "Fill B")
        board = await one.board(1)
        await deployment.kill()
        await deployment.start()
        await one.press(board, "B → A")
        await one.board(2)
        await one.say("empty A, pour B A, fill B, pour B A")
        assert "Score 100" in reading.text_of(await one.board(6))


async def test_no_move_that_was_shown_is_lost_to_kills_under_load():
    tried, lost = await faults.kills(Random(1), 3, players=12)
    assert tried > 0
    assert lost == 0


async def test_an_upgrade_killed_at_any_moment_is_done_whole_by_the_next_start():
    tried, lost = await faults.migration_kills(Random(3), 6)
    assert tried > 0
    assert lost == 0


async def test_a_deletion_during_a_backup_is_answered_and_its_traces_go_despite_a_kill():
    async with Deployment() as deployment:
        one = deployment.player("Distinctive")

        def traces():
            data = b"".join(file.read_bytes() for file in deployment.folder.glob("games.db*"))
            return b"Distinctive" in data, one.member.id.to_bytes(8) in data

        await deployment.start()
        await one.slash("play")
        with closing(files.connect_read_only(deployment.database)) as backup:
            backup.executescript("BEGIN; SELECT * FROM player;")
            await one.press(await one.slash("privacy delete"), "Delete everything")
            await one.sees(lambda text: "has been deleted" in text, "the answer")
            await deployment.kill()
        assert traces() == (True, True)
        await deployment.start()
        assert traces() == (False, False)


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_each_move_counts_once_and_its_board_arrives_despite_http_errors(status):
    assert await faults.http_errors(status, 4) == (4, 0)


async def test_repeated_events_count_once():
    assert await faults.repeated_events(4) == (4, 0)


async def test_moves_made_while_the_gateway_is_down_arrive_on_resume():
    assert await faults.gateway_drops(2) == (2, 0)


async def test_a_busy_channel_keeps_every_move_in_order_and_builds_no_backlog():
    busy = await faults.busy_channel(Random(2), 3)
    assert busy.logs == [["fill A", "pour A B", "empty B"]] * 10
    assert busy.late_requests <= 2 * 10  # for each board, one write under way and its latest state


async def test_a_post_that_is_repeated_by_its_nonce_is_not_taken_for_the_latest_board():
    async with Deployment() as deployment:
        one = deployment.player("one")
        await deployment.start()
        first = await one.slash("play", puzzle="3 5 4")
        deployment.faults.append(Fault(503, applied=True))
        await one.say("!board")
        copy = await deployment.until(
            lambda: next((m for m in one.messages() if m.id != first.id), None), "the new board"
        )
        await one.press(copy, "Fill A")
        await one.board(1)
        await one.say("fill B")
        assert reading.levels(reading.text_of(await one.board(2, seconds=5))) == (3, 5)
