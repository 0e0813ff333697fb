"""What is fitted to the out-of-fold estimates: the range, the explanations and the card."""
