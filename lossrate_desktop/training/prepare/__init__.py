"""From a Dataset to screened folds: which columns and rows may be learnt from."""
