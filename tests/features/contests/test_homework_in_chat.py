"""Homework as a teacher and a class see it."""

import pytest

from bot.chat.text.reply import DESCRIPTION_LIMIT
from bot.features.contests.homework import results
from tests.support.contests import rows_of
from tests.support.direct import DAY

PUZZLES = "4,11 to 6\n7,11 to 5"


@pytest.fixture
def teacher(sim):
    return sim.player("teacher")


async def set_by_form(teacher, **fields):
    """Return the card, or else the refusal."""
    await teacher.slash("homework")
    return await teacher.submit(**{"Title": "Week 1", "Puzzles": PUZZLES, "Due": "1 day"} | fields)


def the_card(sim):
    (only,) = [seen for seen in sim.messages() if not seen.private]
    return only


async def test_the_setter_checks_the_puzzles_privately_and_the_card_shows_no_name_score_or_puzzle(sim, teacher, one):
    posted = await set_by_form(teacher, Due="friday 5pm EST")
    (answer,) = [seen for seen in teacher.seen if seen.private]
    ((due_at,),) = sim.query("SELECT due_at FROM contest")
    assert "1. 4,11 to 6 · Par 10\n2. 7,11 to 5 · Par 12 · 🔎\n🔎 Anyone can look this up" in answer
    assert f"<t:{int(due_at)}:F>" in answer
    await sim.restart()
    assert (await one.press("Start", on=posted)).private
    await one.solve()
    await one.press("Next puzzle")
    result = await one.give_up()
    for tell in ("Solution:", "Sum:", "🟩"):
        assert tell not in result
    assert "Week 1\n2 puzzles · ✅ 1 finished" in the_card(sim)
    await teacher.press("Yes, close", on=await teacher.press("Close", on=posted))
    assert the_card(sim).id == posted.id
    assert list(the_card(sim).controls) == ["Results"]
    for tell in ("one ", "teacher", "Score", "4,11"):
        assert tell not in the_card(sim)


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"Puzzles": "4,11 to 6\n\n4,6 to 3"}, "Line 3"),
        ({"Puzzles": " "}, "at least one puzzle"),
        ({"Title": " "}, "a title"),
        ({"Due": "soonish"}, "cannot read"),
        ({"Due": "5 minutes"}, "10 minutes"),
    ],
)
async def test_a_refused_form_names_the_cause_stores_nothing_and_opens_again_as_typed(sim, teacher, wrong, cause):
    refusal = await set_by_form(teacher, **wrong)
    assert cause in refusal
    assert not sim.query("SELECT * FROM contest")
    await sim.restart()
    await teacher.press("Change it", on=refusal)
    (field,) = wrong
    await teacher.submit(**{field: {"Title": "Week 1", "Puzzles": PUZZLES, "Due": ""}[field]})
    assert "Week 1\n2 puzzles" in the_card(sim)


async def test_a_typed_command_leads_to_a_form_that_the_bot_has_filled_with_puzzles(sim, teacher):
    opener = await teacher.say("!homework 3 hard")
    await sim.restart()
    await teacher.press("Open the form", on=opener)
    drawn = teacher.form.values["Puzzles"].splitlines()
    assert "3 puzzles" in await teacher.submit(Title="Week 1")
    assert [puzzle for (puzzle,) in sim.query("SELECT puzzle FROM contest_puzzle")] == drawn


async def test_the_setter_gets_a_solution_in_private_but_not_in_front_of_the_class(teacher):
    await set_by_form(teacher)
    assert "pupils could read" in await teacher.say("!solve 4,11 to 6")
    assert "par 10" in await teacher.slash("solve", puzzle="4,11 to 6")
    assert "par 10" in await teacher.in_dm().say("!solve 4,11 to 6")
    assert "Week 2" in await set_by_form(teacher, Title="Week 2")


async def test_a_title_stays_text_and_whole(teacher):
    title = "@everyone **[a](https://b.c)** <@1> " + "x" * 44
    posted = await set_by_form(teacher, Title=title)
    description = posted.message.embeds[0]["description"]
    assert description.startswith("**@\u200beveryone \\*\\*\\[a")
    assert "x" * 44 in description


async def test_two_pupils_with_one_nickname_are_told_apart(sim, teacher):
    posted = await set_by_form(teacher)
    for username in ("sam.a", "007"):
        pupil = sim.player(username)
        sim.backend.edit_member(sim.guild.id, pupil.id, {"nick": "Sam"})
        await pupil.press("Start", on=posted)
    seen = await teacher.press("Results", on=posted)
    assert "Sam (sam.a)" in seen
    assert {(row["name"], row["username"]) for row in rows_of(seen.file)} == {("Sam", "sam.a"), ("Sam", "'007")}


async def test_a_pupil_is_told_that_work_is_late_and_sees_only_their_own_marks(sim, teacher, one, two):
    posted = await set_by_form(teacher)
    await two.press("Start", on=posted)
    await two.solve()
    await sim.wait(DAY)
    assert "Late work" in the_card(sim)
    assert "marked late" in await one.press("Start", on=posted)
    await one.solve()
    own = await one.press("Results", on=posted)
    assert "1. 4,11 to 6 · Score 100 · 🕓 late\n1 puzzle not begun\nTotal 100 of 200" in own
    assert not own.message.attachments
    everyone = await teacher.press("Results", on=posted)
    assert "one · Score 100 · 🕓 late" in everyone
    assert "two · Score 100\n" in everyone
    assert "1. 4,11 to 6 · 2 solved · 2 at par" in everyone


async def test_closed_homework_is_found_by_the_list_and_leads_to_marks_and_reviews(sim, teacher, one):
    await one.press("Start", on=await set_by_form(teacher))
    await one.give_up()
    await sim.wait(15 * DAY)
    sim.backend.delete_message(sim.channel.id, the_card(sim).id)
    listed = await teacher.slash("homework", list=True)
    assert rows_of((await teacher.press("Show results…", on=listed, value="1")).file)[0]["outcome"] == "gave up"
    copy = await one.press("Show a card…", on=await one.slash("homework", list=True), value="1")
    own = await one.press("Results", on=copy)
    assert (await one.press("Review a puzzle…", on=own, value="1")).message.attachments


async def test_a_full_page_of_results_for_twenty_hard_puzzles_fits_in_a_message(sim, teacher):
    await teacher.slash("homework", count=20, difficulty="hard")
    posted = await teacher.submit(Title="x" * 80)
    for number in range(results.PAGE_SIZE + 1):
        await sim.player(f"pupil{number}x").press("Start", on=posted)
    first = await teacher.press("Results", on=posted)
    assert len(first.message.embeds[0]["description"]) < DESCRIPTION_LIMIT
    second = await teacher.press("Next ▶", on=first)
    assert (first.text + second.text).count("👤 pupil") == results.PAGE_SIZE + 1


async def test_results_that_are_too_long_for_one_message_go_on_in_another(sim, teacher, one):
    sizes = "400000,900000,700000,800000 from 100000,200000,100000,300000"
    goals = [f"{a}00000,{b}00000,_,_" for a in range(2, 5) for b in range(3, 10)][:20]
    posted = await set_by_form(teacher, Puzzles="\n".join(f"{sizes} to {goal}" for goal in goals))
    for number in range(results.PAGE_SIZE):
        await sim.player(f"{'_' * 30}{number}").press("Start", on=posted)
    sim.deny(teacher.channel, embed_links=True)
    await teacher.press("Results", on=posted)
    parts = teacher.seen
    assert len(parts) > 1
    assert all(any(f"{sizes} to {goal}" in part for part in parts) for goal in goals)
    assert parts[-1].file
