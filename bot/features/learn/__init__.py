"""Lessons each teach one way to find a solution, and give puzzles to try it on."""
