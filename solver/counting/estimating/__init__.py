"""Rough counts, for a search that is past the budget."""
