"""The options of a table of Mexica, as sentences and as the labels of buttons."""

from collections.abc import Mapping

from engine.game import OptionValue
from engine.mexica.rules.state import RULE_SETS
from engine.words import Message, Text, say

LABELS: dict[str, dict[OptionValue, Message]] = {
    "boat_fare": {"flat": say("Boat fare: flat"), "per_bridge": say("Boat fare: per bridge")},
    "palace_bonus": {
        "final": say("Palace bonus: final", context="it is paid at the final scoring"),
        "both": say("Palace bonus: both", context="it is paid at both scorings"),
    },
    "neutral_temples": {False: say("Neutral temples: no"), True: say("Neutral temples: yes")},
}

WHOLE_SETS = {"house": say("House rules."), "printed": say("Printed rules.")}
MIXED = say("A mix of house and printed rules.")
SENTENCES: dict[str, dict[OptionValue, Message]] = {
    "boat_fare": {
        "flat": say("A boat trip costs 1 AP, however far."),
        "per_bridge": say("A boat trip costs 1 AP for each bridge."),
    },
    "palace_bonus": {
        "final": say("The palace pays at the end."),
        "both": say("The palace pays after both periods."),
    },
    "neutral_temples": {True: say("If just two play, ten neutral temples compete with them.")},
}


def described(options: Mapping[str, OptionValue]) -> list[Text]:
    rule_set = next((WHOLE_SETS[name] for name, values in RULE_SETS.items() if values == options), MIXED)
    return [rule_set, *(told[options[name]] for name, told in SENTENCES.items() if options[name] in told)]
