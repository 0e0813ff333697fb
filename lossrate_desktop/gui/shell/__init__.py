"""What surrounds the pages: the window, its menus, steps and theme."""
