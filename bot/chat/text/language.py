"""Translates the bot's text. Each language is a gettext catalog that is named after its Discord locale."""

import gettext
import io
from collections.abc import Callable
from functools import cache, cached_property

from babel import Locale
from babel.messages.mofile import write_mo

from bot import locales
from bot.game.values import Channel, Moment
from puzzles.reading import moves
from puzzles.refusal import Phrase, Refusal
from puzzles.rules import Move


class Language:
    """A language that translates a template and fills in its values when called: `_("Par {par}", par=6)`."""

    def __init__(self, code: str, catalog: gettext.NullTranslations) -> None:
        self.code = code
        self._catalog = catalog

    @cached_property
    def locale(self) -> Locale:
        return Locale.parse(self.code, sep="-")

    @property
    def own_name(self) -> str:
        """The name that the language has for itself, such as "Deutsch"."""
        return self.locale.display_name or self.code

    def __call__(self, template: str, /, **values: object) -> str:
        return self._catalog.gettext(template).format(**{name: self._written(value) for name, value in values.items()})

    def ngettext(self, one: str, many: str, count: int) -> str:
        """Translate the singular or the plural template, whichever suits `count`, and fill in `{count}`."""
        return self._catalog.ngettext(one, many, count).format(count=count)

    def explain(self, refusal: Refusal) -> str:
        """Return a refusal's message in this language."""
        return self(refusal.template, **refusal.values)

    def _written(self, value: object) -> object:
        """Return a template's value as a message shows it, such as a channel as a link or a move in words."""
        if isinstance(value, Channel):
            return f"<#{value.id}>"
        if isinstance(value, Moment):
            return f"<t:{int(value.at)}:R>"
        if isinstance(value, Move):
            return moves.write(value, self)
        if isinstance(value, Phrase):
            return value.words(self)
        return self.explain(value) if isinstance(value, Refusal) else value


Words = Callable[[Language], str]  # text whose language is not known yet

ENGLISH = Language("en", gettext.NullTranslations())


@cache
def languages() -> dict[str, Language]:
    """Return every language that the bot speaks, by its code. The catalogs are compiled on the first call."""
    by_code = {"en": ENGLISH}
    for code in locales.codes():
        compiled = io.BytesIO()
        write_mo(compiled, locales.read(code))
        compiled.seek(0)
        by_code[code] = Language(code, gettext.GNUTranslations(compiled))
    return by_code


def find(locale: str | None) -> Language | None:
    """Return the bot's language for a Discord locale, such as English for "en-GB", or None if it has no match."""
    if not locale:
        return None
    without_region = locale.partition("-")[0]
    return languages().get(locale) or languages().get(without_region)
