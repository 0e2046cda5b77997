"""Reading what a learner says in the practice booth."""
