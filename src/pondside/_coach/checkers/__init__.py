"""What the coach knows about checkers."""
