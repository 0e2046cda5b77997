"""Reading what a visitor says at the front desk."""
