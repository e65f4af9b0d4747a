"""A player that sees only the text view. It plays the early game in earnest, and then hurries to the end."""

from tests.render.wording.text_reading import read_mexica, read_tikal

#: By period, the last round of Mexica in which it builds.
_BUSY_UNTIL = {1: 6, 2: 12}


def next_phrase(game_key, text):
    """A legal entry for the seat to move."""
    return {"mexica": _mexica, "tikal": _tikal}[game_key](text)


def _shifted(square, east, south):
    return f"{chr(ord(square[0]) + east)}{int(square[1:]) + south}"


def _beside(square):
    return [_shifted(square, *step) for step in ((0, -1), (-1, 0), (1, 0), (0, 1))]


def _mexica(text):
    view = read_mexica(text)
    if view.starts:
        return f"start {view.starts[0]}"
    me = view.seats[view.to_move]
    taken = {district.token for district in view.districts} | {seat.noble for seat in view.seats}
    taken |= {square for seat in view.seats for square in seat.temples}
    free = {square for district in view.districts for square in district.squares} - taken
    if view.round == 1:
        # Whatever is built in the first round might trap a rival, so it only takes a step and saves.
        steps = [square for square in _beside(me.noble) if square in free]
        if view.ap == 6 and steps:
            return f"walk {steps[0]}"
        return "save" if view.ap and me.saved < 2 and view.spare_tokens else "end"
    if view.round > _BUSY_UNTIL[view.period]:
        return "end"
    return next(_mexica_wishes(view, me, free - view.palace), "end")


def _mexica_wishes(view, me, sites):
    budget = view.ap + me.tokens
    for district in view.districts:
        room = sorted(district.squares & sites)
        heights = [height for height in me.stock if height <= budget]
        if me.noble not in district.squares or not room:
            continue
        if not district.token and district.size in view.shown:
            yield f"found {room[0]}"
        elif heights and not district.squares & set(me.temples):
            yield f"temple {room[-1]} {heights[-1]}"
    unfounded = [district for district in view.districts if not district.token]
    ripe = [
        sorted(d.squares & sites) for d in unfounded if d.size in view.shown and len(d.squares & sites) > 1
    ]
    if ripe and budget >= 5:
        yield f"teleport {ripe[0][0]}"
    if not budget:
        return
    dry = {square for district in view.districts for square in district.squares}
    if len(view.bridges) < min(view.round, 3):
        for square in sorted(view.canals - set(view.bridges)):
            if {_shifted(square, -1, 0), _shifted(square, 1, 0)} <= dry:
                yield f"bridge {square} ew"
    if unfounded and view.doubles and not ripe:
        land = unfounded[0].squares
        yield from _canals(land, (land & sites).difference(*view.bridges.values()), view.shown)


def _canals(land, diggable, sizes):
    """Double canals along the shortest fence that would cut a district of a wanted size out of `land`."""
    beside = {square: [other for other in _beside(square) if other in land] for square in land}
    fences = []
    for seed in sorted(square for square in diggable if len(beside[square]) < 3):
        pocket, fence = {seed}, list(beside[seed])
        while fence and len(pocket) < max(sizes, default=0):
            pocket.add(square := fence.pop(0))
            fence += [other for other in beside[square] if other not in pocket and other not in fence]
            if len(pocket) in sizes and fence and diggable.issuperset([*fence, *pocket]):
                fences.append((len(fence), sorted(fence), set(pocket)))
    for _, fence, pocket in sorted(fences, key=lambda found: found[0]):
        pairs = [(one, other) for one in fence for other in beside[one] if other in diggable - pocket]
        for pair in sorted(pairs, key=lambda pair: pair[1] not in fence):
            yield "canal " + " ".join(sorted(pair, key=lambda square: (int(square[1:]), square[0])))


def _tikal(text):
    view = read_tikal(text)
    me = view.seats[view.to_move]
    if view.lowest_bid:
        return "bid 1" if view.lowest_bid == 1 and me.score >= 20 and view.to_draw > 24 else "pass"
    if view.openings:
        place = min(view.openings, key=lambda place: ord(place[0]) - int(place[1]))
        return f"place {place} {view.openings[place][0]}"
    if view.taking:
        return f"take {next(iter(view.on_show))}"
    return next(_tikal_wishes(view, me), "end") if view.to_draw >= 26 else "end"


def _tikal_wishes(view, me):
    for place, spot in view.hexes.items():
        if spot.worked or not (me.leader == place or place in me.workers):
            continue
        guarded = any(place in seat.guards for seat in view.seats)
        if spot.kind == "treasure" and spot.value and view.ap >= 3:
            yield f"recover {place}"
        if spot.kind == "temple" and not guarded and spot.value + 1 in view.levels and view.ap >= 2:
            yield f"dig {place}"
    if view.ap and me.leader == "reserve":
        yield "deploy A5 leader"
    if view.ap and me.reserve and not me.workers:
        yield "deploy A5"
    temples = [place for place, spot in view.hexes.items() if spot.kind == "temple"]
    sites = [place for place, spot in view.hexes.items() if spot.kind == "treasure" and spot.value]
    errands = [(place, temples, "") for place in me.workers]
    if me.leader in view.hexes:
        errands.insert(0, (me.leader, sites, " leader"))
    for place, goals, who in errands:
        step = _towards(view.hexes, place, goals)
        if step and view.hexes[place].paths[step] <= view.ap:
            yield f"move {place} {step}{who}"


def _towards(hexes, start, goals):
    """The next hex on a way with the fewest steps to any goal; None if there already, or if there is none."""
    onward = dict.fromkeys(goals)
    queue = list(goals)
    for place in queue:
        for other in hexes[place].paths:
            if other not in onward:
                onward[other] = place
                queue.append(other)
    return onward.get(start)
