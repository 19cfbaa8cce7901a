"""Annotation files in; ground truth for a detector out."""
