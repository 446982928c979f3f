"""Runs tables: saves, tells watchers, moves bots, expires clocks, pairs players."""
