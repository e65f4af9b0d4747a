"""Discord's restrictions, which come and go in the storm, and the check that the bot bears them patiently."""

#: How long a restriction stays once it has been met, and the calm after it, in seconds.
SPELL, CALM = 3, (6, 12)
#: A limit on uploads stays until so many pings have arrived in spite of it.
PINGS_IN_WORDS = 4
#: By restriction, its code.
_CODES = {"uploads": 400001, "sending": 40004, "threads": 160006, "galleries": 50035}
#: The bot's waits double from 0.1 s, which makes five tries in a spell. Commands can add some.
_MOST_IN_A_SPELL = 10
#: A DM or a name that is refused is given up. Only a kill, or another failure right after, can repeat it.
_FINAL_CODES, _MOST_OF_A_FINAL = (50278, 200001), 4


class Spells:
    """Each restriction is on at first, and stays until it has been met."""

    def __init__(self, server, rng):
        self._server, self._rng, self._limits = server, rng, server.wire.restrictions
        self._begins, self._ends, self._met_before = dict.fromkeys(_CODES, 0), {}, {}
        self._pings_before = 0

    def turn(self):
        """To be called before every call."""
        now, limits = self._server.clock.elapsed, self._limits
        for name, code in _CODES.items():
            if not getattr(limits, name):
                if now >= self._begins[name]:
                    setattr(limits, name, True)
                    self._met_before[name] = limits.met[code]
            elif name not in self._ends:
                if limits.met[code] > self._met_before[name]:
                    self._ends[name] = now + SPELL
                    if name == "uploads":
                        self._pings_before = self._pings_on_the_server()
            elif now >= self._ends[name] and (name != "uploads" or self._has_pinged_in_words()):
                setattr(limits, name, False)
                self._begins[name] = now + self._rng.uniform(*CALM)
                del self._ends[name]

    def _pings_on_the_server(self):
        dms = set(self._server.backend.dm_channels.values())
        return sum(channel not in dms for channel, _, _ in self._server.wire.pings)

    def _has_pinged_in_words(self):
        return self._pings_on_the_server() >= self._pings_before + PINGS_IN_WORDS


def require_no_loop(refusals):
    """`refusals` has the times at which each call was refused."""
    for call, times in refusals.items():
        spans = [late - early for early, late in zip(times, times[_MOST_IN_A_SPELL:], strict=False)]
        assert min(spans, default=SPELL) >= SPELL, f"a refused call is tried in a loop: {call}"
        is_final = call.code in _FINAL_CODES
        assert not is_final or len(times) <= _MOST_OF_A_FINAL, f"a final refusal is not taken: {call}"
