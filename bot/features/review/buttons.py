"""The routes to a game's review, its details and its map. Each takes the game's id."""

from bot.chat.text.reply import Route

REVIEW = Route[int]("review")
DETAILS = Route[int]("details")
MAP = Route[int]("map")
