"""Tikal's rules, to look up. The diagrams follow one short game."""

from engine.errors import listed
from engine.guide.pages import Mark, Role
from engine.tikal.game import TIKAL
from engine.tikal.rules import pieces
from engine.tikal.rules.state import Phase, State
from render.wording.narrator import HelpPage
from render.wording.shared_help import AIDS, CONTROLS, diagram

AP_TABLE = f"""\
**Tikal: place a tile, then {pieces.TURN_AP} AP**
- **Deploy** a figure to the base camp or your camp: {pieces.DEPLOY_AP} AP
- **Move** a figure to the next hex: 1 AP for each stone on the way
- **Travel** between the base camp and your camps: {pieces.TRAVEL_AP} AP
- **Dig** a temple one higher: {pieces.DIG_AP} AP
- **Recover** a treasure: {pieces.RECOVER_AP} AP
- **Swap** a single treasure with a rival: {pieces.SWAP_AP} AP
- **Camp**: {pieces.CAMP_AP} AP, {pieces.CAMPS} a game
- **Guard** a temple: {pieces.GUARD_AP} AP, {pieces.GUARDS} a game

You can dig or recover on a hex once a turn, or twice if you have two figures there."""

_GAME = (
    "draw 2",
    "place B3 0; deploy A5; deploy A5; move A5 A4; move A5 A4; dig A4; dig A4; end; draw 4; place C4 0",
    "deploy A5 leader; move A5 B4 leader; move B4 C4 leader",
    "recover C4; find jade; deploy A5; move A5 A4; end; draw 6; place C5 0",
    "deploy A5 leader; move A5 B4 leader; move B4 B3 leader; dig B3",
    "end; draw 5; place D4 5; deploy A5; move A5 B4; recover C4; find jade",
)

_TURN = f"""\
**Place** the drawn tile next to the explored hexes, turned as you like. It needs a stone, its own or a \
neighbour's, on a side that they share. A volcano needs none, and can't be entered.

Then spend **{pieces.TURN_AP} action points (AP)** in any order; what is left is lost. \
**What to do first:** send figures to a temple or a treasure site.
- **Deploy**, {pieces.DEPLOY_AP} AP: one of your {pieces.WORKERS} workers, or your leader, to the base camp \
or your camp.
- **Move**: 1 AP for each stone on both sides of the border. No stones, no way.
- **Travel**, {pieces.TRAVEL_AP} AP: between the base camp and your camps.
- **Dig**, {pieces.DIG_AP} AP: a temple 1 higher, while a level of that value is left.
- **Recover**, {pieces.RECOVER_AP} AP: a random treasure from a site. One figure digs or recovers on its hex \
once a turn; two or more, twice.
- **Swap**, {pieces.SWAP_AP} AP: a single treasure for a rival's single. They can't refuse.
- **Camp**, {pieces.CAMP_AP} AP, {pieces.CAMPS} a game: where you have a figure, on jungle or an emptied \
site with no camp yet.
- **Guard**, {pieces.GUARD_AP} AP, {pieces.GUARDS} a game: a temple that you hold is yours for good, and \
can't be dug. All your figures there are used up.

In the picture, Blue deployed the leader (1 AP), and moved it to B4 (1 AP) and on to C4 (2 AP)."""

_SCORING = f"""\
A temple is **held** by whoever is strongest on its hex: a worker counts 1 and the leader \
{pieces.LEADER_STRENGTH}. In a tie, nobody holds it.

When a **volcano** is drawn, everyone gets a **scoring turn**: {pieces.TURN_AP} AP with no tile. As you end \
yours, you score:
- the value of every temple that you hold or guard,
- {listed(pieces.SET_POINTS[1:], "or")} points for one, two or three treasures of a kind.

You move just before you score, so one temple can pay several players in a row. In the picture, Red would \
score 6 for two temples of 3, and Blue 3 for a pair of jades.

Then whoever drew the volcano places it and has an ordinary turn. After the last tile comes one more scoring \
turn each. The most points win, then the highest guarded temple, then the most treasures.

**The `auction` option.** You start with {pieces.AUCTION_POINTS} points. Each round, one tile for each \
player comes on show, and you **bid** points or **pass** for the right to go next. The winner pays, \
**takes** a tile and plays. Everyone gets one turn a round, and the last pays nothing."""

_READING = """\
Each player has a shape, and their own spot on every hex: Red a **triangle** (left), Blue a **diamond** \
(right), Yellow a **circle** (lower left), White a **square** (lower right). A hex's name is at its top.
- The number on a **shape** is that player's strength there. A **star** on it is their leader, counted in.
- The number on a dark **pyramid** is a temple's value. A **crown** marks who holds it, and a **padlock** on \
a shape who guards it.
- A **path** is a brown road between two hexes, with **stones** on their border, 1 AP each: one white \
stone, two black ones, three in a clover leaf, or four and more on a black die. No stones, no way.
- A **chest** has a gold piece for each treasure left; a brown **oval pit** has none left. A **tent** with a \
shape is that player's camp; the two tents on A5 are the base camp.
- A **rim** in a player's colour shows where they have just acted. Dark hexes are unexplored.

The top line says whose turn it is, and the AP left; beside it is any tile to be placed. Each player's line \
has their points, what they would gain **if scored** now, the workers in **reserve** (a star is the leader), \
the **camps** and **guards** left, and their **treasures**.

While you choose, pink outlines what you can pick. A thick white outline is your choice, and a broken one is \
where figures come from. A tag such as “3 AP” under a hex's name is the whole cost of going there, and is \
dark from 5 AP."""

_VERBS = ("place", "deploy", "move", "dig", "recover", "swap", "camp", "guard")
_PLAYING = f"""\
{CONTROLS} A drawn tile or a found treasure can't be undone either.

If you prefer typing, `/tikal` has {listed(f"`{verb}`" for verb in _VERBS)}. For auctions it has `bid`, \
`pass`, `take` and `autobid`, which bids for you up to a limit. Every hex shows its name, like the marked \
B4.

`/play` takes several actions: `/play actions:send A4 2; dig A4; end`. It knows shortcuts:
- `place C4 2` turns the tile 2 sixths clockwise from how it is shown.
- `send D3 2` deploys two workers and takes them to D3.
- `go A5 D3 2 leader` moves figures from A5 to D3 the cheapest way.

{AIDS}"""


def pages() -> tuple[HelpPage, ...]:
    held = (Mark(("A4", "B3"), Role.CHOSEN),)
    return (
        HelpPage("A turn", _TURN, diagram(TIKAL, *_GAME[:3])),
        HelpPage("Scoring and auctions", _SCORING, diagram(TIKAL, *_GAME, marks=held)),
        HelpPage("Reading the picture", _READING, diagram(TIKAL, *_GAME, "camp B4")),
        HelpPage(
            "Buttons and commands",
            _PLAYING,
            diagram(TIKAL, _GAME[0], "place B3 0", marks=(Mark(("B4",), Role.TARGET),)),
        ),
    )


def first_turn(state: State) -> str:
    spend = f"spend {pieces.TURN_AP} action points (AP) on bringing figures to the temples and treasures."
    if state.phase is Phase.BID:
        return (
            "A bid buys the next turn and the pick of the tiles on show, and costs points only if it wins; "
            "you get a turn this round even if you pass."
        )
    if state.phase is Phase.TAKE:
        return f"Take a tile and place it, then {spend}"
    return f"Place your tile, then {spend}" if state.phase is Phase.PLACE else f"Now {spend}"
