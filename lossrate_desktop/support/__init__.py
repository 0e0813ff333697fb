"""Plumbing that every part uses: language, errors, progress, files."""
