"""This module words the welcome, which says what the game is and offers the ways into it."""

from bot.chat.board.controls import in_rows
from bot.chat.text.language import Language
from bot.chat.text.reply import PRIMARY, Reply, button, paragraphs, small
from bot.features.daily.buttons import announce
from bot.features.help.buttons import ways_in
from bot.features.ranked.buttons import PLAY


def welcome(_: Language) -> Reply:
    text = paragraphs(
        _("You have a 3-litre jug, a 5-litre jug and a tap. Can you measure exactly 4 litres, in the fewest moves?"),
        _("That is the game. `/help` has more."),
        small(_("I post the daily only if a server manager asks.")),
    )
    that_puzzle = button(_("Play"), PLAY, None, None, "3,5 to 4", style=PRIMARY)
    _play_any, *other_ways = ways_in(_)
    return Reply(text, _("💧 Welcome to Pourfect"), rows=in_rows([that_puzzle, *other_ways, announce(_)]))
