"""Reading numbers that are typed as English words."""

import re

_ONES = "one two three four five six seven eight nine".split()  # noqa: SIM905
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()  # noqa: SIM905
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()  # noqa: SIM905
_VALUES = {word: value for value, word in enumerate(_ONES + _TEENS, 1)}
_VALUES |= {word: 10 * tens for tens, word in enumerate(_TENS, 2)} | {"couple": 2, "dozen": 12}

_ONE, _TEEN, _TEN = map("|".join, (_ONES, _TEENS, _TENS))
_BELOW_HUNDRED = f"(?:(?:{_TEN})(?:[- ](?:{_ONE}))?|{_TEEN}|{_ONE})"
_HUNDREDS = f"(?:(?:a|{_ONE}) )?hundred(?: (?:and )?{_BELOW_HUNDRED})?"
_NUMBER = re.compile(rf"\b(?:{_HUNDREDS}|{_BELOW_HUNDRED}|(?:a )?couple(?: of)?|a dozen)\b")


def with_digits(text: str) -> str:
    """Lower-case text with its numbers below a thousand as digits: "twenty-one days" becomes "21 days"."""
    return _NUMBER.sub(lambda number: str(_value(number[0])), text)


def _value(number: str) -> int:
    total = 0
    for word in re.split("[- ]", number):
        total = 100 * (total or 1) if word == "hundred" else total + _VALUES.get(word, 0)
    return total
