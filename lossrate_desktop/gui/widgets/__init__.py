"""Building blocks that know nothing of the pages that use them."""
