"""Tables in, as files or data frames; a SourceTable, and from it ground truth, out."""
