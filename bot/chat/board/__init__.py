"""Turns a game into the message that players see."""
