"""The buttons that lead here."""

from bot.chat.text.reply import Route

FROM_SLIP = Route[int]("slip")
