"""A challenge is some puzzles that a channel, or one player, may take at any time before a deadline."""
