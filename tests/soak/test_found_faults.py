"""Faults of the kinds that the soak looks for, each in its smallest form."""

import sys

import pytest

from bot.records import read_record
from engine.errors import Refusal

RECORD = '{"format": 1, "game": "tikal", "players": ["a", "b"], "options": {"auction": %s}, "log": [%s]}'


def test_an_option_nested_to_any_depth_is_refused_in_few_words():
    for depth in range(1, sys.getrecursionlimit() + 10):
        with pytest.raises(Refusal) as refusal:
            read_record((RECORD % ("[" * depth + "]" * depth, "")).encode())
        assert len(str(refusal.value)) < 200


def test_the_refusal_of_a_record_with_half_a_character_can_be_sent():
    with pytest.raises(Refusal) as refusal:
        read_record((RECORD % ("false", r'"draw \ud800"')).encode())
    assert str(refusal.value).encode().startswith(b"This file is not JSON")
