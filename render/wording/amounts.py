"""Amounts that every game counts."""

from engine.words import Message, say

POINTS = say("{n} point", "{n} points")


def points(count: int) -> Message:
    return POINTS(n=count)
