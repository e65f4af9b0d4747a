"""How much of a page its blocks take up."""

from collections.abc import Iterable

from engine.guide.pages import Block, KeyList


def room_for(blocks: Iterable[Block]) -> int:
    """Counts as `engine.guide.pages.ROOM` does."""
    return sum(
        1 + len(block) if isinstance(block, tuple) else 2 if isinstance(block, KeyList) else 1
        for block in blocks
    )
