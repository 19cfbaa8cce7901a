"""Labelled pictures in; ground truth for a classifier out."""
