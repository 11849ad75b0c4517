"""Values in, a `Reply` in the reader's language out."""
