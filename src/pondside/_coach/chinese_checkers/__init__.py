"""What the coach knows about Chinese Checkers."""
