"""The tabs and panels of the review page."""
