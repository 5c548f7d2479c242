"""Choosing the order of a sweep, and knowing its cost before it starts."""
