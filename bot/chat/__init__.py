"""This package takes requests from Discord, sends replies back and draws the board. It names no feature.

`incoming` turns a Discord event into a request for an action that a feature has declared (`declaring`). The action is
given the request (`handling`), calls a use case, and words the result (`board`, `text`). `outgoing` gets it on screen.
"""
