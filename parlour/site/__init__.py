"""One kiosk's own folder of settings, staff, answers and scenarios, and what is made from it."""
