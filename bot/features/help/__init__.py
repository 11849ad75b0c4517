"""Help explains how to play, and lists the commands that the other features declare."""
