"""What happens once a visitor has asked for someone: the call or the alert, the wait, and the reply."""
