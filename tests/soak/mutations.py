"""Ways to spoil valid input."""

import json

# Separators, digits that only some of Python's tests take for digits, letters whose case changes their
# length, invisible marks, and what means something to a format string, a pattern or Discord.
_ODD = (
    *" \t\n\r\0,;:.-–—_/\\|()[]{}*+?^$%@#<>'\"`~·；，＝",
    *"0123456789²³½①Ⅷ٣７৪ßİıſǅﬁ㎒ﷺ\u0301\u200b\u200d\u202e\ufeff\u00a0\u2028\U0001f3b2",
    *("{0}", "{x}", "%s", "<@1>", "@everyone", "../", "-1", "00", "1e9", "0x10", "1_0", "nan", "9" * 30),
    "9" * 5000,
)
_VALUES = (
    None,
    True,
    False,
    0,
    1,
    -1,
    2,
    1.0,
    1e308,
    float("nan"),
    10**40,
    "",
    "\ud800",
    [],
    {},
    [[]],
    [None],
)


def mangled_text(text, words, rng):
    """The text after up to four slips; now and then, noise."""
    if rng.random() < 0.05:
        ranges = ((32, 127), (0, 0xD800), (0xE000, 0x110000))
        return "".join(chr(rng.randrange(*rng.choice(ranges))) for _ in range(rng.randrange(40)))
    for _ in range(rng.choice((0, 1, 1, 1, 2, 2, 4))):
        cut, parts = rng.randint(0, len(text)), text.split(" ")
        head, tail, place = text[:cut], text[cut:], rng.randrange(len(parts))
        before, after = parts[:place], parts[place + 1 :]
        text = rng.choice(
            (
                head,
                head + tail[1:],
                head + rng.choice(_ODD) + tail,
                head + rng.choice(_ODD) + tail[1:],
                head + rng.choice("abcdefghijklmnopqrstuvwxyz0123456789") + tail[1:],
                head + tail[:1] * rng.choice((2, 3, 200)) + tail[1:],
                head + tail.swapcase(),
                head + "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in tail),
                " ".join(before + after),
                " ".join([*before, rng.choice(words), *after]),
                " ".join([*before, parts[place], rng.choice(words), *after]),
                " ".join([*before, rng.choice(_ODD), *after]),
                " ".join(rng.sample(parts, len(parts))),
                rng.choice(("", ",", "-", "  ")).join(parts),
            )
        )
    return text[:6000]


def mangled_json(value, words, rng):
    """The JSON of the value, with one part of it changed, dropped, repeated, or nested very deeply."""
    depth = rng.randint(900, 1010)
    return json.dumps(_mangled(value, words, rng)).replace('"(deep)"', "[" * depth + "]" * depth)


def _mangled(value, words, rng):
    if rng.random() < 0.1 or not isinstance(value, str | list | dict):
        return rng.choice((*_VALUES, "(deep)", "(deep)"))
    if isinstance(value, str):
        return mangled_text(value, words, rng) + "\ud800" * (rng.random() < 0.05)
    if isinstance(value, dict):
        key = rng.choice([*value, *value, "log", "log", "auction", "boat_fare", "\ud800", rng.choice(_ODD)])
        if rng.random() < 0.1:
            return {name: part for name, part in value.items() if name != key}
        return value | {key: _mangled(value.get(key), words, rng)}
    place = rng.randrange(len(value) + 1)
    head, here, tail = value[:place], value[place : place + 1], value[place + 1 :]
    changed = [_mangled(part, words, rng) for part in here]
    resigning = [f"resign {rng.randrange(6)}", *here]
    return head + rng.choice((changed, changed, changed, [], here * 2, tail[:1] + here, resigning)) + tail


def mangled_bytes(text, rng):
    """A file in some encoding, perhaps cut short or with a few bytes overwritten."""
    data = bytearray(text.encode(rng.choice(("utf-8", "utf-8", "utf-8-sig", "utf-16", "utf-32-be"))))
    for _ in range(rng.choice((0, 1, 1, 3))):
        data[rng.randrange(len(data))] = rng.randrange(256)
    return bytes(data[: rng.choice((None, None, None, rng.randrange(len(data))))])
