"""A review grades a finished game move by move, and shows a shortest solution."""
