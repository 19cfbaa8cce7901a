"""Typefaces, colours and the sender's logo."""
