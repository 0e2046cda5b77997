"""Finding the person whom a visitor asks for."""
