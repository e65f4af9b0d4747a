"""Opening a table, joining it, and changing its options before the start."""
