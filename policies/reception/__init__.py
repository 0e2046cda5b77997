"""The front desk. `transitions.py` shows the whole dialogue, and `transfer.py` the rule that matters most."""
