"""Blocks in, files out. Nothing here decides what is true, and no sentence lives here.

A format is a module whose `write` takes a Manuscript, and a line in `formats.FORMATS`.
"""
