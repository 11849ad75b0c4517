"""A reminder is one direct message a day, for a player who asked for it and has not yet played the daily."""
