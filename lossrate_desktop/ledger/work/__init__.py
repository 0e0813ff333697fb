"""The crews' side of a ledger: cases' numbers, orders and findings."""
