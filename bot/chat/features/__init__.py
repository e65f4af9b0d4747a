"""A folder for each feature, with its commands, taps and posts."""
