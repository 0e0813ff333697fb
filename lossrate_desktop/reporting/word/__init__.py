"""The monthly report, as a Word document."""
