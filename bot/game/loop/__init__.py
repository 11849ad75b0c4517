"""The one game loop of every mode: deal a puzzle, take steps, describe the board, and finish."""
