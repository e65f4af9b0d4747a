"""The commands of Mexica."""
