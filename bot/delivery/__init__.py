"""Getting each table's news to the people whom it concerns."""
