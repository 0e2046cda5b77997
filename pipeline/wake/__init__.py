"""Listening for the wake phrase, and keeping the microphone from the pipeline until it comes."""
