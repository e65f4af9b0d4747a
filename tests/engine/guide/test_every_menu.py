"""What holds for every verb of every game, on positions from random play."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.common import END
from engine.errors import Refusal
from engine.guide import MENU_SIZE
from engine.mexica.guide.typed.grammar import GRAMMAR as MEXICA_GRAMMAR
from engine.mexica.rules.actions import Boat, Teleport, Walk
from engine.registry import GAMES
from engine.tikal.guide.typed.grammar import GRAMMAR as TIKAL_GRAMMAR
from engine.tikal.rules.actions import Deploy, Move, Travel
from tests.engine.guide.positions import (
    COMMANDS,
    GUIDES,
    choices,
    command,
    played,
    random_games,
    sample,
    worded,
)

MOVEMENT = (Walk, Boat, Teleport, Deploy, Move, Travel)

pytestmark = pytest.mark.parametrize("key", GUIDES)


def menus(key, each):
    for state in sample(key, each):
        for verb in COMMANDS[key]:
            yield state, verb, choices(key, state, verb)


def test_the_sample_meets_every_verb(key):
    offered = {verb for state in sample(key, 1) for verb in GUIDES[key].verbs(state)}
    assert offered == set(COMMANDS[key])


def test_a_verb_is_offered_exactly_when_it_has_choices(key):
    for state, verb, ways in menus(key, 4):
        assert GUIDES[key].verbs(state).count(verb) == bool(ways)


def test_the_choices_are_legal_and_reach_every_entry_that_is_no_movement(key):
    for state in sample(key, 2):
        reached = set()
        for verb in GUIDES[key].verbs(state):
            for choice in choices(key, state, verb):
                actions = GUIDES[key].read(state, choice.phrase)
                assert played(key, state, actions) != state
                reached.update(action for action in actions if not isinstance(action, MOVEMENT))
        assert reached == {a for a in GAMES[key].legal(state) if not isinstance(a, MOVEMENT)} - {END}


def test_every_legal_entry_is_read_literally(key):
    game, rng = GAMES[key], Random(2)
    for state in sample(key, 4):
        legal = game.legal(state)
        for action in rng.sample(legal, min(60, len(legal))):
            assert GUIDES[key].read(state, game.spell(action)) == [action]


def test_autocomplete_offers_legal_values_up_to_its_limit(key):
    for state, verb, ways in menus(key, 2):
        for option in COMMANDS[key][verb].split()[1:]:
            legal = {choice.fields[option] for choice in ways if option in choice.fields}
            found = GUIDES[key].complete(state, verb, option, "", {"leader": "false"})
            found_with_leader = GUIDES[key].complete(state, verb, option, "", {"leader": "true"})
            values = {value for value, _ in found + found_with_leader}
            assert values <= legal
            assert len(values) >= min(len(legal), MENU_SIZE)
            assert len(dict(found)) == len(found) <= MENU_SIZE
            assert all(0 < len(worded(state, note)) <= 80 for _, note in found)


def test_autocomplete_finds_a_choice_from_its_other_fields_and_only_what_goes_with_them(key):
    guide, rng = GUIDES[key], Random(4)
    for state, verb, ways in menus(key, 2):
        for choice in rng.sample(ways, min(2, len(ways))):
            for option, value in choice.fields.items():
                assert guide.complete(state, verb, option, value.lower(), choice.fields)[0][0] == value
                for other, _ in guide.complete(state, verb, option, "", choice.fields):
                    assert guide.read(state, command(key, verb, {**choice.fields, option: other}))


def test_idling_is_legal_and_ends_the_game(key):
    game, rng = GAMES[key], Random(5)
    for start in (state for state in random_games(key) if state.to_move is not None):
        game.check(start, GUIDES[key].idle(start))
    state = game.opening(4, {"auction": True} if "auction" in game.options else {})
    while not state.over:
        action = game.chance(state, rng) if state.to_move is None else GUIDES[key].idle(state)
        state = game.apply(state, action)
    assert len(set(state.scores)) == 1


def test_an_entry_is_forced_only_when_it_is_the_one_legal_entry(key):
    forced = 0
    for state in random_games(key):
        if (action := GUIDES[key].forced(state)) is not None:
            assert GAMES[key].legal(state) == [action] != [END]
            forced += 1
    assert forced


def test_ap_is_wasted_when_something_could_still_be_paid_for(key):
    game = GAMES[key]
    for state in sample(key, 10):
        usable = state.ap and any(
            game.advance(state, action).ap < state.ap for action in game.legal(state) if action != END
        )
        assert GUIDES[key].wastes_ap(state) == bool(usable)


def test_a_rehearsal_can_be_played_to_its_end(key):
    for state in sample(key, 3):
        for seat in range(state.players):
            if (rehearsal := GUIDES[key].rehearsal(state, seat)) is None:
                assert not state.ap
            elif rehearsal is state:
                assert state.to_move == seat
            else:
                assert (rehearsal.to_move, rehearsal.ap) == (seat, {"mexica": 6, "tikal": 10}[key])
                assert played(key, rehearsal, [END]) != rehearsal


_FORMS = [*MEXICA_GRAMMAR.forms.items(), *TIKAL_GRAMMAR.forms.items()]
_JARGON = st.sampled_from(
    ["from", "to", "leader", "workers", "ns", "e-w", "jade", "sun", "0", "1", "2", "3", "99", "9" * 50, "d"]
) | st.from_regex(r"[a-h][1-6]", fullmatch=True)
_TEXT = st.text() | st.builds(
    lambda verb, rest: " ".join([verb, *rest]),
    st.sampled_from([verb for verb, _ in _FORMS]),
    st.lists(_JARGON, max_size=3) | st.lists(_JARGON | st.text(), max_size=5),
)


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(text=_TEXT, pick=st.integers(0, 10_000))
def test_any_text_is_played_or_briefly_refused(key, text, pick):
    guide, states = GUIDES[key], sample(key, 2)
    for state in states[pick % 5 :: 5]:
        try:
            actions = guide.read(state, text)
        except Refusal as refusal:
            assert 0 < len(str(refusal)) < 400
            assert "9" * 41 not in str(refusal)
        else:
            assert played(key, state, actions) != state
    verb, *_ = text.split() or [""]
    for option in COMMANDS[key].get(verb, "").split()[1:]:
        others = dict.fromkeys(COMMANDS[key][verb].split(), text[-2:])
        assert len(guide.complete(states[pick % len(states)], verb, option, text[len(verb) :], others)) <= 25
