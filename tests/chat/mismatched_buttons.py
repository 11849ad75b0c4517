"""Code for mypy to read. Each `type: ignore` marks a mismatch, and mypy fails on one that is not needed."""

from bot.chat.declaring.feature import Feature
from bot.chat.handling.request import Request
from bot.chat.text.reply import Route, button, menu

feature = Feature()
BREW = Route[int, str | None]("brew")

button("Right", BREW, 2, "mint")
button("Right", BREW, 2, None, enabled=False)
button("Too few", BREW, 2)  # type: ignore
button("Too many", BREW, 2, "mint", "milk")  # type: ignore
button("Wrong type", BREW, "2", "mint")  # type: ignore
button("Perhaps missing", BREW, {"one": 1}.get("two"), "mint")  # type: ignore
button("Wrong order", BREW, "mint", 2)  # type: ignore

menu("Right", {"mint": "Mint"}, BREW, 2)
menu("Too few", {"mint": "Mint"}, BREW)  # type: ignore
menu("Too many", {"mint": "Mint"}, BREW, 2, "mint")  # type: ignore
menu("Wrong type", {"mint": "Mint"}, BREW, "2")  # type: ignore


@feature.button(BREW)
async def right(request: Request, cups: int, kind: str | None, milk: bool = False) -> None: ...


@feature.button(BREW)  # type: ignore
async def takes_too_few(request: Request, cups: int) -> None: ...


@feature.button(BREW)  # type: ignore
async def needs_more(request: Request, cups: int, kind: str | None, milk: bool) -> None: ...


@feature.command("brew", "Brew", route=BREW)  # type: ignore
async def takes_another_type(request: Request, cups: int, kind: str) -> None: ...


button("Right", right, 2, "mint")
button("Wrong type", right, 2, 3)  # type: ignore


@feature.command("pot", "Fill the pot")
async def pot(request: Request, cups: int = 2) -> None: ...


button("Right", pot, 3)
button("Wrong type", pot, "three")  # type: ignore

UNSTATED = Route("unstated")
button("Right", UNSTATED)
button("Too many", UNSTATED, 1)  # type: ignore
