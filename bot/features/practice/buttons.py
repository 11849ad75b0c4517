"""The route of the `Try from here` button, for other features to offer."""

from bot.chat.text.reply import Route

FROM_SLIP = Route[int]("slip")  # the finished game to practise from
