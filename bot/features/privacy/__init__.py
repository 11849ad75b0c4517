"""This feature lets a player export or delete their data, and choose where they are named."""
