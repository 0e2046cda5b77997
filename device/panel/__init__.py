"""The LEDs and buttons on the Pi's pins."""
