"""Finding the operator's answer to a visitor's question."""
