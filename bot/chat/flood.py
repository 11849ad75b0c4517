"""Slows a player who asks for far more than a person can, before it costs anyone else."""

from cachetools import LRUCache

BURST, PER_SECOND = 100, 5
MOVE, COMMAND, HEAVY = 1, 3, 10


class FloodGate:
    """A leaky bucket per player, kept as the time at which it will have drained."""

    def __init__(self) -> None:
        self._drained_at: LRUCache[int, float] = LRUCache(5000)

    def admits(self, player_id: int, cost: int, now: float) -> bool:
        drained_at = self._drained_at.get(player_id, now)
        if not now <= drained_at <= now + 2 * BURST / PER_SECOND:  # long past, or the clock was set back
            drained_at = now
        drained_at += cost / PER_SECOND
        if drained_at - now > BURST / PER_SECOND:
            return False
        self._drained_at[player_id] = drained_at
        return True
