"""What every conversation has: events, effects, turns, silence, deadlines and yes-or-no questions."""
