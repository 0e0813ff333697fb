"""Turns the user's files into a Dataset."""
