"""What a front desk knows: its staff, its answers and its opening hours."""
