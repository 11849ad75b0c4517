"""`python -m bot.locales LOCALE` starts a language's catalog, or brings it in line with the source."""

import sys

from babel.messages import Catalog
from babel.messages.pofile import write_po

from bot import locales

(code,) = sys.argv[1:]
catalog = locales.read(code) if code in locales.codes() else Catalog(code.replace("-", "_"), fuzzy=False)
catalog.update(locales.template(), no_fuzzy_matching=True, update_creation_date=False)
path = locales.FOLDER / f"{code}.po"
with path.open("wb") as file:
    write_po(file, catalog, width=0, ignore_obsolete=True, sort_output=True)
# A plural's translation is a tuple of forms, and it needs them all.
untranslated = [message for message in catalog if not message.string or not all(message.string)]
print(f"{path}: {len(untranslated)} to translate")
