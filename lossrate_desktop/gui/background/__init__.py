"""Long work, off the interface thread."""
