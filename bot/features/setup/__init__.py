"""This feature lets a server's managers see and change its settings."""
