"""The typed shape of results.json: every number in the document, and no input rows."""
