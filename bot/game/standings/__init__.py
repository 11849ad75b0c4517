"""What finished games add up to: leaderboards, ranks and titles."""
