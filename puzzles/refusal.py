"""A `Refusal` tells a player why a request cannot be met, in text that is translated when it is shown."""

from collections.abc import Callable
from dataclasses import dataclass

Translate = Callable[..., str]  # translates a template and fills it in, as in `_("Par {par}", par=6)`


def translatable(text: str) -> str:
    """Mark text for the translation catalogs, and return it unchanged.

    The text is translated later, once the reader's language is known.
    """
    return text


@dataclass(frozen=True)
class Phrase:
    """A part of a refusal's message that needs translating itself, such as the description of a puzzle."""

    words: Callable[[Translate], str]  # writes the phrase, given the translator for the reader's language

    def __str__(self) -> str:
        return self.words(str.format)


class Refusal(Exception):
    """A request that cannot be met, with the cause in a player's words. Raising it changes nothing stored."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template)
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values)
