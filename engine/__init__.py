"""The rules of the games: standard library only, and no I/O, clock, Discord or pictures.

Seats count from 0 everywhere in the code, and from 1 in entries and in all that people read.
"""
