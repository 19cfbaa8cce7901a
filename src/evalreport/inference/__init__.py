"""Runs a model over items in batches, through a cache, on the best device at hand."""
