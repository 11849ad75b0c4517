import re
import textwrap

from bot.chat.board.controls import in_rows
from bot.chat.text.language import languages
from bot.features.help.messages import Manual
from bot.features.installed import FEATURES
from bot.game.engine.asker import Audience


async def test_each_command_is_registered_once(sim, one):
    await sim.restart()
    names = [name.split()[0] for name in one.actor.available_commands(sim.channel) if "privacy" not in name]
    released = "play fill empty pour move hint undo restart giveup board leaderboard help solve review stats daily"
    assert {*released.split(), "campaign", "race", "coop", "rush"} <= set(names)
    assert len(names) == len(set(names))


async def test_help_opens_on_a_line_for_each_way_to_play_which_can_be_tapped(one):
    seen = await one.slash("help")
    tapped = re.findall(r"(?m)^</(\w+):\d+> \w", seen.message.embeds[0]["description"])
    assert tapped == ["play", "campaign", "daily", "rush", "sprint", "race", "challenge", "coop"]
    assert sum(len(textwrap.wrap(line, 44)) or 1 for line in seen.text.splitlines()) <= 12


async def pages(player):
    seen = await player.slash("help")
    ((label, more),) = [item for item in seen.controls.items() if "options" in item[1]]
    return [seen, *[await player.press(label, on=seen, value=option["value"]) for option in more["options"]]]


async def test_the_menu_turns_the_pages_in_place_and_they_describe_every_command(sim, one):
    read = await pages(one)
    assert len({page.id for page in read}) == 1
    assert len({page.text for page in read}) == len(read)
    for command in FEATURES.commands:
        listed = command.group or command
        assert not command.slash or any(f"/{listed.name} {listed.description}" in page for page in read)


async def test_each_page_fits_a_phone(one):
    for page in await pages(one):
        assert sum(len(textwrap.wrap(line, 42)) or 1 for line in page.text.splitlines()) <= 24, page


def test_no_row_of_buttons_under_help_wraps_on_a_phone():
    for language in languages().values():
        page = Manual(FEATURES, {}, "!", reads_chat=True, audience=Audience.ASKER).page("overview", language)
        for row in page.rows:
            assert in_rows(row) == [row]


async def test_a_page_in_the_channel_stays_and_each_reader_gets_their_own(one, two):
    public = await one.say("!help")
    own = await two.press("More help…", on=public, value="hints")
    assert own.private
    assert two.seen == [own]
    assert "4 = 2×5 − 2×3" in own
    assert (await two.press("More help…", on=own, value="overview")).id == own.id


async def test_the_moves_that_help_suggests_can_be_typed_in_each_language(sim, one):
    for language in languages().values():
        page = Manual(FEATURES, {}, "!", reads_chat=True, audience=Audience.ASKER).page("typing", language)
        await one.slash("play", puzzle="3,5 to 4")
        *_, sentence = re.findall("`(.*?)`", page.text.splitlines()[0])
        assert (await one.say(sentence)).levels == (3, 2)
        await one.give_up()


async def test_help_explains_the_short_form_and_lists_the_common_moves_first(one):
    read = await pages(one)
    assert any("_,4" in page and "closed" in page and "Trail" in page for page in read)
    assert read[1].text.index("/fill") < read[1].text.index("/skip")


async def test_a_bare_mention_gives_the_servers_prefix(sim, manager, one):
    await manager.slash("setup prefix", prefix="?")
    assert "?play" in await one.say(f"<@{sim.backend.bot_user.id}>")
