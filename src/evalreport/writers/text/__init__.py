"""Text in, words out: messages in a language, and numbers as it prints them."""
