"""This feature shows the leaderboards, a page at a time."""
