"""The buttons that offer a newcomer the main ways to start playing."""

from bot.chat.text.language import Language
from bot.chat.text.reply import PRIMARY, Control, button
from bot.features.campaign.buttons import LEVEL
from bot.features.daily.buttons import TODAYS
from bot.features.learn.buttons import LEARN
from bot.features.ranked.buttons import PLAY


def ways_in(_: Language) -> list[Control]:
    return [
        button(_("Play"), PLAY, None, None, None, style=PRIMARY),
        button(_("Tutorial"), LEVEL, 1),
        button(_("Daily"), TODAYS, None),
        button(_("Lessons"), LEARN, None),
    ]
