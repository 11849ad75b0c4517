"""Requests that arrive as Discord interactions: slash commands, presses and submitted forms."""

from bot.chat.handling.request import Interactive, Submission

__all__ = ["Interactive", "Submission"]
