"""YAML in, typed and validated settings out, with a line number for every mistake."""
