"""The pages on the model itself."""
