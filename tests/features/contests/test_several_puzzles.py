from datetime import timedelta
from itertools import groupby

import pytest

from bot import times
from bot.features.contests import tasks
from bot.features.contests.challenge import rules as challenge
from bot.game.engine.asker import Audience
from bot.game.loop import spoilers
from puzzles import bank, notation
from puzzles.refusal import Refusal
from puzzles.teaching.themes import Theme
from tests.support.contests import card, chosen, places, send, take
from tests.support.direct import DAY, HOUR

LIST = ["4,11 to 6", "5,7 to 3", "2,9,13 to _,_,8 tank C"]


async def test_puzzles_come_in_order_and_the_card_ranks_by_total_score_then_total_time(direct, player):
    sent = await send(player, *LIST)
    for name, wasted, pause in [("slow", 0, 9), ("sloppy", 1, 0), ("best", 0, 0), ("stopped", 0, 0)]:
        taker = direct.player(name)
        for text in LIST[: 1 if name == "stopped" else None]:
            assert (await take(taker, sent)).board.game.puzzle == text
            direct.now += pause
            await taker.solve(wasted)
    shown = await card(player, sent)
    assert places(shown) == [("best", 1), ("slow", 2), ("sloppy", 3), ("stopped", 4)]
    assert (shown.entrants[0].score, shown.entrants[0].seconds) == (300, 3)


async def test_only_the_puzzles_still_to_come_are_kept_from_a_taker(player, rival):
    await (await take(rival, await send(player, *LIST))).give_up()
    kept = [bool(await rival.do(spoilers.objection, notation.read(text), Audience.ASKER)) for text in LIST]
    assert kept == [False, True, True]


@pytest.mark.parametrize(
    "pasted",
    ["{} | {} | {}", "Homework for Friday\n\n1. {}\n2. {}\n\n3. {}\n", "```\n{}\r\n{}\r\n{}\n```", "1) {} 2) {} 3) {}"],
)
async def test_a_pasted_list_gives_the_same_puzzles_as_a_clean_one(player, pasted):
    assert [task.puzzle for task in await chosen(player, pasted.format(*LIST))] == LIST


async def test_a_typed_lists_circled_numbers_are_no_part_of_its_jugs(sim, one):
    await one.say(f"!challenge ①{LIST[0]}\n②{LIST[1]}")
    assert [puzzle for (puzzle,) in sim.query("SELECT puzzle FROM contest_puzzle")] == LIST[:2]


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [("4,6 to 3", "multiple of 2"), ("3,5 to 5", "one move"), ("3,5 to", "goal"), ("22,8 to 12", "already")],
)
async def test_a_wrong_line_is_named_and_nothing_is_posted(sim, one, wrong, cause):
    refusal = await one.say(f"!challenge Week 3\n{LIST[0]}\n{wrong}\n{LIST[1]}")
    assert "Line 3" in refusal
    assert cause in refusal
    assert not sim.query("SELECT * FROM contest")


async def test_a_count_deals_different_puzzles_and_more_than_twenty_are_refused(player):
    found = await player.do(tasks.dealt, 20, "hard")
    assert len({task.shape for task in found}) == 20
    assert {task.tier for task in found} == {"hard"}
    with pytest.raises(Refusal, match="1 to 20"):
        await player.do(tasks.dealt, 21)
    with pytest.raises(Refusal, match="the limit is 20"):
        await chosen(player, *(f"3,{3 * n + 4} to 2" for n in range(21)))


@pytest.mark.parametrize(
    ("lasts", "cause"), [("9m", "10 minutes"), ("15 days", "14 days"), ("2 months", "14 days"), ("30", "cannot read")]
)
async def test_a_challenge_lasts_from_ten_minutes_to_fourteen_days(sim, one, lasts, cause):
    assert cause in await one.slash("challenge", lasts=lasts)
    assert not sim.query("SELECT * FROM contest")


@pytest.mark.parametrize("lasts", ["1h30", "1 day, 2 hours", "tomorrow", "friday 5pm EST", "{day:%b %d}", "{day}"])
async def test_a_deadline_can_be_typed_after_a_puzzle_and_the_card_shows_its_moment(sim, one, lasts):
    lasts = lasts.format(day=sim.env.now().date() + timedelta(days=12))
    typed = await one.say(f"!challenge 4 11 6 {lasts}")
    ((puzzle, started_at, ends_at),) = sim.query("SELECT puzzle, started_at, ends_at FROM contest, contest_puzzle")
    assert puzzle == LIST[0]
    assert ends_at == (await times.deadline(lasts, started_at, 14 * DAY)).at(started_at)
    assert f"<t:{int(ends_at)}:F>" in typed


@pytest.mark.parametrize("text", ["hard 3 puzzles for 2 hours", "3 hard 2h", "2h hard 3"])
async def test_a_typed_challenge_is_played_through_by_next_puzzle(sim, one, two, text):
    assert "hard" in await one.say("!challenge hard")
    posted = await one.say(f"!challenge {text}")
    assert "3 puzzles · hard" in posted
    assert sim.query("SELECT ends_at - started_at FROM contest ORDER BY id") == [(7 * DAY,), (2 * HOUR,)]
    await two.press("Take the challenge", on=posted)
    for number in (1, 2):
        assert f"{number}/3" in await two.solve()
        await two.press("Next puzzle")
    assert "🥇 two · Score 300" in await two.solve()
    assert "Next puzzle" not in two.board.controls


async def test_a_theme_may_be_a_twist_but_not_one_that_is_rare_at_that_difficulty(player):
    found = await player.do(tasks.dealt, 3, "hard", Theme.ONE_WAY)
    assert len(found) == 3
    assert all(notation.read(task.puzzle).one_way for task in found)
    with pytest.raises(Refusal, match="rare at that difficulty"):
        await player.do(tasks.dealt, 1, "easy", Theme.PARKING)


async def test_one_way_is_a_theme_when_alone_and_a_twist_after_a_puzzle(sim, one):
    await one.say("!challenge one-way")
    await one.say("!challenge 4,11 to 6 | 3,7,10 to 5 one-way")
    dealt, *own = (puzzle for (puzzle,) in sim.query("SELECT puzzle FROM contest_puzzle"))
    assert dealt.endswith("one-way")
    assert own == ["4,11 to 6", "3,7,10 to 5 one-way"]


async def test_a_senders_dealt_challenges_bring_no_twist_or_theme_three_times_running(player):
    shapes = []
    for channel_id in range(20):
        sender = player.at(channel_id=channel_id)
        sent = await sender.do(challenge.send, challenge.Terms(await sender.do(tasks.dealt, 1, "hard")))
        shapes.append((await card(sender, sent)).tasks[0].shape)
    main_themes = {entry.shape: entry.themes[0] for entry in bank.of_tier("hard")}
    themes = [main_themes[shape] for shape in shapes]
    assert max(len(list(run)) for _theme, run in groupby(themes)) < 3
