"""A rush is a run of ever harder puzzles, in which each one not solved at par costs one of three lives."""
