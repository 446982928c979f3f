"""Makes the coach's data: its puzzles, and its mapping from scores to winning chances."""
