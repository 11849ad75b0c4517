"""The page, in a real browser at a phone's width."""

import json
import logging
from io import BytesIO
from unittest.mock import patch

import discord
import pytest
import pytest_asyncio
from playwright.async_api import expect

from bot import demo
from tests.support.demo import CHROMIUM, PHONE, Visitor, chromium
from tests.support.tea_order import WITH_TEA

pytestmark = [pytest.mark.skipif(not CHROMIUM, reason="needs Chromium"), pytest.mark.asyncio(loop_scope="module")]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with chromium() as running:
        yield running


@pytest_asyncio.fixture(loop_scope="module")
async def visitor(browser, caplog):
    errors = []
    async with await browser.new_page(viewport=PHONE) as page:
        page.on("pageerror", lambda error: errors.append(error))
        yield Visitor(page)
    assert not errors
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]


@pytest_asyncio.fixture(loop_scope="module")
async def you(visitor, tmp_path):
    with patch.object(demo.server, "serving", wraps=demo.server.serving) as serving:
        async with demo.running(tmp_path / "demo.db") as url:
            visitor.community = serving.call_args.args[0]
            await visitor.open(url)
            yield visitor


async def test_a_game_is_played_by_button_key_and_text_and_outlasts_a_reload(you):
    await you.say("/play puzzle:3 5 4")
    await you.press("Fill B")
    await you.sees("Moves 1")
    await expect(you.button("Fill B")).to_be_focused()
    await you.button("B → A").press("Enter")
    await you.sees("Moves 2")

    await you.box.fill("/emp")
    await you.page.get_by_role("option", name="/empty").wait_for()
    await you.box.press("Enter")
    await you.page.get_by_role("option", name="jug:").click()
    await you.page.get_by_role("option", name="A (3/3)").wait_for()
    await you.box.press("Tab")
    await you.box.press("Enter")
    board = await you.sees("Moves 3")
    assert await board.locator(".picture").get_attribute("alt")

    await you.page.reload()
    await you.sees("Moves 3")
    await you.say("pour B A, fill B, pour B A")
    await you.sees("Score 100")


async def test_a_second_enter_presses_the_same_place_or_nothing(you):
    await you.say("/play puzzle:4,7,9 to 6")
    await you.button("Hint").press("Enter")
    await you.sees("Hints 1")
    await expect(you.button("Hint")).to_be_focused()
    await you.page.wait_for_timeout(350)  # or the bot takes the next press for a double tap
    await you.page.keyboard.press("Enter")
    await you.sees("Hints 2")

    await you.turn_to("Player 2")
    await you.say("/play")  # a ranked game asks before it is given up
    await you.sees("Ranked")
    await you.button("Give up").press("Enter")
    await expect(you.button("Keep playing")).to_be_visible()
    await expect(you.page.locator("button:focus")).to_have_count(0)


async def test_menus_and_downloads_work_and_a_private_reply_is_for_one_player(you):
    await you.say("/leaderboard")
    await you.page.locator(".menu").last.press("Enter")
    await you.page.get_by_role("dialog").get_by_role("button", name="This month").press("Enter")
    await expect(you.page.locator(".title").last).to_contain_text("This month")

    await you.say("/privacy export")
    async with you.page.expect_download() as download:
        await you.page.locator("a[download]").press("Enter")
    assert json.loads((await (await download.value).path()).read_text())
    await you.turn_to("Player 2")
    await expect(you.page.locator("a[download]")).to_have_count(0)


async def test_what_a_player_types_stays_text_and_a_mistyped_command_stays_in_the_box(you):
    await you.say("<img src=x onerror=alert(1)> @player 2")
    said = you.page.locator("article .rich").last
    await expect(said).to_have_text("<img src=x onerror=alert(1)> @Player 2")
    await expect(said.locator("*")).to_have_class(["mention"])

    await you.say("/<b>nothing</b>")
    await expect(you.page.locator("#notice")).to_contain_text("/<b>nothing</b>")
    await expect(you.box).to_have_value("/<b>nothing</b>")


async def test_the_page_says_when_the_demo_stops_and_comes_back_with_the_open_game(visitor, tmp_path):
    async with demo.running(tmp_path / "demo.db") as url:
        await visitor.open(url)
        await visitor.turn_to("Player 2")
        await visitor.say("!play 3 5 4")
        await visitor.press("Fill A")
        before = await (await visitor.sees("Moves 1")).get_attribute("id")
    await expect(visitor.page.get_by_text("The demo has stopped")).to_be_visible()
    async with demo.running(tmp_path / "demo.db"):
        await expect(visitor.message("Moves 1")).not_to_have_attribute("id", before)
        await visitor.press("A → B")
        await visitor.sees("Moves 2")


async def test_a_double_tap_on_next_day_passes_one_day(you):
    await you.button("Next day").dblclick(delay=75)
    await you.say("/daily")  # which waits behind both taps
    await you.sees("Moves 0")
    await expect(you.page.locator("#date")).to_contain_text("Day 2 ")


async def test_a_notice_neither_covers_nor_moves_a_button_and_goes_by_itself(you):
    await you.page.clock.install()
    await you.say("/play 3 5 4")
    await you.sees("Moves 0")
    first_button = you.button("Fill A")
    place = await first_button.bounding_box()
    await you.say("/nothing")
    notice = you.page.locator("#notice")
    await expect(notice).to_be_visible()
    covered = await notice.bounding_box()
    assert covered["y"] + covered["height"] < place["y"]
    assert await first_button.bounding_box() == place
    await you.page.clock.fast_forward(10_000)
    await expect(notice).to_be_hidden(timeout=1000)


async def test_names_and_roles_are_whole_on_a_small_phone(you):
    await you.page.set_viewport_size({"width": 360, "height": 640})
    roles = [you.community.guild.create_role(name).id for name in ("Grandmaster", "Last week's winner")]
    for player_id in you.community.players:
        you.community.server.members[player_id].role_ids += roles
    you.community.discord.changed()
    await expect(you.page.locator("#players small").first).to_have_text("Manager · Grandmaster · Last week's winner")
    cut = "all => all.filter(it => it.scrollWidth > it.clientWidth).map(it => it.textContent)"
    assert await you.page.locator("#players, #players *").evaluate_all(cut) == []


async def test_the_box_takes_several_lines_typed_or_pasted(you):
    await you.say("!play 3 5 4")
    await you.sees("Moves 0")
    one_line = (await you.box.bounding_box())["height"]
    await you.box.fill("fill B\npour B A")
    await you.box.press("Shift+Enter")
    await you.box.press_sequentially("empty A")
    await expect(you.box).to_have_value("fill B\npour B A\nempty A")
    assert (await you.box.bounding_box())["height"] >= 2 * one_line
    await you.box.press("Enter")
    await you.sees("Moves 3")
    assert (await you.box.bounding_box())["height"] == one_line


async def test_a_message_offers_its_commands_pings_only_whom_it_may_and_gives_its_file(you):
    _, second, third = you.community.players
    table = "\ufeffplayer,score\r\n玩家,100\r\n".encode()
    await you.community.discord.bot.get_channel(you.community.channel.id).send(
        f"<@{second}> <@{third}> try </privacy export:1>",
        allowed_mentions=discord.AllowedMentions(users=[discord.Object(second)]),
        file=discord.File(BytesIO(table), "results.csv"),
    )
    await you.sees("@Player 2 @Player 3 try")
    await expect(you.page.locator("#players .unread")).to_have_text(["2Player 2"])
    await expect(you.page.locator(".pinged")).to_have_count(0)
    await you.turn_to("Player 2")
    await expect(you.page.locator(".pinged")).to_have_count(1)
    await expect(you.page.locator("#players .unread")).to_have_count(0)

    async with you.page.expect_download() as downloading:
        await you.page.get_by_role("link", name="results.csv").click()
    download = await downloading.value
    assert (download.suggested_filename, (await download.path()).read_bytes()) == ("results.csv", table)

    await you.press("/privacy export")
    await you.page.keyboard.press("Enter")
    await you.sees("everything that I store")


@pytest.fixture
def tea(monkeypatch):
    monkeypatch.setattr(demo, "FEATURES", WITH_TEA)


async def test_a_form_is_filled_in_by_keyboard_checked_refused_and_reopened(tea, you):
    keyboard, form = you.page.keyboard, you.page.get_by_role("dialog", name="Order tea")
    await you.say("/order 1")
    await expect(form.get_by_label("Name")).to_be_focused()
    await keyboard.press("Enter")
    await expect(form.locator(":user-invalid")).to_have_attribute("name", "name")
    await keyboard.type("<b>Ann</b>")
    await keyboard.press("Tab")
    await keyboard.press("Control+End")
    await keyboard.type("\ncoffee")
    await keyboard.press("Tab")
    await keyboard.press("Enter")
    await you.sees("Coffee is not tea.")

    await you.button("Change it").press("Enter")
    await expect(form.get_by_label("Cups")).to_have_value("oolong\ncoffee")
    await keyboard.press("Escape")
    await expect(form).to_be_hidden()
    await expect(you.button("Change it")).to_be_focused()
    await you.page.wait_for_timeout(350)  # or the bot takes the next press for a double tap
    await keyboard.press("Enter")
    await form.get_by_label("Cups").fill("mint")
    await you.press("Submit")
    await you.sees("1 for <b>Ann</b>.")
    await expect(you.button("Change it")).to_have_count(0)


async def test_an_open_form_outlasts_a_restart_of_the_demo(tea, visitor, tmp_path):
    async with demo.running(tmp_path / "demo.db") as url:
        await visitor.open(url)
        await visitor.say("!order 2")
        await visitor.button("Open the form").dblclick()
        await visitor.page.get_by_label("Name").fill("Ann")
    await expect(visitor.page.locator("#stopped")).to_be_visible()
    await visitor.press("Submit")
    await expect(visitor.page.get_by_role("dialog")).to_contain_text("The demo has stopped")
    async with demo.running(tmp_path / "demo.db"):
        await expect(visitor.page.locator("#stopped")).to_be_hidden()
        await visitor.press("Submit")
        await visitor.sees("2 for Ann.")


@pytest.mark.parametrize("puzzle", ["7,13,10 to 5", "7,10,13 to 2 one-way", "4,7,13 to _,_,9 tank C"])
async def test_a_three_jug_board_with_a_hint_fits_a_small_phone_and_no_row_wraps(you, puzzle):
    await you.page.set_viewport_size({"width": 360, "height": 640})
    await you.say(f"/play puzzle:{puzzle}")
    await you.press("Hint")
    board = await you.sees("Idea:")
    await expect(board.locator(".title")).to_be_in_viewport(ratio=1)
    await expect(you.button("Give up")).to_be_in_viewport(ratio=1)
    heights = await board.locator(".row").evaluate_all("rows => rows.map(row => row.offsetHeight)")
    assert max(heights) < 50


async def test_a_double_tap_on_a_menu_plays_no_move(you):
    await you.say("/play puzzle:2,3,4,5,6,7 to 1,1,_,_,_,_")
    await you.say("/move fill F")
    await you.sees("Moves 1")
    await you.button("Pour from D–F…").dblclick()
    await expect(you.page.locator("#menu")).to_be_visible()
    await you.press("F → A")
    await you.sees("A 2/2 · B 0/3 · C 0/4 · D 0/5 · E 0/6 · F 5/7")
