"""The workbook and the result CSV."""
