import pytest

from bot.features.daily import rules as daily
from bot.features.installed import FEATURES
from bot.features.leaderboards import rules
from bot.features.leaderboards.rules import Choice
from bot.features.ranked import rules as ranked
from bot.game.days import PERIODS
from bot.game.loop import play
from bot.game.standings import leaderboards
from tests.support.simulator import DAY


async def test_pages_ties_and_the_askers_own_rank(sim, one):
    crowd = [sim.player(f"p{n}") for n in range(12)]
    await crowd[0].win(difficulty="medium")
    for player in crowd[1:]:
        await player.win(difficulty="easy")
    points = (await one.win(difficulty="easy", wasted=3)).score // 10
    first = await one.slash("leaderboard")
    assert first.text.split("You")[0].count("🥈") == 9
    assert f"You (one): rank #13 with {points}\n🥈 p11 · 10\n#13 one" in first
    assert (await crowd[0].press("Next ▶", on=first)).private
    second = await one.press("Next ▶", on=first)
    assert second.id == first.id
    assert second.text.count("🥈") == 2
    assert second.controls["Next ▶"]["disabled"]
    assert "Rush · All time" in await one.press("Board", on=second, value="rush")
    assert "Points · Today" in await one.press("Period", on=second, value="today")


async def test_periods_are_the_calendar_day_week_and_month(direct, player):
    async def points():
        return [await player.standing("points", period) for period in ("today", "week", "month", "all")]

    direct.now -= 4 * DAY
    await player.win(ranked.start, "easy")  # Thursday 1 January
    direct.now += 3 * DAY
    await player.win(ranked.start, "medium")
    assert await points() == [20, 30, 30, 30]
    direct.now += DAY
    assert await points() == [None, None, 30, 30]
    direct.now += 27 * DAY
    assert await points() == [None, None, None, 30]


async def test_a_server_counts_its_own_games_and_the_daily_of_anyone_who_played_there(player):
    in_private, away = player.at(guild_id=0, channel_id=7), player.at(guild_id=200, channel_id=201)
    await player.win(ranked.start, "medium")
    await in_private.win(daily.start)
    assert await away.standing("points") is None
    await away.win(ranked.start, "hard")
    assert [await asker.standing("points") for asker in (player, away, in_private)] == [30, 50, 70]
    assert await player.standing("points", worldwide=True) == 70
    assert (await in_private.do(rules.page, Choice("points", "all", False))).choice.worldwide


async def test_outside_their_servers_a_player_is_anonymous_until_they_opt_in(sim, one, two):
    await one.win()
    stranger = sim.player("stranger", sim.another_server())
    assert "🥇 one" in await two.slash("leaderboard", scope="global")
    assert "🥇 Anonymous" in await stranger.slash("leaderboard", scope="global")
    await one.slash("privacy global", visible=True)
    assert "🥇 one" in await stranger.slash("leaderboard", scope="global")


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("**bold** _x_ `y`", r"\*\*bold\*\* \_x\_ \`y\`"),
        ("@everyone <@1>", "@\u200beveryone \\<@\u200b1\\>"),
        ("[a](http://b.c)", r"\[a\](http\:\/\/b.c)"),
        ("\u202eשלום", "\u2068שלום\u2069"),
        ("🏺" * 32, "🏺" * 16 + "…"),
        ("'); DROP TABLE game;-- {x}", "'); DROP TABLE game;-- {x}"),
    ],
)
async def test_names_stay_plain_text_even_after_the_player_leaves(sim, one, name, shown):
    player = sim.player(name)
    await player.win(difficulty="easy")
    sim.guild.remove_member(player.actor)
    description = (await one.slash("leaderboard")).message.embeds[0]["description"]
    assert description.startswith(f"🥇 {shown} · **10**")


async def test_the_leaderboard_opens_on_this_week_and_a_result_says_what_its_rank_is_of(sim, one, two):
    await one.win(difficulty="hard")
    await sim.wait(7 * DAY)
    assert "Rank #1 in Points this week" in await two.win(difficulty="easy")
    assert "You passed two" in await one.win(difficulty="medium")
    for period, title in PERIODS.items():
        assert f"Points · {title}" in await two.say(f"!leaderboard {period}")
    assert "no rank" in await one.slash("leaderboard", board="rating")
    for opened in (await two.slash("leaderboard"), await two.say("!lb")):
        assert "Points · This week" in opened
        assert "🥇 one · 20" in opened


async def test_the_players_just_above_and_below_the_asker_are_shown_when_the_page_does_not(direct):
    crowd = [direct.player(f"p{n}") for n in range(14)]
    for player in crowd:
        await player.win(ranked.start, "easy")
    for asker, nearby in [(3, []), (9, ["p8", "p9", "p10"]), (13, ["p12", "p13"])]:
        page = await crowd[asker].do(rules.page, Choice("points", "week", False))
        assert [row.name for row in page.nearby] == nearby


async def test_a_result_names_those_it_overtook_or_drew_away_from_but_not_those_it_only_reached(direct, player):
    for name, tier in [("ahead", "medium"), ("a", "easy"), ("b", "easy"), ("c", "easy")]:
        await direct.player(name).win(ranked.start, tier)
    assert (await player.win(ranked.start, "easy")).result.rank.passed is None
    assert (await player.win(ranked.start, "easy")).result.rank.passed == (["a", "b"], 1)
    assert (await player.do(play.look_at, player.board.game.id)).result.rank.passed is None


async def test_a_result_ranks_and_passes_within_its_server_and_in_private_only_ranks_globally(direct, player):
    for tier in ("easy", "medium"):
        await direct.player().at(guild_id=200, channel_id=201).win(ranked.start, tier)
    result = (await player.win(ranked.start, "medium")).result
    assert result.rank == (leaderboards.POINTS, False, 1, None)
    result = (await player.at(guild_id=0, channel_id=7).win(ranked.start, "easy")).result
    assert result.rank == (leaderboards.POINTS, True, 1, None)


async def test_a_page_holds_ten_and_one_past_the_end_is_the_first(direct):
    async def page(number):
        found = await last.do(rules.page, Choice("points", "week", False, number))
        return found.choice.page, [row.name for row in found.rows], found.more

    names = list("abcdefghijk")
    for name in names[:10]:
        await (last := direct.player(name)).win(ranked.start, "easy")
    assert await page(0) == await page(1) == (0, names[:10], False)
    await direct.player("k").win(ranked.start, "easy")
    assert [await page(0), await page(1)] == [(0, names[:10], True), (1, ["k"], False)]


async def test_a_player_who_has_played_only_in_private_sees_their_own_name_and_others_do_not(player, rival):
    await player.at(guild_id=0, channel_id=7).win(ranked.start, "easy")
    for asker, name in [(player, "one"), (rival, None)]:
        assert (await asker.do(rules.page, Choice("points", "week", True))).rows[0][1] == name


async def test_a_row_has_a_title_only_beside_a_name_and_a_lone_player_is_not_shown_twice(player, rival):
    for _ in range(3):
        await player.win(ranked.start, "easy")
    choice, stranger = Choice("points", "week", True), rival.at(guild_id=200, channel_id=201)
    own, anonymous = await player.do(rules.page, choice), await stranger.do(rules.page, choice)
    assert own.rows[0].title == player.board.title is not None
    assert not own.nearby
    assert (anonymous.rows[0].name, anonymous.rows[0].title) == (None, None)


async def test_a_leaderboard_says_what_its_numbers_are(one):
    assert "still alive" in await one.slash("leaderboard", board="streak")
    assert "longest streak" in await one.slash("leaderboard", board="streak", period="week")
    assert all(leaderboard.ranks_by for leaderboard in FEATURES.rulebook.leaderboards.values())


async def test_a_leaderboard_offers_its_mode_to_whoever_is_not_on_it(one):
    for name, mode in [("rating", "Ranked"), ("streak", "Daily"), ("rush", "Rush"), ("sprint", "Sprint")]:
        board = await one.press("Play", on=await one.slash("leaderboard", board=name))
        assert mode in board
        assert board.moves == 0
    await one.win("daily")
    assert "Play" not in (await one.slash("leaderboard")).controls
