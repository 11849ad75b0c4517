"""Gettext catalogs. `python -m bot.locales LOCALE` starts or updates the one for a Discord locale, such as `de`."""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir

_KEYWORDS = dict.fromkeys(("_", "Refusal", "Impossible", "Unclear", "NoGame")) | {"OutOfDate": (2,), "ngettext": (1, 2)}


def template() -> Catalog:
    """Every translatable string in the source."""
    catalog, root = Catalog(), Path(__file__).parents[2]
    for package in ("puzzles", "bot"):
        for _file, _line, message, *_rest in extract_from_dir(root / package, keywords=_KEYWORDS):
            catalog.add(message)
    return catalog
