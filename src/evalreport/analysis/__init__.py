"""Predictions in, results out. One module a question; no wording and no drawing."""
