"""Games as text: Portable Draughts Notation, and the same shape for Chinese Checkers."""
