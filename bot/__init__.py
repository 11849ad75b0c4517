"""The Discord bot. Imports run `features → chat → game → store` and `chat → render`, and all build on `puzzles`."""
