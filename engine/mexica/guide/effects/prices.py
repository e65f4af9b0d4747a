"""What an action costs: its AP, and the action tokens that pay for those beyond the turn's own."""

from engine.guide.pages import AP
from engine.mexica.rules.state import State
from engine.words import Text, commas, say

SPENDS = say("spends {n} action token", "spends {n} action tokens")
PRICE_WITH_TOKENS = say("{price} ({spent})", context="3 AP (spends 1 action token)")
BEYOND_AP = say("Each AP beyond {ap} spends an action token.")
ONLY_TOKENS = say("Each further AP spends an action token.")


def token_warning(state: State, price: int) -> Text:
    """A sentence for a page whose dearest key has this price; nothing if the turn's own AP pay for it."""
    if price <= state.ap:
        return ""
    return BEYOND_AP(ap=state.ap) if state.ap else ONLY_TOKENS


def action_tokens_spent(state: State, price: int) -> Text:
    return SPENDS(n=price - state.ap) if price > state.ap else ""


def price_in_note(state: State, price: int) -> Text:
    spent = action_tokens_spent(state, price)
    return commas((AP(n=price), spent)) if spent else AP(n=price)


def price_in_sentence(state: State, price: int) -> Text:
    spent = action_tokens_spent(state, price)
    return PRICE_WITH_TOKENS(price=AP(n=price), spent=spent) if spent else AP(n=price)
