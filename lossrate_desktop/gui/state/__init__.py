"""What the user has done, and the commands that change it. It signals its changes, and knows no widget."""
