"""The Jinja2 templates and messages: the built-in ones, under the user's own."""
