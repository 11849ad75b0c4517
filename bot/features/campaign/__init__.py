"""The campaign is a fixed series of levels, from a tutorial to the classic puzzles, played for stars."""
