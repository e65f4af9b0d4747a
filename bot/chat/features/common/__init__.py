"""What the handlers of all features share."""
