"""Slash commands, typed text and buttons: three thin ways to the same actions."""
