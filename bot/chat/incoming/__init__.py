"""This package turns a Discord event into a request for an action, checks the request, and runs the action."""
