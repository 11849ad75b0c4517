"""A hint helps with an open game, and takes a third off its score."""
