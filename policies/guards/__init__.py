"""The checks that hold on every turn of every engine: consent, emergencies, and what may be said aloud."""
