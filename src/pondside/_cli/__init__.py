"""The `pondside` command."""
