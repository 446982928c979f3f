"""Compiled search, in a folder for each game."""
