"""Holds one gettext catalog for each language, named after its Discord locale, such as `zh-CN.po`."""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po

FOLDER = Path(__file__).parent
# The calls that mark text for translation, each with the positions of its text arguments. None means the first.
KEYWORDS = dict.fromkeys(("_", "Refusal", "Impossible", "Unclear", "NoGame")) | {
    "OutOfDate": (2,),
    "WhichGame": (2,),
    "ngettext": (1, 2),
}


def codes() -> list[str]:
    """Return the locale code of each language that has a catalog, such as `zh-CN`."""
    return sorted(path.stem for path in FOLDER.glob("*.po"))


def read(code: str) -> Catalog:
    """Read the catalog of translations for a locale code."""
    with (FOLDER / f"{code}.po").open("rb") as file:
        return read_po(file)


def sources() -> list[Path]:
    """Return the paths of all the Python files that may hold text to translate."""
    return sorted(path for package in ("bot", "puzzles") for path in (FOLDER.parents[1] / package).rglob("*.py"))


def template() -> Catalog:
    """Return a catalog of every translatable string in the source, with no translations."""
    catalog = Catalog()
    for source in sources():
        for _line, message, *_rest in extract_from_file("python", source, KEYWORDS):
            catalog.add(message)
    return catalog
