"""Groups of like assets, found by their features alone."""
