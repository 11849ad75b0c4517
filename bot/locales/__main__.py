import io
import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from bot.locales import template

(locale,) = sys.argv[1:]
path = Path(__file__).with_name(f"{locale}.po")
catalog = read_po(io.BytesIO(path.read_bytes())) if path.exists() else Catalog(locale.replace("-", "_"), fuzzy=False)
catalog.update(template(), no_fuzzy_matching=True, update_creation_date=False)
with path.open("wb") as file:
    write_po(file, catalog, width=0, ignore_obsolete=True)
print(f"{path}: {sum(not message.string or not all(message.string) for message in catalog)} strings to translate")
