"""The numbers in the computer's evaluation of Mexica. benchmarks/tune.py tunes them."""

from typing import NamedTuple


class Weights(NamedTuple):
    #: The odds that a rival who has the temples builds one storey more in a district: before the scoring of
    #: this period, and before that of the next. And the storeys over which they fade.
    threat: float = 0.25
    later_threat: float = 0.64
    safety: float = 4.44
    #: What the scoring of period 2 counts for during period 1.
    second_period: float = 0.52
    #: What a district that is not founded counts for, in each period.
    unfounded_first: float = 0.13
    unfounded_second: float = 0.54
    #: A temple in hand, and each of its storeys.
    temple: float = 1.02
    storey: float = 1.38
    #: The share of that which is left when no district token is on show, in each period.
    late_first: float = 0.59
    late_second: float = 0.44
    action_token: float = 1.26
    #: For each of its squares, a district that could be founded for nothing: by the seat that has just moved,
    #: and by a rival. And the AP over which that fades.
    prospect: float = 0.83
    rival_prospect: float = 0.7
    effort: float = 10.7
    #: A noble on a bridge.
    afloat: float = 0.58
    #: A noble on the palace when the period may soon end, as a share of its points.
    palace: float = 0.39


WEIGHTS = Weights()
