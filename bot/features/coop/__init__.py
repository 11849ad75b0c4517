"""A co-op is one game in which anyone in the channel can move."""
