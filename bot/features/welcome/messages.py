"""The demo still imports the welcome from here."""

from bot.features.welcome import welcome

__all__ = ["welcome"]
