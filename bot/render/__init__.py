"""Values in, PNG and GIF bytes out. Pictures hold only letters, digits and moves, so they suit every language."""
