"""Runs use cases: each is one transaction, with slow searches done in a second process."""
