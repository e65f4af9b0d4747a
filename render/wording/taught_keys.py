"""A page of the console, cut down to what the lessons have taught so far, or to what a puzzle allows."""

from collections.abc import Collection, Iterable, Iterator, Set

from engine.guide.pages import Block, Key, KeyList, Look, Page


def _is_taught(key: Key, verbs: Set[str]) -> bool:
    if key.phrases:
        return all(phrase.split()[0] in verbs for phrase in key.phrases)
    return not key.verbs or not verbs.isdisjoint(key.verbs)


def _taught(blocks: Iterable[Block], verbs: Set[str]) -> Iterator[Block]:
    for block in blocks:
        if isinstance(block, KeyList):
            if lines := tuple(line for line in block.lines if _is_taught(line[0], verbs)):
                yield KeyList(block.prompt, lines)
        elif not isinstance(block, tuple):
            yield block
        elif any(key.look is Look.OFF and not key.verbs for key in block):
            # A pad keeps its grid.
            yield tuple(key if _is_taught(key, verbs) else key._replace(look=Look.OFF) for key in block)
        elif row := tuple(key for key in block if _is_taught(key, verbs)):
            yield row


def only_taught(page: Page, verbs: Set[str]) -> Page:
    return page._replace(blocks=tuple(_taught(page.blocks, verbs)))


def without_verbs(page: Page, verbs: Collection[str]) -> Page:
    used = {
        verb for key in page.keys for verb in (*key.verbs, *(phrase.split()[0] for phrase in key.phrases))
    }
    return only_taught(page, used - set(verbs)) if used & set(verbs) else page
