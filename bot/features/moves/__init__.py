"""Moves are how a player acts on an open game, whatever its mode."""
