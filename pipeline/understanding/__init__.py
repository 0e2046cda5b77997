"""Words in, a typed reading out. No policy parses language, so all of that is done here."""
