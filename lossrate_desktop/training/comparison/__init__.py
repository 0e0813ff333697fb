"""Every method and baseline on the same folds."""
