"""A page of the console, cut down to what the lessons have taught so far, or to what a puzzle allows."""

from collections.abc import Callable, Collection, Iterable, Iterator, Set

from engine.guide.pages import Block, Key, KeyList, Look, Page


def _is_kept(key: Key, is_allowed: Callable[[str], bool]) -> bool:
    if key.phrases:
        return all(is_allowed(phrase.split()[0]) for phrase in key.phrases)
    return not key.verbs or any(map(is_allowed, key.verbs))


def _kept(blocks: Iterable[Block], is_allowed: Callable[[str], bool]) -> Iterator[Block]:
    for block in blocks:
        if isinstance(block, KeyList):
            if lines := tuple(line for line in block.lines if _is_kept(line[0], is_allowed)):
                yield KeyList(block.prompt, lines)
        elif not isinstance(block, tuple):
            yield block
        elif any(key.look is Look.OFF and not key.verbs for key in block):
            # A pad keeps its grid.
            yield tuple(key if _is_kept(key, is_allowed) else key._replace(look=Look.OFF) for key in block)
        elif row := tuple(key for key in block if _is_kept(key, is_allowed)):
            yield row


def only_taught(page: Page, verbs: Set[str]) -> Page:
    return page._replace(blocks=tuple(_kept(page.blocks, lambda verb: verb in verbs)))


def without_verbs(page: Page, verbs: Collection[str]) -> Page:
    return page._replace(blocks=tuple(_kept(page.blocks, lambda verb: verb not in verbs)))
