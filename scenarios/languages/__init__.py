"""The languages that the kiosk knows: their files, and how text is cut into words."""
