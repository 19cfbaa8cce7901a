"""A folder for each kind of problem that a model can solve, and the protocol that each follows.

Nothing outside this package asks which task an evaluation is.
"""
