"""What each column means, and the unit that it is in."""
