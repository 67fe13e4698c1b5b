"""Fair play between two seats, and everything that carries or keeps it."""
