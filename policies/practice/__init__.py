"""The practice booth: a character who softens when, and only when, the learner has earned it.

`transitions.py` shows the whole dialogue, and `progress.py` the rule that matters most.
"""
