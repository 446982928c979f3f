"""Matches between two players, and what their score says about their strength."""
