"""Order workbooks and inspection lists, as crews send them back."""
