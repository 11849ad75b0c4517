from tests.support import reading


async def test_a_coop_takes_anyones_moves_and_credits_them(one, two):
    await one.slash("coop", puzzle="3 5 4")
    await two.say("fill B")
    await one.say("pour B A, empty A")
    await two.press("B → A", on=one.board)
    result = await two.say("fill B, pour B A")
    assert result.score == 100
    assert "two ×4 · one ×2" in result


async def test_of_two_coop_moves_at_once_the_later_is_refused_and_told(sim, one, two):
    board = await one.slash("coop", puzzle="3 5 4")
    for later in (two.typing("fill A"), two.pressing("Fill A", on=board)):
        seen = await sim.at_once(one.typing("fill B, empty B"), later)
        assert any("Someone moved" in message for message in seen)
        assert (await one.slash("board")).levels == (0, 0)
    await sim.at_once(one.typing("fill A"), one.typing("pour A B"))
    await sim.restart()
    assert (await two.say("fill A")).levels == (3, 3)


async def test_only_the_starter_or_a_moderator_restarts_or_ends_a_coop(sim, one, two):
    await one.slash("coop")
    await two.say(reading.solution(one.board.text)[0])
    assert "Only the player who started" in await two.press("Restart")
    assert "Only the player who started" in await two.say("!giveup")
    moderator = sim.player("moderator", manage_messages=True)
    assert (await moderator.say("!restart")).levels == one.board.puzzle.start
    assert (await moderator.give_up()).score == 0


async def test_anyone_may_replace_a_coop_after_an_idle_hour_but_a_bare_command_only_shows_it(sim, one, two):
    await one.slash("coop", puzzle="3 5 4")
    assert "under way" in await two.slash("coop", puzzle="4 9 6")
    await sim.wait(3600)
    assert (await two.slash("coop")).puzzle.capacities == (3, 5)
    assert (await two.slash("coop", puzzle="4 9 6")).puzzle.capacities == (4, 9)


async def test_a_coop_names_the_last_mover_not_the_last_to_take_a_hint(one, two):
    await one.slash("coop", puzzle="3 5 4")
    await one.say("fill B")
    await two.slash("hint")
    assert "Last fill B by one" in await two.slash("board")


async def test_chat_beside_a_coop_stores_nothing_about_its_author(sim, one, two):
    await one.slash("coop", puzzle="3 5 4")
    before = sim.dump()
    assert await two.say("e z") is None
    assert sim.dump() == before
