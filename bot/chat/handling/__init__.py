"""This package has the request that an action is given, and the helpers that an action calls to answer it."""
