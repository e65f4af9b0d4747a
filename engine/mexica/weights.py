"""The numbers in the computer's evaluation of Mexica. benchmarks/tune.py tunes them."""

from typing import NamedTuple


class Weights(NamedTuple):
    #: The odds that a rival who has the temples builds one storey more in a district: before the scoring of
    #: this period, and before that of the next. And the storeys over which they fade.
    threat: float = 0.7
    later_threat: float = 1.0
    safety: float = 3.5
    #: What the scoring of period 2 counts for during period 1.
    second_period: float = 0.85
    #: What a district that is not founded counts for, in each period.
    unfounded_first: float = 0.25
    unfounded_second: float = 0.7
    #: A temple in hand, and each of its storeys.
    temple: float = 0.8
    storey: float = 0.9
    #: The share of that which is left when no district token is on show, in each period.
    late_first: float = 0.8
    late_second: float = 0.4
    action_token: float = 0.7
    #: For each of its squares, a district that could be founded for nothing: by the seat that has just moved,
    #: and by a rival. And the AP over which that fades.
    prospect: float = 0.5
    rival_prospect: float = 0.6
    effort: float = 5.0
    #: A noble on a bridge.
    afloat: float = 0.9
    #: A noble on the palace when the period may soon end, as a share of its points.
    palace: float = 0.4


WEIGHTS = Weights()
