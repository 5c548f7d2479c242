"""Rat in a Maze as a library."""
