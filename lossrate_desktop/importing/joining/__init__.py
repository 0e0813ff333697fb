"""Several tables to one: stacking, joining, and rolling up customers and curves."""
