"""The buttons that lead here."""

from bot.chat.text.reply import Route

REVIEW = Route("review")
DETAILS = Route("details")
MAP = Route("map")
