"""Limits how much a player can ask of the bot, and how often the bot repeats itself."""

from cachetools import LRUCache, TTLCache

from bot.game.engine.runner import Clock

BURST = 100  # the cost of the requests that a player may make at once
PER_SECOND = 5  # the cost that they may keep up for ever


class FloodGate:
    """Turns away a player who asks for far more than a person can, before it slows anyone else.

    Each player has a leaky bucket. A request pours its cost in, and is turned away if the bucket would overflow.
    """

    def __init__(self) -> None:
        self._buckets: LRUCache[int, tuple[float, float]] = LRUCache(5000)  # by player: how full it was, and when

    def admits(self, player_id: int, cost: int, now: float) -> bool:
        """Return whether a player may make a request of this cost now. If they may, count it against them."""
        last_level, last_time = self._buckets.get(player_id, (0, now))
        leaked = abs(now - last_time) * PER_SECOND  # the clock may have been set back
        level = max(0, last_level - leaked) + cost
        if level > BURST:
            return False
        self._buckets[player_id] = (level, now)
        return True


class Throttle:
    """Lets a warning or a piece of work happen at most once in ten seconds, so that it is no flood itself."""

    def __init__(self, clock: Clock) -> None:
        self._recent: TTLCache[tuple[object, int], None] = TTLCache(5000, ttl=10, timer=clock)

    def allows(self, topic: object, player_or_server: int) -> bool:
        """Return True at most once in ten seconds for each topic and each player or server."""
        if (topic, player_or_server) in self._recent:
            return False
        self._recent[topic, player_or_server] = None
        return True
