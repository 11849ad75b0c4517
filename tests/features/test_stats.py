from bot.features.daily import rules as daily
from bot.features.ranked.rules import RANKED
from bot.features.stats import rules, themes
from bot.game.loop import lifecycle, practice
from bot.game.loop.dealer import Issued
from puzzles import bank, notation
from tests.support.direct import HOUR


async def test_stats_count_games_perfection_and_hints(sim, one, two):
    assert "Games 0" in await one.slash("stats")
    await one.win(difficulty="easy")
    await one.slash("play", difficulty="hard")
    await one.slash("hint")
    await one.give_up()
    stats = await two.slash("stats", player=one.actor)
    assert "Games 2 · Solved 1 · Perfect 50%" in stats
    assert "Hints 1" in stats
    assert "easy 100" in stats
    assert stats.file.startswith(b"\x89PNG")
    assert "no stats" in await two.at(sim.another_server()).say(f"!stats <@{one.id}>")


async def issued(player, puzzle, wasted=0):
    return await player.win(lifecycle.begin, RANKED, Issued(notation.read(puzzle), "easy", 80), wasted=wasted)


async def by_theme(asker, subject):
    recent = (await asker.do(rules.stats, subject.id)).recent
    return await themes.scores(asker.direct.engine, asker.id, recent)


async def test_a_game_counts_for_its_puzzles_themes_whether_or_not_the_bank_still_has_it(player):
    assert "3,101 to 95" not in {entry.shape for entry in bank.entries()}
    await issued(player, "3,101 to 95", wasted=4)
    await issued(player, "11,3 to 5")
    await issued(player, "3,5 to 4", wasted=9)
    await player.win(practice.start, "3,7 to 2")
    assert await by_theme(player, player) == [("ladle", 75, 2), ("which way round", 75, 2), ("stepping", 40, 1)]


async def test_stats_give_away_no_theme_of_a_guarded_puzzle(direct, player, rival):
    await player.win(daily.start)
    assert not await by_theme(rival, player)
    assert not await by_theme(player, player)
    direct.pass_midnight(2 * HOUR)
    assert await by_theme(rival, player)


async def test_stats_offer_a_ranked_puzzle_of_the_weakest_theme(one):
    assert list((await one.slash("stats")).controls) == ["Play"]
    await one.win(theme="ladle")
    await one.slash("play", theme="sharing")
    await one.give_up()
    stats = await one.say("!stats")
    (weakest,) = [label for label in stats.controls if label.startswith("Practise: ")]
    theme = weakest.removeprefix("Practise: ")
    assert f"▱▱▱▱▱ {theme} 0 · 1 game" in stats
    board = await one.press(weakest, on=stats)
    assert "Ranked" in board
    assert theme in board


async def test_stats_draw_no_chart_before_a_rated_game(one):
    await one.win("daily")
    stats = await one.slash("stats")
    assert "Games 1" in stats
    assert "chart" not in stats
    assert not stats.message.attachments


async def test_an_empty_record_offers_a_game(one):
    assert "Ranked" in await one.press("Play", on=await one.slash("stats"))


async def test_no_line_of_records_is_too_long_for_a_phone(one):
    assert max(map(len, (await one.slash("stats")).text.splitlines())) <= 42


async def test_a_mode_whose_marks_are_private_stays_out_of_the_totals(player, monkeypatch):
    monkeypatch.setattr(practice.PRACTICE, "in_stats", False)
    await player.win(practice.start, "3,5 to 4")
    await player.win(lifecycle.begin, RANKED, Issued(notation.read("4,9 to 6"), "easy", 80))
    assert (await player.do(rules.stats, player.id)).totals == (1, 1, 1, 0, 10)
