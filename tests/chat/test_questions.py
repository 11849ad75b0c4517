"""What the bot asks where it cannot read a request, and whom it answers at all."""

import pytest

from puzzles import notation

TOLD = "With a 4 litre flask and a 7 litre pail, get 2 litres into the pail."


async def test_unsure_words_are_asked_about_wherever_a_puzzle_is_typed_and_a_button_goes_on(sim, one):
    await one.slash("help")  # a first visit to a server is stored, whatever is asked
    before = sim.dump()
    question = await one.slash("solve", puzzle=TOLD, format="pots")
    assert "Did you mean 4,7 to _,2?" in question
    assert list(question.controls) == ["4,7 to _,2", "4,7 to 2,_", "4,7 to 2"]
    assert sim.dump() == before
    assert "POUR" in await one.press("4,7 to 2", on=question)
    assert "least water" in await one.say("!solve 4 and 7 litre jugs: get 2 with the least water")
    assert "4,7 to 2: par" in await one.say("yes")

    board = await one.press("4,7 to _,2", on=await one.slash("play", puzzle=TOLD))
    assert "Practice" in board
    assert "4,7 to _,2" in board
    assert not board.private
    assert (await one.say("fill A")).levels == (4, 0)
    await one.give_up()
    for command, title in (("coop", "Co-op"), ("challenge", "Challenge")):
        posted = await one.press("4,7 to _,2", on=await one.say(f"!{command} {TOLD}"))
        assert title in posted
        assert not posted.private

    guarded = notation.write((await one.slash("rush")).puzzle)
    question = await one.slash("solve", puzzle="Ivo has {} litre jugs, get {}".format(*guarded.split(" to ")))
    assert "off limits" in await one.press(guarded, on=question)


async def test_a_misspelt_choice_is_suggested(one):
    assert "Did you mean easy?" in await one.slash("play", puzzle="eazy")
    assert "Did you mean hard?" in await one.say("!race haard")
    assert "Ranked · easy" in await one.press("easy", on=await one.say("!play eazy"))


async def test_an_unreadable_command_is_answered_for_a_day_after_using_the_bot_in_that_channel(sim, one, two):
    answers = {"!solve my homework": "jugs and then a goal", "!setup": "/setup", "!undo lots": "/undo", "!zap": "help"}
    await one.slash("play", puzzle="3 5 4")
    await sim.restart()
    for text, answer in answers.items():
        assert answer in await one.say(text)
        assert await two.say(text) is None
    assert await one.say("!!!") is await one.say("zap") is None
    await two.slash("help")
    assert await two.say("!privacy")
    sim.backend.advance_clock(86400)
    assert await one.say("!zap") is await two.say("!zap") is None


async def test_a_move_that_cannot_be_read_gets_the_legal_moves_that_fit_as_buttons(sim, one):
    await one.slash("play", puzzle="3,5 from 1,2 to 4")
    question = await one.say(f"{sim.bot.user.mention} slosh the big one and the little one")
    assert list(question.controls) == ["B → A", "A → B"]
    assert (await one.press("B → A", on=question)).levels == (3, 0)
    assert "earlier position" in await one.press("A → B", on=question)
    assert "Did you mean fill B?" in await one.slash("move", moves="fill yon 5")
    assert (await one.say("yes")).levels == (3, 5)
    await one.press("Empty A", on=await one.slash("move", moves="dump yon 3"))
    assert [seen.levels for seen in sim.messages() if seen.levels and not seen.private] == [(0, 5)]
    assert not (await one.say("pour B A")).private
    assert await one.say("slosh the big one over to the little one") is None


async def test_a_move_follows_on_from_the_last_but_not_across_an_undo(one):
    await one.slash("play", puzzle="3,5,7 from 1,0,2 to 6")
    await one.say("fill the 5")
    assert (await one.say("pour it into the small one")).levels == (3, 3, 2)
    await one.say("undo that")
    assert "which jug “it” is" in await one.say("pour it into C")


async def test_yes_answers_only_the_players_own_question_and_only_straight_away(one, two):
    await one.slash("play")
    for between in (one.typing("hmm"), two.typing("lunch?")):
        await one.say("give up")
        await one.sim.watch(between)
        assert await one.say("yes") is None
    await one.say("give up")
    assert await two.say("yes") is None
    assert (await one.say("yes")).score == 0
    await one.slash("daily")
    await one.slash("giveup")
    assert await one.say("yes") is None


@pytest.mark.parametrize("answer", ["yes", "!yes", "是的"])
async def test_a_typed_yes_does_not_post_the_answer_to_a_private_solve(sim, one, answer):
    question = await one.slash("solve", puzzle=TOLD)
    await one.say(answer)
    assert [seen for seen in sim.messages() if not seen.private and "4,7" in seen] == []
    assert (await one.press("4,7 to _,2", on=question)).private


async def test_a_typed_yes_answers_a_private_question_whose_answer_is_public_anyway(one):
    await one.slash("play", puzzle=TOLD)
    assert "Practice" in await one.say("yes")


@pytest.mark.parametrize("answer", ["no", "cancel", "stop", "不要"])
async def test_no_declines_a_reading_and_keeps_a_game_that_would_be_discarded(sim, one, answer):
    await one.say(f"!solve {TOLD}")
    assert "nothing changed" in await one.say(answer)
    assert await one.say("yes") is None
    await one.say("!play 3,5 to 4")
    await one.say("fill A")
    await one.say("!play 4,9 to 6")
    assert (await one.say(answer)).levels == (3, 0)


async def test_a_typed_yes_makes_no_move_in_a_private_game(one):
    await one.slash("daily")
    assert "Did you mean fill" in await one.slash("move", moves="fill yon A")
    assert await one.say("yes") is None
    assert "Moves 0" in await one.slash("board")


async def test_cancel_answers_give_up_and_never_stops_reminders(one):
    direct = one.in_dm()
    await direct.say("remind 9")
    await direct.say("play")
    assert "Yes, give up" in (await direct.say("give up")).controls
    assert "Hint" in (await direct.say("cancel")).controls
    assert "Nothing changed" in await direct.say("cancel")
    assert "Stop reminders" in (await direct.say("remind")).controls


@pytest.mark.parametrize("answer", ["stop", "停止"])
@pytest.mark.parametrize(
    ("game", "asking"),
    [("daily", "give up"), ("play", "I'm stuck"), ("play", "fill yon A"), ("play 3,5 to 4", "play 4,9 to 6")],
)
async def test_stop_declines_an_open_question_and_otherwise_stops_reminders(one, game, asking, answer):
    direct = one.in_dm()
    await direct.say("remind 9")
    await direct.say(game)
    await direct.say("fill B")
    await direct.say(asking)
    assert "Reminders are off" not in await direct.say(answer)
    assert "Stop reminders" in (await direct.say("remind")).controls
    assert (await direct.say("empty B")).moves == 2
    assert "Reminders are off" in await direct.say(answer)


async def test_stop_declines_to_choose_a_game(one):
    direct = one.in_dm()
    for text in ("remind 9", "play", "play 3,5 to 4", "give up"):
        await direct.say(text)
    assert "Choose the game" in await direct.say("fill A")
    assert "All right, nothing changed" in await direct.say("stop")


async def test_each_reading_is_put_in_words(sim, one):
    question = await one.slash("solve", puzzle=TOLD)
    assert "Did you mean 4,7 to _,2?\n> Get exactly 2 L in B. A can hold 4 L, B can hold 7 L." in question
    assert "Or 4,7 to 2,_?\n> Get exactly 2 L in A." in question
    shared = await one.slash("solve", puzzle="3 5 4 | Two monks share 12 pints of ale with 12, 7 and 5 pint pots")
    assert "6 L in A, 6 L in B, 0 L in C. A can hold 12 L" in shared
    assert "Start with 12 L in A. There is no tap and no drain." in shared
    sim.rewrite["locale"] = "zh-CN"
    assert "B 能装 7 升" in await one.slash("solve", puzzle=f"3 5 4 | {TOLD}")


@pytest.mark.parametrize("command", ["play", "coop", "solve", "challenge"])
async def test_every_command_reads_a_text_in_the_same_way(one, command):
    assert "plain digit" in await one.say(f"!{command} 3,5 to 4¹")
    assert "Separate them with |" in await one.say(f"!{command} 3,5 to 4, 4,9 to 6")
    assert "Did you mean 3,5 to 2,2?" in await one.say(f"!{command} 3 and 5 litre jugs, get 2 litres in each jug")
    assert "No solution: 3 is not a multiple of 2" in await one.say(f"!{command} Homework\n① 4,6 to 3")
    assert "at most 9 fits" in await one.slash(command, puzzle="1 3,5 to total 10")
