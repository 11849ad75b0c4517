"""Reads the options of a typed command, such as the "hard" of `!play hard`."""

from collections.abc import Container

from bot.chat.declaring.commands import Command
from bot.chat.declaring.options import Player, Text
from bot.game.engine.rulebook import Rulebook

_MOST_WORDS_OF_A_VALUE = 6
_FILLER = {"this", "time", "me"}  # as in "this week", "all time" and "stats me"


def split_first_word(text: str) -> tuple[str, str]:
    """Return the first word of a text and the rest of it. Either may be empty."""
    parts = text.split(maxsplit=1)
    return (parts[0], parts[1]) if len(parts) == 2 else (text.strip(), "")


def _split_last_words(text: str, count: int) -> tuple[str, str]:
    """Return the text without its last `count` words, and those words in lower case."""
    parts = text.rsplit(maxsplit=count)
    return "".join(parts[:-count]), " ".join(parts[-count:]).lower()


def read(command: Command, text: str, addressed: bool, rulebook: Rulebook) -> dict[str, object] | None:
    """Return the arguments in the text after a command's name, by parameter, or None if the text does not fit it.

    Options take words from the end, in any order. What is left goes to the command's `Text` option, if it has one.
    Unless the message is `addressed` to this bot, that text must also look as if it were meant for it.
    """
    arguments: dict[str, object] = {}
    text_option, text_parameter = None, None
    first_word, rest = split_first_word(text)
    for option, parameter in command.inputs:
        if isinstance(option, Text) and not text_option:
            text_option, text_parameter = option, parameter
        if isinstance(option, Player) and (player_id := option.from_word(first_word, rulebook)):
            arguments[parameter.name] = player_id  # people name a player first as often as last
            text = rest

    while text and not (text_option and text_option.needs_last_word(text)):
        if taken := _take_last_value(command, text, arguments, rulebook):
            text, name, value = taken
            arguments[name] = value
            continue
        before, last_word = _split_last_words(text, 1)
        if text_option or not command.options or last_word not in _FILLER:
            break
        text = before

    if not (text_option and text_parameter):
        return None if text else arguments
    if text and not addressed and not text_option.is_ours(text):
        return None
    if text or text_parameter.default is text_parameter.empty:
        arguments[text_parameter.name] = text
    return arguments


def _take_last_value(
    command: Command, text: str, already_given: Container[str], rulebook: Rulebook
) -> tuple[str, str, object] | None:
    """Find the longest ending of the text that an option not yet given can read.

    Return the text before that ending, the name of the option's parameter and the value, or None if no ending fits.
    """
    for count in range(_MOST_WORDS_OF_A_VALUE, 0, -1):
        before, ending = _split_last_words(text, count)
        for option, parameter in command.inputs:
            value = None if parameter.name in already_given else option.from_word(ending, rulebook)
            if value is not None:
                return before, parameter.name, value
    return None
