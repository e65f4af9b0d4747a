"""What an action costs: its AP, and the action tokens that pay for those beyond the turn's own."""

from engine.guide.pages import AP
from engine.mexica.rules.state import State
from engine.words import Text, commas, say

SPENDS = say("spends {n} action token", "spends {n} action tokens")
PRICE_WITH_TOKENS = say("{price} ({spent})", context="3 AP (spends 1 action token)")


def action_tokens_spent(state: State, price: int) -> Text:
    return SPENDS(n=price - state.ap) if price > state.ap else ""


def price_in_note(state: State, price: int) -> Text:
    spent = action_tokens_spent(state, price)
    return commas((AP(n=price), spent)) if spent else AP(n=price)


def price_in_sentence(state: State, price: int) -> Text:
    spent = action_tokens_spent(state, price)
    return PRICE_WITH_TOKENS(price=AP(n=price), spent=spent) if spent else AP(n=price)
