"""A table as an immutable value: (table, action, now) -> table. No I/O."""
