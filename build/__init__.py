"""Builds the installers: python -m build.linux, python -m build.windows."""
