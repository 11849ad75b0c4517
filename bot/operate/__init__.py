"""Runs the bot on Discord, and checks that it is set up and working."""
