"""The vocabulary: fields, units and the Dataset."""
