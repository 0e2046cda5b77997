"""What only English has: its lists of words, and the steps that make words to work with out of tokens."""
