"""The window: a thin front on the workflow.

Imports run one way: application > shell > pages > review > plots > widgets > state > background.
"""
