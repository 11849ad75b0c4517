"""Reads the options of a typed command, such as the "hard" of `!play hard`."""

from collections.abc import Iterator

from bot.chat.declaring.commands import Command
from bot.chat.declaring.options import Player, Text
from bot.game.engine.rulebook import Rulebook

_MOST_WORDS_OF_A_VALUE = 6
_FILLER = {"this", "time", "me"}  # as in "this week", "all time" and "stats me"


def _endings(text: str) -> Iterator[tuple[str, str]]:
    """What comes before its last few words, and those in lower case; the longest ending first."""
    for count in range(_MOST_WORDS_OF_A_VALUE, 0, -1):
        parts = text.rsplit(maxsplit=count)
        yield "".join(parts[:-count]), " ".join(parts[-count:]).lower()


def read(command: Command, text: str, addressed: bool, rulebook: Rulebook) -> dict[str, object] | None:
    """Words are given to options from the end, in any order. What is left is for an option that takes any text."""
    found: dict[str, object] = {}
    free = next(((option, parameter) for option, parameter in command.inputs if isinstance(option, Text)), None)
    first, *rest = text.split(maxsplit=1) or [""]
    for option, parameter in command.inputs:
        if isinstance(option, Player) and (player_id := option.from_word(first, rulebook)):
            found[parameter.name], text = player_id, "".join(rest)  # people name a player first as often as last
    while text and not (free and free[0].needs_last_word(text)):
        readings = (
            (head, parameter.name, value)
            for head, words in _endings(text)
            for option, parameter in command.inputs
            if parameter.name not in found and (value := option.from_word(words, rulebook)) is not None
        )
        *_longer, (head, word) = _endings(text)
        if taken := next(readings, None):
            head, name, found[name] = taken
        elif free or not command.options or word not in _FILLER:
            break
        text = head
    if not free:
        return None if text else found
    option, parameter = free
    if text or parameter.default is parameter.empty:
        found[parameter.name] = text
    return found if addressed or not text or option.is_ours(text) else None
