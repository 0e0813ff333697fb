"""Workbooks: how their sheets are laid out, and how they are written."""
