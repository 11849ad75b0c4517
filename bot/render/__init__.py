"""Draws the bot's pictures as PNG and GIF bytes. They hold no words, so they suit every language."""
