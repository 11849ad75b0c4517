"""This package describes replies as plain values, and words them in the reader's language."""
