"""The wiring: it makes each part from the settings, and joins them into a running kiosk."""
