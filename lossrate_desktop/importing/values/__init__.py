"""Text cells to numbers, dates, periods and ids."""
