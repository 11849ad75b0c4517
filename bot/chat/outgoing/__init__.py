"""This package gets replies to Discord, within its limits and despite its failures."""
