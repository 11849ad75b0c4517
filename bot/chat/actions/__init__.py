"""What a player can ask for, whichever door they came through: call one use case, show the result."""
