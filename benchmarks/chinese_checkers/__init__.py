"""How strong, how quick and how small the Chinese Checkers bots are."""
