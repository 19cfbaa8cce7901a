"""Results in, typed blocks out. Everything that the report says is decided here or in a task.

Text is a message's key with its arguments, and a chart is its data. So which sentence is true can
be tested without HTML, and a writer only formats.
"""
