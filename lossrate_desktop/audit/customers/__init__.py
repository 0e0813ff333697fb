"""Which customer is behind an asset's excess, if any is."""
