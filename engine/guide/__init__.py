"""The protocol for all that stands between a person and a game's entries: typing, shortcuts and menus.

Slash commands, buttons and `/play` all come down to *phrases*, such as "canal d2 d3" or "go p8", which
`Guide.read` turns into actions.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from engine.guide.pages import Page
from engine.words import Text

S = TypeVar("S")
A = TypeVar("A")

#: The most that one menu shows.
MENU_SIZE = 25


@dataclass(frozen=True)
class Bidding(Generic[S, A]):
    #: A number that tells the auction in progress from all others of the game; None if there is none.
    auction: Callable[[S], int | None]
    #: The seats that are still in it.
    bidders: Callable[[S], list[int]]
    #: From (state, seat): the bids that it could make now.
    bids: Callable[[S, int], range]
    #: The entry for the bidder to move who will pay up to a limit: the lowest bid, or a pass.
    proxy_bid: Callable[[S, int], A]


@dataclass(frozen=True)
class Guide(Generic[S, A]):
    #: The legal actions that a phrase stands for, for the seat to move. Raises a `Refusal`. While a draw is
    #: due, which only a private board ever shows, the phrase chooses what it brings.
    read: Callable[[S, str], list[A]]
    #: The phrases in a text that joins them as prose does, by commas, "and" or "then".
    split: Callable[[str], list[str]]
    #: The name of every square or hex.
    places: tuple[str, ...]
    #: A square's or hex's proper name, from the way someone typed it. Raises `Unreadable`.
    read_place: Callable[[str], str]
    #: The console's page at an address, for the seat to move or for the draw that is due.
    page: Callable[[S, str], Page]
    #: The slash commands of the game that can be played now.
    verbs: Callable[[S], list[str]]
    #: From (state, verb, the options filled in): raises `Unreadable` if one lacks what it is for.
    check_options: Callable[[S, str, Mapping[str, str]], None]
    #: Autocomplete, from (state, verb, option, what is typed so far, the other options filled in):
    #: at most `MENU_SIZE` pairs of (value, note), the likeliest first. A note tells what the command does
    #: if it is sent with that value, or which option it still needs. It may hold a `Player`.
    complete: Callable[[S, str, str, str, Mapping[str, str]], list[tuple[str, Text]]]
    #: The entry, other than `end`, that leaves the seat to move no choice, if there is one.
    forced: Callable[[S], A | None]
    #: The next entry of a turn that is skipped: `pass`, `end`, or a harmless `start`, `take` or `place`.
    idle: Callable[[S], A]
    #: Whether ending the turn now would lose AP that could be used.
    wastes_ap: Callable[[S], bool]
    #: A sentence on what could still be done for no AP, and is lost if the turn ends now; or nothing.
    free_gain: Callable[[S], Text]
    #: Whether the turn opens with a piece that waits to be placed, with which a plan may then begin.
    is_placing: Callable[[S], bool]
    #: From (state, seat): the position in which that seat can try out its next turn, on the board as it
    #: stands. The state itself if that seat is spending AP now; None if there is nothing to plan.
    rehearsal: Callable[[S, int], S | None]
    #: All that a draw in mid-game can bring, if one is due.
    outcomes: Callable[[S], list[A]] = lambda state: []
    #: The verbs of the actions that bring a draw in mid-turn.
    verbs_that_draw: tuple[str, ...] = ()
    #: The `Agreed` entries that a player may ask for now.
    proposable: Callable[[S], list[A]] = lambda state: []
    #: The `Agreed` entries that are worth putting to the players now, unasked.
    proposals: Callable[[S], list[A]] = lambda state: []
    #: None in a game without auctions.
    bidding: Bidding[S, A] | None = None

    def is_in_auction(self, state: S) -> bool:
        return self.bidding is not None and self.bidding.auction(state) is not None
