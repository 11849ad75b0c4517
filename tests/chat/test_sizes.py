"""The largest messages. The simulator holds each to Discord's limits; these check that none was cut to fit."""

import pytest

LONGEST_NAME = "*" * 32  # each is escaped
LARGEST = "1000000,800000,600000,600000,400000,400000 to 1000000,800000,600000,600000,200000,200000"


@pytest.mark.parametrize("locale", ["en-US", "zh-CN"])
@pytest.mark.parametrize("embeds", [True, False])
async def test_six_huge_jugs_and_the_longest_name_fit_on_every_screen(sim, locale, embeds):
    sim.rewrite = {"locale": locale, "guild_locale": locale}
    if not embeds:
        sim.deny(sim.channel, embed_links=True, attach_files=True)
    player = sim.player(LONGEST_NAME)
    screens = [await player.slash("solve", puzzle=LARGEST), board := await player.slash("play", puzzle=LARGEST)]
    screens += [await player.slash("hint") for _ in range(3)]
    screens.append(await player.slash("move", moves=", ".join(["fill A, pour A B, empty B, empty A"] * 5)))
    question = await player.slash("giveup")
    screens.append(await player.press(list(question.controls)[-1], on=question))
    screens += [await player.slash("review"), card := await player.slash("challenge", puzzle=LARGEST)]
    await player.press(list(card.controls)[-1], on=card)
    screens += player.seen
    assert "F 0/400000" in board
    assert any("400000" in screen for screen in player.seen)
    assert not [screen for screen in screens if screen.text.endswith("…")]
