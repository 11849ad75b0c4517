"""A board as the bot would draw it, without Discord."""

import re
import textwrap
import unicodedata
from dataclasses import replace

from bot.chat.board import message
from bot.chat.text.language import ENGLISH
from bot.chat.text.reply import lines
from bot.features.installed import FEATURES


def drawn(board, language=ENGLISH):
    """Its `text` begins with its heading."""
    reply = message.draw(
        board,
        FEATURES.views[board.game.mode],
        FEATURES.board_buttons,
        message.Style(asking=False, typing=True),
        language,
    )
    return replace(reply, text=lines(reply.heading, reply.text), heading="")


def height(reply, columns=44):
    """In lines of a phone, the title's too. Chinese and emoji take two columns."""
    text = re.sub(r"(?m)^-# |[*`\\]", "", re.sub(r"<t:\d+:R>", "in 10 hours", f"{reply.title}\n{reply.text}"))
    widened = "".join("x " if unicodedata.east_asian_width(it) in "WF" else it for it in text)
    return sum(len(textwrap.wrap(line, columns)) or 1 for line in widened.splitlines())
