"""The conductor, which feeds one visit's events to its policy and carries out the effects."""
