"""What people have lost between two moments."""

from itertools import takewhile
from typing import NamedTuple


class Loss(NamedTuple):
    #: "skip", "stand-in", "resignation", "seat", "moves", "game", "terms", "withdrawal", "league",
    #: or "expulsion", which is a removal from a league for good.
    kind: str
    user: int
    #: None for a loss in a league as a whole.
    game: int | None = None
    league: int | None = None


def kept(old, new):
    """How many moves two logs begin with alike."""
    pairs = zip(old, new, strict=False)
    return len(list(takewhile(lambda pair: pair[0][:3] == pair[1][:3], pairs)))


def made(old, new):
    return new.moves[kept(old.moves, new.moves) :]


def taken_back(old, new):
    return old.moves[kept(old.moves, new.moves) :]


def is_rewound(old, new):
    """Whether more is gone than Undo can reach, which is a draw or part of a finished turn."""
    return any(move.by == "chance" or move.turn < old.turn for move in taken_back(old, new))


def losses(before, after):
    found = []
    for old in before.games.values():
        found += [Loss(kind, user, old.id, old.league) for kind, user in _in_game(old, after.games[old.id])]
    for old in before.leagues.values():
        found += _in_league(old, after.leagues[old.id], before.games)
    return list(dict.fromkeys(loss for loss in found if loss.user))


def _in_game(old, new):
    if old.status == "lobby" and new.status in ("running", "finished"):
        yield from (("terms", seat.user) for seat in new.seats)
    if old.status != "running":
        return
    for move in made(old, new):
        if move.by == "skip" or (move.by == "stand-in" and move.user in old.playing):
            yield move.by, move.user
    for was, seat in zip(old.seats, new.seats, strict=True):
        if seat.user != was.user and not old.league:
            yield "seat", was.user
        if seat.user == was.user and seat.is_stood_in and not was.is_stood_in:
            yield "stand-in", was.user
        if seat.user == was.user and seat.has_resigned and not was.has_resigned:
            yield "resignation", was.user
    # Those who are playing have a stake in the position, even if none of their own moves go.
    movers = [move.user for move in taken_back(old, new) if move.by == "person"]
    concerned = movers + old.playing * is_rewound(old, new)
    yield from (("moves", user) for user in concerned if user in new.players)
    if new.status == "abandoned":
        yield from (("game", user) for user in old.players if user in new.players)


def _in_league(old, new, games):
    for number in new.voided - old.voided:
        if number in games and games[number].status == "finished":
            yield from (Loss("game", user, number, old.id) for user in games[number].players)
    if old.stage != "running":
        return
    for was, user in zip(old.entrants, new.entrants, strict=False):
        if user != was:
            yield Loss("seat", was, league=old.id)
    yield from (Loss("expulsion", user, league=old.id) for user in new.expelled - old.expelled)
    for user in new.withdrawn - old.withdrawn - new.expelled:
        yield Loss("withdrawal", user, league=old.id)
    if new.is_cut_short:
        yield from (Loss("league", user, league=old.id) for user in new.players)
