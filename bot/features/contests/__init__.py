"""A contest is a race, a challenge or homework: players take the same puzzles privately, from a public card."""
