"""The bots' strength and speed."""
