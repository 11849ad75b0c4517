"""Homework is puzzles set for a class, with private marks, late work, and no solutions until it closes."""
