"""Running the bot on Discord, and checking on it."""
