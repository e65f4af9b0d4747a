"""Wording that the menus of all games share."""

NOTE_LENGTH = 80


def note_of(*parts: str) -> str:
    """The parts that are not empty, as far as they fit in a note."""
    note = ""
    for part in filter(None, parts):
        longer = f"{note}, {part}" if note else part
        if len(longer) > NOTE_LENGTH:
            break
        note = longer
    return note


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def contest(mine: int, theirs: int) -> str:
    """How a player's claim compares with the best rival's."""
    if mine == theirs:
        return f"you tie at {mine}"
    return f"you {'lead' if mine > theirs else 'trail'} {mine} to {theirs}"
