"""A small feature with a form, for testing forms apart from any real one."""

import asyncio

from bot.chat.declaring import options
from bot.chat.declaring.feature import Feature, Features
from bot.chat.text.forms import Field, Form
from bot.chat.text.reply import Reply
from bot.features.installed import FEATURES
from puzzles.refusal import Refusal

ORDER = Form(
    "tea order",
    "Order tea",
    [
        Field("name", "Name", 40, placeholder="Who is it for?"),
        Field("cups", "Cups", 3300, description="One to a line", multiline=True),
        Field("note", "Note", 60, required=False),
    ],
)
SLOW_SECONDS = 0.05

feature = Feature()


@feature.command("order", "Order tea", options.Number("count", "How many", 1, 4), options.Flag("slow", "Take a while"))
async def order(request, count: int = 0, slow: bool = False):
    if slow:
        await asyncio.sleep(SLOW_SECONDS)
    await request.open_form(ORDER, cups="\n".join(["oolong"] * count))


@feature.form(ORDER)
async def _place(request, name: str, cups: str, note: str):
    if note == "slow":
        await asyncio.sleep(SLOW_SECONDS)
    if note == "again":
        await request.open_form(ORDER, name=name)
        return
    if "coffee" in cups:
        raise Refusal("Coffee is not tea.")
    await request.replace(lambda _: Reply(f"{len(cups.splitlines())} for {name}."), private=True)


WITH_TEA = Features(*FEATURES.each, feature)
