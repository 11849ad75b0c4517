import re

import pytest

from bot.chat.outgoing.parts import parts_of
from bot.chat.text import language
from bot.chat.text.reply import CONTENT_LIMIT, DESCRIPTION_LIMIT, Abilities, size
from bot.features.daily import rules as daily
from bot.features.daily.recap import messages, rules
from bot.features.daily.recap.store import Entry
from bot.features.ranked import rules as ranked
from bot.features.ranked.rules import RANKED
from bot.game.loop import lifecycle
from bot.game.loop.dealer import Issued
from bot.game.setup import set_hidden
from puzzles.bank.kinds import Kind
from puzzles.refusal import Refusal
from tests.support import oracle
from tests.support.direct import DAY, HOUR, MONDAY


async def recap(player):
    found = await player.do(rules.recap, int(player.direct.now // DAY))
    return messages.announcement(found, Abilities(), language.ENGLISH).text


async def test_everyone_who_played_is_named_and_grouped_by_score(direct):
    players = [direct.player(f"p{number}") for number in range(16)]
    for player in players[:13]:
        await player.win(daily.start)
    score = (await players[13].win(daily.start, wasted=1)).game.score
    await players[14].do(daily.start)
    await players[14].give_up()
    await players[15].win(ranked.start, "easy")
    await direct.player("stranger").at(guild_id=999).win(daily.start)
    direct.pass_midnight(HOUR)
    assert (await recap(players[0])).splitlines()[2:] == [
        "**Yesterday, 13 of 15 made par**",
        "🔥 Server streak: 1 day",
        "🏆 **100** · " + ", ".join(f"p{number} 0:01" for number in range(13)),
        f"✅ **{score}** · p13 0:01",
        "🏳️ **0** · p14",
    ]


async def test_a_hidden_player_is_in_no_part_of_the_recap(direct, player, rival):
    direct.now += 6 * DAY
    await player.win(daily.start)
    await rival.do(daily.start)
    await rival.do(set_hidden, player.id, True)
    direct.pass_midnight(HOUR)
    assert (await recap(rival)).splitlines()[2:] == ["**Yesterday, 0 of 1 made par**", "🏳️ **0** · two"]


async def test_the_servers_streak_lasts_while_anyone_there_solves_it(direct, player, rival):
    found = []
    for solver in (player, rival, player, None, rival):
        if solver:
            await solver.win(daily.start)
        direct.pass_midnight(2 * HOUR)
        found.append((await player.do(rules.recap, int(direct.now // DAY))).server_streak)
    assert found == [1, 2, 3, 0, 1]


async def test_only_mondays_has_last_weeks_podium(direct):
    players = [direct.player(name) for name in "abcde"]
    for player, wins in zip(players, (1, 4, 2, 3, 2), strict=True):
        for _ in range(wins):
            await player.win(ranked.start, "easy")
    direct.now += 6 * DAY
    assert "podium" not in await recap(players[0])
    direct.now += DAY
    await players[0].win(ranked.start, "expert")
    podium = "**Last week's podium**\n🥇 b · **40**\n🥈 d · **30**\n🥉 c, e · **20**"
    assert (await recap(players[0])).endswith(podium)
    direct.now += DAY
    assert "podium" not in await recap(players[0])


async def test_everyone_who_ties_is_on_the_podium(direct):
    players = [direct.player(f"p{number}") for number in range(13)]
    for player in players:
        await player.win(daily.start)
    direct.now += 7 * DAY
    assert (await recap(players[0])).endswith(f"🥇 {', '.join(f'p{number}' for number in range(13))} · **10**")


@pytest.mark.parametrize("code", language.languages())
@pytest.mark.parametrize(("abilities", "limit"), [(Abilities(), DESCRIPTION_LIMIT), (Abilities(False), CONTENT_LIMIT)])
def test_only_those_past_discords_limit_become_a_count(code, abilities, limit):
    for played in (*range(100, 400, 7), 1500):
        entries = [Entry(f"🐟_{number}z", "solved", 100 - number // 40, 5) for number in range(played)]
        found = rules.Recap(MONDAY, "easy", Kind.CLASSIC, entries, [], 3, [], True)
        parts = parts_of(messages.announcement(found, abilities, language.find(code)), abilities)
        text = parts.content or parts.embeds[0].description
        named = re.findall(r"🐟\\_(\d+)z", text)
        assert named == list(map(str, range(len(named))))
        assert size(text) <= limit
        if len(named) < played:
            assert f" {played - len(named):,} " in text.splitlines()[-1]
            assert size(text) > limit - 40


async def test_a_daily_is_explained_only_once_its_day_is_over(direct, player, rival):
    puzzle = (await player.win(daily.start)).attempt.puzzle
    with pytest.raises(Refusal, match="no daily"):
        await rival.do(rules.explain, MONDAY)
    direct.pass_midnight()
    await rival.do(daily.start)
    assert len((await player.do(rules.explain, MONDAY)).explanation.line) == len(oracle.solve(puzzle))
    await rival.do(lifecycle.begin, RANKED, Issued(puzzle, "easy", 50))
    with pytest.raises(Refusal, match="off limits"):
        await rival.do(rules.explain, MONDAY)
