"""Hints and their reasons, reviews, puzzles and lessons."""
