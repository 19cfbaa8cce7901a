"""The sections that are not one task's own. Each module builds one, or gives no blocks."""
