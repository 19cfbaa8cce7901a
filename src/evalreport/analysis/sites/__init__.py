"""Does a model hold up on other datasets, at the threshold that it was given on its own?"""
