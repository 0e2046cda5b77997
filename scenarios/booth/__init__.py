"""What a practice booth knows: its role-plays, and the lines that they share."""
