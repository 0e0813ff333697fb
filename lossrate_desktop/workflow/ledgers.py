"""Adding files to a ledger, and judging with all that it holds."""
