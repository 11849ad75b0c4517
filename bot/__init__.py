"""The Discord bot: `chat → game → store` and `chat → render`, all built on `puzzles`."""
