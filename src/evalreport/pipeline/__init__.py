"""A spec in, files out: the stages of a build and their order."""
