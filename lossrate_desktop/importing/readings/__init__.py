"""Customers' readings, in the shapes that collection and billing systems export."""
