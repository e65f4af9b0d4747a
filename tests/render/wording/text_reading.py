"""A text view, read back into facts. It knows only the text: nothing here imports the product."""

import re
from types import SimpleNamespace

PLACE = r"[A-U]\d+"


def line(text, label):
    """What follows "- label: " on its line; empty if there is no such line."""
    found = re.search(rf"^- {label}: (.*)$", text, re.M)
    return found[1] if found else ""


def numbers(text):
    return [int(number) for number in re.findall(r"\b\d+", text)]


def places(text):
    return re.findall(PLACE, text)


def _common(text, read_seat):
    turn = re.search(r"^To move: seat (\d)\.(?: AP left: (\d+)\.)?$", text, re.M)
    parts = re.split(r"^\*\*Seat (\d), .*$", text, flags=re.M)[1:]
    seats = [read_seat(part) for _, part in sorted(zip(parts[::2], parts[1::2], strict=True))]
    return {
        "to_move": int(turn[1]) - 1 if turn else None,
        "ap": int(turn[2] or 0) if turn else 0,
        "seats": seats,
    }


def _points(part):
    score, *prospect = numbers(line(part, "Score"))
    return {"score": score, "prospect": prospect[0] if prospect else score}


def _squares(runs):
    found = set()
    for first, row, last in re.findall(r"([A-U])(\d+)(?: to ([A-U])\d+)?", runs):
        found |= {f"{chr(column)}{row}" for column in range(ord(first), ord(last or first) + 1)}
    return found


def _mexica_seat(part):
    tokens = numbers(line(part, "Action tokens"))
    stock = re.findall(r"(\d+) of height (\d)", line(part, "Temples in hand"))
    built = re.findall(rf"height (\d) on ({PLACE})", line(part, "Temples built"))
    return SimpleNamespace(
        **_points(part),
        noble=next(iter(places(line(part, "Noble"))), None),
        tokens=tokens[0],
        saved=sum(tokens[1:]),
        stock={int(height): int(left) for left, height in stock},
        temples={square: int(height) for height, square in built},
    )


def read_mexica(text):
    period, round_number = re.search(r"Mexica, period (\d), round (\d+)\*\*$", text, re.M).groups()
    pattern = (
        rf"^- District of (\d+) at {PLACE}: (?:not founded|founded, district token on ({PLACE}))"
        r".* Squares: (.*)$"
    )
    bridges = re.findall(rf"^- Bridge on ({PLACE}): \S+, between ({PLACE}) and ({PLACE})\.$", text, re.M)
    doubles, singles, spare_bridges, spare_tokens = numbers(line(text, "Left"))
    return SimpleNamespace(
        **_common(text, _mexica_seat),
        period=int(period),
        round=int(round_number),
        districts=[
            SimpleNamespace(size=int(size), token=token, squares=_squares(runs))
            for size, token, runs in re.findall(pattern, text, re.M)
        ],
        canals=_squares(line(text, "Canals")),
        bridges={square: set(ends) for square, *ends in bridges},
        palace=set(places(line(text, "Palace"))),
        starts=places(line(text, "Free start squares")),
        shown=numbers(re.sub(r"\(.*?\)", "", line(text, "District tokens on show"))),
        waiting=numbers(line(text, "District tokens to come")),
        doubles=doubles,
        singles=singles,
        spare_bridges=spare_bridges,
        spare_tokens=spare_tokens,
    )


def _treasures(text):
    held = re.findall(r"(\d) (\w+)", text.replace("codices", "codex"))
    return {kind.removesuffix("s"): int(number) for number, kind in held}


def _tikal_seat(part):
    leader, workers = line(part, "Leader"), line(part, "Workers")
    return SimpleNamespace(
        **_points(part),
        leader=next(iter(places(leader)), "reserve" if "reserve" in leader else None),
        reserve=numbers(workers)[0],
        workers={place: int(number) for number, place in re.findall(rf"(\d+) on ({PLACE})", workers)},
        camps=places(line(part, "Camps")),
        guards=places(line(part, "Guards")),
        treasures=_treasures(line(part, "Treasures")),
    )


def _hex(text):
    kind, value = re.match(r"(?:an emptied |a |the )?(base camp|\w+)(?: site)?(?: of (\d+))?", text).groups()
    return SimpleNamespace(
        text=text,
        kind=kind,
        value=int(value or 0),
        worked=("Worked once in this turn" in text) + 2 * ("Worked twice in this turn" in text),
        paths={place: int(ap) for ap, place in re.findall(rf"(\d) AP to ({PLACE})", text)},
        facing={place: int(n) for n, place in re.findall(rf"(\d) stones? towards ({PLACE})", text)},
    )


def _stones(text):
    sides = ("north", "north-east", "south-east", "south", "south-west", "north-west")
    found = {side: int(stones) for stones, side in re.findall(r"(\d) ([a-z-]+)", text)}
    return tuple(found.get(side, 0) for side in sides)


def read_tikal(text):
    tile = re.search(r"^\*\*To place: tile (\d+)", text, re.M)
    openings = re.findall(rf"^- Open hex ({PLACE}): ([^.]*)", text, re.M)
    on_show = re.findall(r"^- On show: tile (\d+), .* Stones: (.*)$", text, re.M)
    levels = re.findall(r"(\d+) of value (\d+)", line(text, "Temple levels left"))
    return SimpleNamespace(
        **_common(text, _tikal_seat),
        to_draw=int(re.search(r"Tikal, (\d+) tiles? to draw\*\*$", text, re.M)[1]),
        hexes={place: _hex(rest) for place, rest in re.findall(rf"^- ({PLACE}): (.*)$", text, re.M)},
        tile=int(tile[1]) if tile else None,
        turnings=[_stones(rest) for rest in re.findall(r"^- Stones in turning \d: (.*)$", text, re.M)],
        openings={place: numbers(turnings) for place, turnings in openings},
        on_show={int(number): _stones(stones) for number, stones in on_show},
        lowest_bid=next(iter(numbers(line(text, "Lowest bid allowed"))), None),
        taking=bool(re.search(r" to take tile [\d, or]+ with 10 AP to come\.[^\n]*\nTo move: ", text)),
        levels={int(value): int(left) for left, value in levels},
        buried=_treasures(line(text, "Treasures not yet found")),
    )
