"""The buttons that lead here."""

from bot.chat.text.reply import Route

REVIEW = Route[int]("review")
DETAILS = Route[int]("details")
MAP = Route[int]("map")
