"""Files to sheets of text cells, whatever their format."""
