"""What the messages of all features are made of."""
