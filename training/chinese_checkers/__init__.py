"""Learns the Chinese Checkers networks from their own games."""
