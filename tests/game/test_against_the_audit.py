from collections import Counter
from random import Random

import pytest

from bot.features.daily import rules as daily
from bot.features.ranked import rules as ranked
from bot.features.rush import rules as rush
from bot.game.setup import set_hidden
from tests.support import audit
from tests.support.direct import DAY, SERVER

STARTS = [(ranked.start, "easy")] * 3 + [(ranked.start, "medium"), (daily.start,), (rush.start,)]


@pytest.mark.parametrize("seed", range(2))
async def test_scores_ratings_and_standings_follow_from_the_log_across_servers_days_and_hiding(direct, seed):
    rng, crowd, seen = Random(seed), [direct.player(), direct.player()], Counter()
    for turn in range(70):
        guild_id = rng.choice([0, SERVER, SERVER + 100 * (turn > 40)])
        player = rng.choice(crowd).at(guild_id=guild_id, channel_id=guild_id + 1)
        direct.now += DAY * rng.choices([0, 1, 9], [12, 2, 1])[0]
        if guild_id and rng.random() < 0.2:
            seen["hidden"] += (hide := rng.random() < 0.4)
            await player.do(set_hidden, player.id, hide)
        board = await player.do(*rng.choice(STARTS))
        if board.game.outcome:
            continue
        for _ in range(rng.choice([0, 0, 0, 1, 2, 3]) * board.mode.hints):
            await player.hint()
        await (player.give_up() if rng.random() < 0.15 else player.solve(wasted=rng.choice([0, 0, 1, 3])))
        seen["finished"] += 1
    assert audit.check(direct.query) == seen["finished"] > 50
    assert seen["hidden"]
    assert {"points", "rating", "daily", "rush"} <= {name for (name,) in direct.query("SELECT name FROM leaderboard")}
