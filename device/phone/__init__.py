"""The SIP phone, with which the kiosk rings a host."""
