"""A folder for each kind of problem that a model can solve."""
