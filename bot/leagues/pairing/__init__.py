"""Who plays whom in a league, and in which seat. docs/pairing.md has the method."""

from bot.leagues.pairing.planning import BUDGET, plan
from bot.leagues.pairing.rounds import Round

__all__ = ["BUDGET", "Round", "plan"]
