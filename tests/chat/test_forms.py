import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.outgoing import responder
from bot.chat.text import forms
from bot.chat.text.language import ENGLISH
from tests.support import reading
from tests.support.deployment import InProcess
from tests.support.simulator import Simulator
from tests.support.tea_order import ORDER, WITH_TEA


@pytest.fixture
async def sim(tmp_path):
    async with Simulator(tmp_path / "games.db", features=WITH_TEA) as running:
        yield running
    assert not running.env.errors


@pytest.fixture
async def slow_server(monkeypatch):
    """The bot over sockets, where it defers whatever takes more than a moment."""
    monkeypatch.setattr(responder, "DEFER_AFTER_SECONDS", 0.01)
    async with InProcess() as server:
        server.features = WITH_TEA
        await server.start()
        yield server


async def test_a_form_opens_filled_in_and_can_be_submitted_after_a_restart(sim, one):
    await one.slash("order", count=2)
    assert one.form.title == "Order tea"
    assert one.form.values == {"Name": "", "Cups": "oolong\noolong", "Note": ""}
    await sim.restart()
    assert (await one.submit(Name=" Ann ")).text == "2 for Ann."


async def test_a_typed_command_answers_with_a_button_and_keeps_the_values_and_the_answer_private(sim, one):
    offer = await one.say("!order 3")
    assert "oolong" not in offer
    await sim.restart()
    await one.press("Open the form", offer)
    assert (await one.submit(Name="Ann", Cups="coffee")).private
    await one.press("Open the form", offer)
    answer = await one.submit(Name="Ann")
    assert answer.text == "3 for Ann."
    assert answer.private


async def test_a_refused_form_names_the_cause_and_reopens_as_it_was_after_a_restart(sim, one):
    sim.deny(one.channel, embed_links=True)
    typed = {"Name": "@everyone ```", "Cups": "coffee\n\n```\n**`mint`**\n".ljust(3300, "x"), "Note": ""}
    await one.slash("order")
    draft = await one.submit(**typed)
    assert draft.private
    assert draft.text.endswith("Coffee is not tea.")
    await sim.restart()
    await one.press("Change it", draft)
    assert one.form.values == typed


async def test_each_answer_to_a_reopened_form_takes_the_place_of_its_draft(sim, one):
    await one.slash("order")
    await one.press("Change it", await one.submit(Name="Ann", Cups="coffee"))
    await one.press("Change it", await one.submit(Cups="more coffee"))
    assert one.form.values["Cups"] == "more coffee"
    await one.submit(Cups="mint")
    assert [message.text for message in sim.messages()] == ["1 for Ann."]


async def test_a_form_submitted_while_the_bot_is_stopping_keeps_its_draft(sim, one):
    await one.slash("order", count=1)
    sim.bot.services.stopping = True
    draft = await one.submit(Name="Ann")
    assert "restarting" in draft
    await sim.restart()
    await one.press("Change it", draft)
    assert "1 for Ann." in await one.submit()


async def test_a_form_that_an_upgrade_removed_says_so(sim, one):
    await one.slash("order", count=1)
    sim.features = type(WITH_TEA)(*WITH_TEA.each[:-1])
    await sim.restart()
    assert "no longer in use" in await one.submit(Name="Ann")


async def test_a_command_that_was_deferred_offers_its_form_by_a_private_button(slow_server):
    player = slow_server.player("one")
    await player.member.slash(player.channel, "order", count=1, slow=True)
    draft = await player.sees(lambda text: "oolong" in text, "the draft")
    assert draft.is_ephemeral
    form = await player.form(await player.press(draft, "Open the form"))
    assert form.values["Cups"] == "oolong"
    await player.submit(form, Name="Ann", Note="slow")
    assert (await player.sees(lambda text: "1 for Ann." in text, "the answer")).id == draft.id


@pytest.mark.parametrize(("note", "buttons"), [("slow", []), ("again", ["Open the form"])])
async def test_a_submission_is_answered_privately_when_slow_and_never_with_a_form(slow_server, note, buttons):
    player = slow_server.player("one")
    form = await player.form(await player.member.slash(player.channel, "order", count=1))
    await player.submit(form, Name="Ann", Note=note)
    answer = await player.sees(lambda text: "Ann" in text, "the answer")
    assert answer.is_ephemeral
    assert [control["label"] for control in reading.controls(answer)] == buttons
    assert all(call.status < 400 for call in slow_server.calls)


@settings(derandomize=True, database=None)
@given(st.dictionaries(st.sampled_from(["name", "cups", "note"]), st.text("`\n\r\\*a 水", min_size=1)))
def test_a_draft_gives_back_exactly_what_was_typed(values):
    reply = forms.draft(ORDER, values, "No:\n```\nnot this\n```", ENGLISH)
    _form, *names = reply.rows[0][0].custom_id.split(":")
    assert forms.read_draft(reply.text, names) == values


def test_a_form_cannot_hold_more_than_its_draft():
    with pytest.raises(ValueError, match="3400 characters"):
        forms.Form("long", "Long", [forms.Field("one", "One", 2000), forms.Field("two", "Two", 2000)])
