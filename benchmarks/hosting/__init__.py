"""What the server costs, and that it loses nothing. All load stays on loopback."""
