"""Describes Discord's forms (modals) as plain values, and writes and reads their drafts.

A draft is a private message that shows what was typed into a form, above a button that opens the form again. A press
comes with its message's text, so the draft needs no storage and survives a restart.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.chat.text.language import Language
from bot.chat.text.reply import PRIMARY, Reply, Route, button, lines

# A draft's 4,096 characters must also hold the labels and the cause of a refusal.
MOST_CHARACTERS = 3400

# A backtick could end a code block early. The Greek varia looks the same, and no keyboard types it.
_BACKTICK, _STAND_IN = "`", "\u1fef"
_CODE_BLOCK = re.compile(r"^```\n([^`]*)\n```", re.MULTILINE)


@dataclass(frozen=True)
class Field:
    """A text box in a form. Its text is passed to the form's action as the keyword argument `name`."""

    name: str
    label: str
    max_length: int
    description: str = ""  # shown under the label
    placeholder: str = ""  # shown in the box while it is empty
    multiline: bool = False
    required: bool = True


@dataclass(frozen=True, eq=False)
class Form(Route[*tuple[str, ...]]):
    """A dialog with a title and text boxes. A button that leads to it opens it.

    The arguments of a draft's button are the names of the fields that the draft has values for.
    """

    title: str
    fields: Sequence[Field]

    def __post_init__(self) -> None:
        if sum(field.max_length for field in self.fields) > MOST_CHARACTERS:
            raise ValueError(f"The fields of {self.id!r} may hold {MOST_CHARACTERS} characters in all")


def draft(form: Form, values: Mapping[str, str], cause: str, _: Language) -> Reply:
    """Return a message that shows what was typed into a form, why it was refused, and a button to reopen it.

    The cause comes last, where a phone keeps it in view. It is empty if nothing was refused.
    """
    filled = [field for field in form.fields if values.get(field.name)]
    blocks = [f"{_(field.label)}\n```\n{values[field.name].replace(_BACKTICK, _STAND_IN)}\n```" for field in filled]
    label = _("Change it") if cause else _("Open the form")
    reopen = button(label, form, *(field.name for field in filled), style=PRIMARY)
    warning = f"⚠️ {cause}" if cause else ""
    return Reply(lines(*blocks, warning) or _("The form is ready."), _(form.title), rows=[[reopen]])


def read_draft(text: str, names: Sequence[str]) -> dict[str, str]:
    """Return the values in a draft's text, given the field names that its button lists."""
    blocks = _CODE_BLOCK.findall(text)
    return {name: block.replace(_STAND_IN, _BACKTICK) for name, block in zip(names, blocks, strict=False)}
