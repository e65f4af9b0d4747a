import pytest

from engine.common import NO_NUMBER
from engine.errors import Unreadable
from engine.mexica.game import MEXICA
from engine.mexica.rules.notation import NAMED_TWICE, NO_ENTRY, NO_SQUARE
from engine.mexica.rules.refusals import Rule
from tests.engine.mexica.rules.island import (
    refusal,
)
from tests.engine.mexica.rules.refusal_cases import CASES


@pytest.mark.parametrize("rule", Rule, ids=lambda rule: rule.name)
def test_every_rule_refuses_with_its_facts(rule):
    state, entry, facts = CASES[rule]
    refused = refusal(state, entry)
    assert refused.rule is rule
    assert refused.facts == facts
    assert str(refused), "the facts fill the message"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", NO_ENTRY),
        ("bridge E5", NO_ENTRY),
        ("walk V1", NO_SQUARE(word="v1")),
        ("walk A15", NO_SQUARE(word="a15")),
        ("canal D2 d2", NAMED_TWICE(square="D2")),
        ("temple F4 -1", NO_NUMBER(word="-1")),
        ("temple F4 ²", NO_NUMBER(word="²")),
        ("resign " + "9" * 5000, NO_NUMBER(word="9" * 20)),
    ],
    ids=lambda text: text[:20] if isinstance(text, str) else "",
)
def test_unreadable_text_is_told_its_fault(text, cause):
    with pytest.raises(Unreadable) as refused:
        MEXICA.parse(text)
    assert refused.value.message == cause


def test_a_double_canal_is_spelled_upper_or_left_square_first():
    assert MEXICA.spell(MEXICA.parse(" Canal d3  D2")) == "canal D2 D3"
    assert MEXICA.spell(MEXICA.parse("canal E2 D2")) == "canal D2 E2"
