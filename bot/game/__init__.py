"""The game that every feature builds on.

`loop` plays a game, `standings` keeps what finished games add up to, and `engine` runs both. Their use cases are plain
functions of a `Context`, and each runs as one transaction.
"""
