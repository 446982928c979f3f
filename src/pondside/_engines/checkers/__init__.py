"""The checkers engine."""
