"""The one way to tell a player no."""


def translatable(text: str) -> str:
    """Mark text for the catalogs; it is translated later, once the reader's language is known."""
    return text


class Refusal(Exception):
    """A request that cannot be met, with the cause in a player's words. Raising it changes nothing stored."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template)
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values)
