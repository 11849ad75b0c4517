import re

import pytest

from bot.chat.text.language import ENGLISH
from bot.chat.text.reply import Abilities
from bot.features.daily import rules as daily
from bot.features.daily import selection
from bot.features.daily.recap.messages import announcement
from bot.features.daily.recap.rules import recap
from bot.features.installed import FEATURES
from bot.features.ranked.rules import RANKED
from bot.game.loop import lifecycle, practice
from bot.game.loop.dealer import Issued
from puzzles import bank, campaign, likeness, notation
from puzzles.refusal import Refusal
from tests.support.direct import DAY, HOUR

KEPT, SPARE = "7,17,29 to 12", "11,23,31 to 5"


@pytest.fixture
def two_puzzles(monkeypatch):
    """A bank with one puzzle kept for the daily, and one to fall back on."""

    def stock(kept=KEPT):
        entries = {flag: bank.entries()[0]._replace(shape=text, daily=flag) for flag, text in enumerate((SPARE, kept))}
        monkeypatch.setattr(bank, "of_tier", lambda tier, daily=False: [entries[daily]])

    return stock


async def drawn(player):
    return likeness.shape(notation.read((await player.do(selection.todays)).puzzle))


async def test_a_daily_stays_guarded_when_the_clock_goes_back_across_midnight(direct, player, rival):
    direct.pass_midnight()
    puzzle = (await player.do(daily.start)).game.puzzle
    direct.now -= HOUR
    with pytest.raises(Refusal, match="daily"):
        await rival.do(practice.start, puzzle)


async def test_no_daily_guards_a_level_a_lesson_or_the_daily_before_it(direct, player):
    fixed = {text for mode in FEATURES.rulebook.modes.values() for text in mode.fixed_puzzles}
    assert fixed >= {level.notation for level in campaign.LEVELS}
    before = None
    for _ in range(70):
        puzzle = notation.read(await drawn(player))
        assert not any(likeness.gives_away(notation.read(text), puzzle) for text in fixed)
        assert not before or not (likeness.gives_away(before, puzzle) or likeness.gives_away(puzzle, before))
        before = puzzle
        direct.pass_midnight()


@pytest.mark.parametrize("kept", ["3,5 to 4", "14,22 to 6", "7,11,30 to 2"])
async def test_a_puzzle_that_a_level_gives_away_is_passed_over(player, two_puzzles, kept):
    two_puzzles(kept)
    assert await drawn(player) == SPARE


async def test_a_puzzle_like_yesterdays_is_passed_over(direct, player, two_puzzles):
    two_puzzles()
    assert await drawn(player) == KEPT
    direct.pass_midnight()
    two_puzzles("7,17,40 to 12")
    assert await drawn(player) == SPARE


@pytest.mark.parametrize(
    ("mode", "idle", "expected"), [(RANKED, HOUR, SPARE), (RANKED, 2 * DAY, KEPT), (practice.PRACTICE, HOUR, KEPT)]
)
async def test_only_a_scored_game_in_play_holds_a_puzzle_back(direct, player, rival, two_puzzles, mode, idle, expected):
    await rival.do(lifecycle.begin, mode, Issued(notation.read("7,17 to 12"), "easy", 50))
    direct.now += idle
    two_puzzles()
    assert await drawn(player) == expected


async def test_there_is_a_daily_even_when_every_puzzle_is_in_play(direct, player, rival, two_puzzles):
    for busy, text in ((player, KEPT), (rival, SPARE)):
        await busy.do(lifecycle.begin, RANKED, Issued(notation.read(text), "easy", 50))
    two_puzzles()
    assert await drawn(player) == KEPT


async def test_each_weekday_has_its_kind_which_the_announcement_names(direct, player):
    week = []
    for _ in range(14):
        puzzle = notation.read(text := (await player.do(selection.todays)).puzzle)
        announced = announcement(await player.do(recap, int(direct.now // DAY)), Abilities(), ENGLISH).text
        week.append(re.search(r"is (\w+): \*\*(.*?)\*", announced).groups())
        rule = "" if week[-1][1] == "classic" else week[-1][1].removeprefix("narrow ")
        assert "".join(re.findall("closed|tap|tank|one-way", text)) == rule
        assert week[-1][0] != "easy" or max(puzzle.capacities) <= 15
        direct.pass_midnight()
    weekdays = [
        ("easy", "classic"),
        ("medium", "tank"),
        ("medium", "closed"),
        ("medium", "narrow tap"),
        ("hard", "one-way"),
    ]
    assert week[:5] == week[7:12] == weekdays
    assert [tier for tier, _ in week[5:7]] == ["hard", "expert"]
