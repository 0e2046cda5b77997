"""The rules. They are pure and synchronous: no I/O, no clock, no Pipecat, and no parsing of language.

Each mode's `transitions.py` is the place to start. `core` holds what the modes share.
"""
