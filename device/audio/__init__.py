"""The sound card: choosing it, keeping it open, and taking the kiosk's own echo out of what it hears."""
