"""The lists of cases, and the evidence for each."""
