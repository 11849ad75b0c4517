"""The solver finds and explains a shortest solution to any puzzle that a player types."""
