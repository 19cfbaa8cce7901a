"""Were these predictions read as they were meant? Every model's are checked, saved or inferred.

A build stops only when one specific other reading rescues the result. Anything less is a
`Suspicion`, which page one shows as a caution. A model that is merely bad raises neither.

`boxes.checked` is the way in for detectors, and `scores.checked` for classifiers.
"""
