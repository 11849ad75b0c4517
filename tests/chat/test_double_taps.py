import pytest


async def tap_again(player, label, after=0.2):
    player.sim.backend.advance_clock(after)
    return await player.sim.watch(player.pressing(label))


@pytest.mark.parametrize(
    ("command", "options", "first", "second"),
    [
        ("play", {}, "Hint", "Hint"),
        ("sprint", {}, "Skip", "Skip"),
        ("play", {"puzzle": "4,7,9,13 to 1"}, "Fill D", "Hint"),
    ],
)
async def test_a_second_tap_on_the_redrawn_board_costs_nothing(sim, one, command, options, first, second):
    await one.slash(command, **options)
    await one.press(first)
    before = sim.dump()
    assert await tap_again(one, second) == []
    assert sim.dump() == before
    assert await tap_again(one, second)


async def test_a_second_tap_that_lands_on_another_kind_of_button_costs_nothing(sim, one):
    await one.slash("play")
    await one.press("Give up")
    await one.press("Keep playing")
    assert await tap_again(one, "Hint") == []
    await one.solve()
    await one.press("Next puzzle")
    assert await tap_again(one, "Fill A") == []


async def test_quick_moves_on_different_buttons_all_count(one):
    await one.slash("play", puzzle="3,5 to 4")
    await one.press("Fill B")
    for label in ("B → A", "Empty A", "B → A"):
        (one.board,) = await tap_again(one, label, after=0.1)
    assert one.board.moves == 4


async def test_quick_taps_on_undo_all_count(one):
    await one.slash("play", puzzle="3,5 to 4")
    await one.say("fill B, pour B A, empty A, pour B A")
    await one.press("Undo")
    for _ in range(2):
        (one.board,) = await tap_again(one, "Undo")
    assert one.board.moves == 1


async def test_a_second_tap_before_the_board_is_redrawn_gets_no_reply(sim, one):
    await one.slash("play", puzzle="3,5 to 4")
    await one.say("fill B, pour B A")
    seen = await sim.at_once(one.pressing("Undo"), one.pressing("Undo"))
    assert [message.moves for message in seen] == [1]
