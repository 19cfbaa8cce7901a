"""Predictions that another tool has already made, read from its files."""
