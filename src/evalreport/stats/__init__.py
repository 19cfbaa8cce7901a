"""Arrays in, numbers out. Pure functions that know nothing of files, specs or wording.

A value that is undefined is None, never 0 or NaN.
"""
