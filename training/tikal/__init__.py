"""Fits the weights of Tikal's evaluation to games that the engine plays."""
