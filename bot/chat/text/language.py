"""Translation. A language is the gettext catalog that is named after its Discord locale."""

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
    """Call it with a template and its values: `_("Par {par}", par=6)`."""

    def __init__(self, code: str, catalog: gettext.NullTranslations) -> None:
        self.code, self._catalog = code, catalog

    @cached_property
    def locale(self) -> Locale:
        return Locale.parse(self.code, sep="-")

    @property
    def own_name(self) -> str:
        return self.locale.display_name or self.code

    def __call__(self, template: str, /, **values: object) -> str:
        return self._catalog.gettext(template).format(**{name: self._written(value) for name, value in values.items()})

    def ngettext(self, one: str, many: str, count: int) -> str:
        return self._catalog.ngettext(one, many, count).format(count=count)

    def explain(self, refusal: Refusal) -> str:
        return self(refusal.template, **refusal.values)

    def _written(self, value: object) -> object:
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
    found = {"en": ENGLISH}
    for code in locales.codes():
        write_mo(compiled := io.BytesIO(), locales.read(code))
        found[code] = Language(code, gettext.GNUTranslations(io.BytesIO(compiled.getvalue())))
    return found


def find(locale: str | None) -> Language | None:
    return (languages().get(locale) or languages().get(locale.partition("-")[0])) if locale else None
