"""Finding the tables on a sheet."""
