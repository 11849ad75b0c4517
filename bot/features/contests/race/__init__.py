"""A race has a lobby, then one fresh puzzle on private boards, a deadline and a podium."""
