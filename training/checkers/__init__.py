"""Makes the checkers engine's endgame tables and network."""
