"""The welcome is the one message that the bot posts on joining a server."""
