"""Fits the weights of Mexica's evaluation to games that a C++ simulator plays."""
