"""Reads what players type.

`puzzle_text.py` is the way in for puzzles, `moves.py` for moves, and `commands.py` for words such as `hint`.
"""
