import io

import pytest
from PIL import Image

from tests.support import reading
from tests.support.simulator import Simulator

DIE_HARD = ["fill B", "pour B A", "empty A", "pour B A", "fill B", "pour B A"]


@pytest.mark.parametrize(("wasted", "score"), [([], 100), (["fill A", "empty A"], 75)])
async def test_score_is_par_over_moves(one, wasted, score):
    await one.slash("play", puzzle="3 5 4")
    for move in wasted + DIE_HARD:
        board = await one.say(move)
    assert (board.score, board.levels) == (score, (3, 4))
    assert "Next puzzle" in board.controls


async def test_a_game_is_played_by_slash_commands(one):
    await one.slash("play", puzzle="3,5 to 4")
    await one.slash("fill", jug="B")
    await one.slash("pour", **{"from": "5", "to": "a"})
    await one.slash("empty", jug="small")
    assert (await one.slash("move", moves="pour B A, fill B, B -> A")).score == 100
    assert len(one.sim.messages()) == 1


async def test_a_ranked_game_is_played_by_buttons_at_one_call_a_press(sim, one):
    board = await one.slash("play", difficulty="medium")
    calls, line = len(sim.env.http_requests), reading.solution(board.text)
    for move in line:
        assert list(one.board.controls) == list(board.controls)
        await one.press(reading.label(move))
    assert len(sim.env.http_requests) - calls == len(line)
    assert "Score 100" in one.board
    assert "+20 points" in one.board
    assert "Rank #1" in one.board
    assert "Ranked · medium" in await one.press("Next puzzle")


async def test_the_board_gives_its_facts_as_text_picture_and_alt_text(one):
    assert "type fill A" in await one.say("!play 3 5 4")
    board = await one.say("fill B, pour B A")
    for fact in ("A 3/3 · B 2/5", "Moves 2", "Par 6", "one", "4 L in any jug", "pour B A", "3,5 to 4"):
        assert fact in board
    assert Image.open(io.BytesIO(board.file)).size == (560, 200)
    assert "A 3/3 · B 2/5" in board.message.attachments[0]["description"]
    disabled = [label for label, control in board.controls.items() if control["disabled"]]
    assert disabled == ["Fill A", "B → A"]


@pytest.mark.parametrize(
    "puzzle", ["7 to 7", "2,3,5,7 to total 16", "2,3,4,5,7 to 6", "2,3,4,5,6,9 from 0,0,0,0,0,9 to 8 closed"]
)
async def test_any_number_of_jugs_can_be_played_without_typing(one, puzzle):
    for move in reading.solution((await one.slash("play", puzzle=puzzle)).text):
        menus = [
            name for name, menu in one.board.controls.items() if move in [o["value"] for o in menu.get("options", ())]
        ]
        await (one.press(menus[0], value=move) if menus else one.press(reading.label(move)))
    assert one.board.score == 100


async def test_jugs_are_autocompleted(one):
    assert await one.actor.autocomplete(one.channel, "fill", "jug", "") == []
    await one.slash("play", puzzle="3,5 from 0,2 to 4")
    names = [choice["name"] for choice in await one.actor.autocomplete(one.channel, "pour", "to", "")]
    assert names == ["A (0/3)", "B (2/5)"]


async def test_several_moves_apply_all_or_none_and_stop_at_the_goal(one):
    await one.say("!play 3 5 2")
    assert "B is already full" in await one.say("fill B, fill B")
    board = await one.say("fill B, pour B A, empty B")
    assert (board.moves, board.score) == (2, 100)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("fill Z", "no jug Z"),
        ("pour A", "needs two jugs"),
        ("pour A A", "into itself"),
        ("empty A", "A is empty"),
        ("undo", "nothing to take back"),
        ("!fill", "could not read"),
        ("!play 3 5 6", "too large"),
        ("!play 4 6 3", "not a multiple of 2"),
        ("!play 3,5 to 1,1", "no position"),
        ("!play 3 5 0", "par is 0"),
        ("!play 999 1000 500", "limit is 200"),
        ("!play 999,1000,1001 to 5", "too big"),
        ("!play 1,2,3,4,5,6,7 to 1", "limit is 6"),
    ],
)
async def test_bad_input_names_its_cause_and_changes_nothing(sim, one, typed, cause):
    await one.say("!play 3 5 4")
    before = sim.dump()
    assert cause in await one.say(typed)
    assert sim.dump() == before


async def test_ordinary_chat_gets_no_reply(one, two):
    await one.say("!play 3 5 4")
    for chat in ("fill me in later", "no hint please", "e z", "10 > 9", "yes"):
        assert await one.say(chat) is None, chat
    for chat in ("fill A", "fill Z", "hint", "undo", "!play never gonna give you up", "!skip", "!play 9 to 5"):
        assert await two.say(chat) is None, chat
    assert "no game" in await two.say("!fill A")


async def test_nobody_moves_on_anothers_board(one, two):
    await one.say("!play 3 5 4")
    await two.say("!play 4 9 6")
    refusal = await two.press("Fill A", on=one.board)
    assert refusal.private
    assert "someone else's game" in refusal
    assert (await two.say("fill A")).levels == (4, 0)
    assert (await one.say("fill B")).levels == (0, 5)


async def test_a_typed_move_brings_a_buried_board_down_and_leaves_no_dead_one(sim, one, two):
    await one.slash("play", puzzle="3 5 4")
    for chat in ("hello", "how is it going", "nice jugs"):
        await two.say(chat)
    board = await one.say("fill A")
    assert [seen.id for seen in sim.messages()] == [board.id]
    assert max(sim.backend.messages[sim.channel.id]) == board.id


async def test_direct_messages_and_threads_are_places_to_play(sim, one):
    direct = one.in_dm()
    await direct.say("play 3 5 4")
    assert (await direct.say(", ".join(DIE_HARD))).score == 100
    assert "did not understand" in await direct.say("what now")
    sim.backend.create_thread(sim.channel.id, "side", one.id)
    aside = one.at(sim.channel.threads[0])
    await aside.say("!play 3 5 4")
    assert await one.say("fill A") is None
    assert (await aside.say("fill A")).levels == (3, 0)


async def test_without_message_content_all_but_bare_text_works(tmp_path):
    async with Simulator(tmp_path / "games.db", message_content=False) as sim:
        one, mention = sim.player(), sim.bot.user.mention
        assert "type" not in await one.say(f"{mention} play 3 5 4")
        assert await one.say("fill A") is None
        assert (await one.say(f"{mention} fill B")).levels == (0, 5)
        assert (await one.press("B → A")).levels == (3, 2)
        assert "Message Content" in await one.slash("help")


async def test_a_repeated_event_moves_once_even_across_a_restart(sim, one):
    await one.say("!play 3 5 4")
    await one.say("fill A, empty A")
    assert await sim.repeat_last_event() == []
    await sim.restart()
    assert await sim.repeat_last_event() == []
    assert (await one.say("!board")).moves == 2


async def test_a_double_press_moves_once_and_a_stale_button_says_so(sim, one):
    await one.slash("play", puzzle="3 5 4")
    await one.say("fill A, pour A B")
    assert len(await sim.at_once(one.pressing("Undo"), one.pressing("Undo"))) == 1
    await one.press("Undo")
    board, note = one.seen
    assert board.levels == (3, 0)
    assert note.private
    assert "earlier position" in note


async def test_two_winning_moves_at_once_score_once(sim, one):
    *opening, last = reading.solution((await one.slash("play", difficulty="easy")).text)
    await one.say(", ".join(opening))
    await sim.at_once(one.pressing(reading.label(last)), one.typing(last), one.pressing(reading.label(last)))
    assert "rank #1 with 10" in await one.slash("leaderboard")


async def test_old_buttons_work_after_a_restart(sim, one):
    await one.slash("play", puzzle="3 5 4")
    await one.press("Fill B")
    await sim.restart()
    assert (await one.press("B → A")).levels == (3, 2)


async def test_giving_up_a_scored_game_asks_first_and_shows_the_solution(one):
    board = await one.slash("play")
    await one.press("Give up")
    assert "Give up" in (await one.press("Keep playing")).controls
    result = await one.give_up()
    assert result.score == 0
    assert result.text.split("Solution: ")[1].count(",") + 1 == len(reading.solution(board.text))


async def test_a_large_puzzle_is_searched_in_the_worker(one):
    assert "Par 4" in await one.say("!play 150,151,152 to 149")
    assert (await one.say("fill A, pour A B, fill A, pour A B")).score == 100


async def test_an_unexpected_error_is_logged_and_still_answered(one, monkeypatch, caplog):
    await one.say("!play 3 5 4")
    with monkeypatch.context() as patch:
        patch.setattr("bot.game.loop.boards.describe", lambda *_: 1 / 0)
        assert "went wrong" in await one.say("fill A")
        assert "went wrong" in await one.press("Fill A")
    assert "ZeroDivisionError" in caplog.text
    assert "fill A" not in caplog.text
    caplog.clear()
    assert (await one.say("!board")).moves == 0


@pytest.mark.parametrize(("command", "lost"), [("play", "rating"), ("rush", "a life"), ("daily", "second attempt")])
async def test_the_give_up_prompt_says_what_is_lost(one, command, lost):
    await one.slash(command)
    assert lost in (await one.press("Give up")).text.split("Give up?")[1]


async def test_a_typed_amount_is_checked_against_the_board_and_a_wrong_one_costs_nothing(one):
    await one.slash("play", puzzle="3 5 4")
    await one.slash("fill", jug="B (0/5)")
    assert "would move 3 L, not 2" in await one.say("pour 2 litres from B into A")
    board = await one.say("pour 3 litres from B into A, leaving 2")
    assert "A 3/3 · B 2/5" in board
    assert "Moves 2" in board


async def test_bare_game_words_work_only_for_someone_with_a_game_there(one):
    for word in ("restart", "give up", "help", "undo 2", "帮助"):
        assert await one.say(word) is None, word
    await one.slash("play", puzzle="3 5 4")
    await one.say("fill B, pour B A, empty A")
    assert "A 0/3 · B 5/5" in await one.say("undo 2")
    assert "A 0/3 · B 0/5" in await one.say("重来")
    assert "/play" in await one.say("help")
    await one.say("give up")
    assert await one.say("fill A") is None


async def test_undo_takes_back_as_many_moves_as_are_asked_for_or_says_how_many_there_are(one):
    await one.slash("play", puzzle="3 5 4")
    await one.say("fill B, pour B A")
    for text in ("undo 5", "undo 999999999", "!undo 0"):
        assert "the most that you can take back is 2" in await one.say(text)
    await one.say("empty A, pour B A, fill B")
    assert (await one.slash("undo", moves=2)).levels == (0, 2)
    assert (await one.say("undo all")).levels == (0, 0)
    assert "at the start" in await one.say("undo all")


async def test_an_explicit_move_is_always_answered(one):
    assert "no game" in await one.say("!move do a cartwheel")
    await one.slash("play", puzzle="3 5 4")
    for text in ("!move do a cartwheel", "!move", "!move e z"):
        assert "could not read" in await one.say(text), text


async def test_the_tank_is_a_jugs_name_where_there_is_one(one):
    await one.slash("play", puzzle="2,9,13 to _,_,8 tank C")
    assert "C 2/13" in await one.say("fill A and pour it into the tank")
    assert "C is a tank" in await one.say("fill A from the tank")
    assert "C 4/13" in await one.say("倒满A，把A倒进水箱")


async def test_a_move_that_could_be_either_of_two_offers_both(one):
    await one.slash("play", puzzle="4,9 from 0,9 to 6")
    assert [*(await one.say("top off A")).controls] == ["Fill A", "B → A"]
    assert "Name jugs, not amounts" in await one.say("pour 2 into A")
    assert "A 4/4 · B 9/9" in await one.say("fill A from the tank")


async def test_a_move_that_a_twist_bars_is_not_offered_as_a_meaning(one):
    await one.slash("play", puzzle="3,5,8 from 2,3,0 to 4 one-way")
    assert list((await one.say("pour 3 litres into C")).controls) == ["B → C"]


async def test_a_barred_move_in_everyday_words_is_told_its_rule(one):
    await one.slash("play", puzzle="2,8,11 to 1 one-way")
    await one.say("fill B")
    assert "one way" in await one.say("tip it into A")
    assert (await one.say("tip it into C")).levels == (0, 0, 8)


async def test_a_move_that_names_no_jug_is_answered_only_for_someone_with_a_game(one, two):
    await one.slash("play", puzzle="3,5 to 4")
    await one.say("fill B")
    assert await two.say("pour it out") is None
    assert "Did you mean empty B" in await one.say("tip it out")
    assert (await one.say("yes")).levels == (0, 0)
    assert (await one.say("refill it")).levels == (0, 5)


@pytest.mark.parametrize("text", ["I'm stuck", "hint?"])
async def test_a_player_who_is_stuck_pays_for_a_hint_only_on_saying_yes(one, two, text):
    await one.slash("play", puzzle="3,5 to 4")
    assert await two.say(text) is None
    assert "a third off" in await one.say(text)
    await one.say("no")
    assert "Hints" not in await one.slash("board")
    await one.say(text)
    assert "Hints 1" in await one.say("yes")
    assert "Hints 2" in await one.press("Hint", on=await one.say(text))
    assert "Hints 3" in await one.say("next hint")


async def test_a_player_who_is_stuck_is_offered_no_hint_where_there_are_none(one):
    await one.slash("rush")
    assert (await one.say("I'm stuck")).controls == {}
