"""The frontier method itself, in bulk."""
