"""The models that methods are built from. They know nothing of folds or clusters."""
