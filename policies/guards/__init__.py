"""Consent, emergencies and what may be said aloud: the verdicts that hold on every turn of every engine."""
