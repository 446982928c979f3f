"""The Chinese Checkers engine."""
