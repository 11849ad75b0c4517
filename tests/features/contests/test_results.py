import pytest

from bot.features.contests import sending, spreadsheet
from bot.features.contests.challenge import results
from bot.features.ranked import rules as ranked
from tests.support.contests import card, rows_of, send, take

LIST = ["3,5 to 4", "4,11 to 6"]
THE_LONG_WAY = "fill A, pour A B, fill A, pour A B, empty B, pour A B, fill A, pour A B"


async def test_the_sender_gets_a_row_for_each_player_and_puzzle_which_a_spreadsheet_reads_as_text(sim, one):
    posted = await one.slash("challenge", puzzle=" | ".join(LIST))
    assert "sees your moves" in posted
    finisher, quitter, stopper = map(sim.player, ["小明", "=1+1", 'a "b", c'])
    for pupil in (finisher, quitter, stopper):
        await pupil.press("Take the challenge", on=posted)
    await finisher.slash("move", moves=THE_LONG_WAY)
    await finisher.press("Next puzzle")
    await finisher.solve()
    await quitter.give_up()
    await stopper.slash("move", moves="fill B, empty B")
    seen = await one.press("Results", on=posted)
    assert seen.private
    for words in ("🥇 小明 · Score 175", "75 · 100", "-# 🏳️", "-# ⏳"):
        assert words in seen
    assert seen.file.startswith(b"\xef\xbb\xbf")
    rows = rows_of(seen.file)
    assert [(row["name"], row["outcome"]) for row in rows] == [
        *[("小明", "solved")] * 2,
        ("'=1+1", "gave up"),
        ("'=1+1", "not begun"),
        ('a "b", c', "under way"),
        ('a "b", c', "not begun"),
    ]
    assert list(rows[0].values())[4:] == ["75", "8", "6", "6", "move 1: fill A (better: fill B)", THE_LONG_WAY]
    assert rows[4]["first slip"] == "move 2: empty B (better: pour B A)"
    assert not (await quitter.press("Results", on=posted)).message.attachments
    await finisher.press("Delete everything", on=await finisher.slash("privacy delete"))
    assert "小明".encode() not in (await one.press("Results", on=posted)).file


async def test_results_page_through_everyone_who_began(sim, one):
    posted = await one.slash("challenge")
    for number in range(results.PAGE_SIZE + 1):
        await sim.player(f"pupil{number}x").press("Take the challenge", on=posted)
    first = await one.press("Results", on=posted)
    second = await one.press("Next ▶", on=first)
    assert second.id == first.id
    assert (first.text + second.text).count("pupil") == results.PAGE_SIZE + 1


async def test_the_file_goes_only_to_a_sender_who_chose_the_puzzles(direct, player, rival):
    manager = direct.player().at(manager=True)
    dealt, own = await send(player), await send(player, *LIST)
    for sent in (dealt, own):
        await (await take(rival, sent)).solve()
        assert (await manager.do(results.page, sent.number)).file is None
    assert (await player.do(results.page, dealt.number)).file is None
    assert (await player.do(results.page, own.number)).file.name == "challenge-2.csv"


async def test_the_file_does_not_give_away_its_readers_own_open_game(player, rival, issue_only):
    await (await take(rival, sent := await send(player, "7,11,23 to 5"))).solve()
    issue_only("7,11,23 to 5")
    await player.do(ranked.start, "easy")
    assert "your open game" in str((await player.do(results.page, sent.number)).file)


async def test_a_closed_challenges_file_is_held_back_while_its_sender_may_take_a_copy(direct, player, rival):
    old = await send(player, "11,17 to 9")
    await (await take(rival, old)).solve()
    await player.do(sending.close, old.number, True)
    new = await send(direct.player(), "17,11 to 9,_")
    assert "off limits" in str((await player.do(results.page, old.number)).file)
    await (await take(player, new)).give_up()
    assert (await player.do(results.page, old.number)).file.name == "challenge-1.csv"


async def test_the_file_is_final_at_the_close(direct, player, rival):
    sent = await send(player, *LIST)
    await take(rival, sent)
    direct.now += 4
    await player.do(sending.close, sent.number, True)
    at_once = (await player.do(results.page, sent.number)).file
    assert [(row["outcome"], row["seconds"]) for row in rows_of(at_once.data)] == [("expired", "5"), ("not begun", "")]
    for error in (45, -50):  # the second sets the clock back to before the close
        direct.now += error
        await direct.tidy()
        assert (await player.do(results.page, sent.number)).file == at_once


async def test_a_puzzle_that_ran_out_of_time_took_until_its_deadline_however_late_that_is_noticed(
    direct, player, rival
):
    sent = await send(player, LIST[1], seconds=600)
    await take(rival, sent)
    direct.now += 5000
    await card(player, sent)
    (row,) = rows_of((await player.do(results.page, sent.number)).file.data)
    assert (row["outcome"], row["seconds"]) == ("expired", "1199")


@pytest.mark.parametrize(
    ("name", "written"),
    [
        *[(name, f"'{name}") for name in ("=1+1", " @x", "+a", "-a", "007", "3-1", "1e5", "$5", "May 5", "TRUE")],
        ("x;=1+1;", "x;'=1+1;"),
        ('x;"=1+1";7', "x;'\"=1+1\";'7"),
        *[(name, name) for name in ("Player 2", "小明", "Mark 2", "May", "a;b", "🙂 x", "true blue")],
    ],
)
def test_a_name_stays_text_whichever_list_separator_a_spreadsheet_uses(name, written):
    assert spreadsheet.as_text(name) == written


async def test_a_puzzle_that_closing_cut_short_is_not_marked_as_given_up(one, two):
    posted = await one.slash("challenge", count=2)
    await two.press("Take the challenge", on=posted)
    await two.solve()
    await two.press("Next puzzle")
    await one.press("Yes, close", on=await one.press("Close", on=posted))
    assert "100 · ⌛" in await one.press("Results", on=posted)


async def test_until_someone_begins_results_show_only_their_author_how_the_puzzles_were_read(manager, one):
    posted = await one.slash("challenge", puzzle="4 11 6 | measure 3 with jugs of 5 and 7")
    assert "1. 4,11 to 6 · Par 10\n2. 5,7 to 3 · Par 4" in await one.press("Results", on=posted)
    assert "4,11" not in await manager.press("Results", on=posted)
    assert "Par" not in await one.press("Results", on=await one.slash("challenge"))
