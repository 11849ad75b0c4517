"""The routes of the buttons that every mode has, such as a move or Give up."""

from typing import Any

from bot.chat.text.reply import Route

STEP = Route[int | None, int | None, str]("step")
PICK = Route[int, int, int, str]("pick")
GIVE_UP = Route[int | None]("giveup")
QUIT = Route[int]("quit")
KEEP = Route[int | None]("keep")
SWITCH = Route[int]("switch")
DISCARD = Route[int, *tuple[Any, ...]]("discard")
RESUME = Route[int]("resume")
