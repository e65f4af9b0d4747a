"""Tikal for someone who has never played it. The diagrams follow one short game."""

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

_GOAL = f"""\
You lead an expedition into the jungle. The map grows by one tile a turn, and you send your figures out to \
**hold temples** and **collect treasures**.

A turn has two parts:
- **Place** the tile that was drawn for you.
- Spend **{pieces.TURN_AP} action points (AP)** in any order. AP that you don't spend are lost.

**What to do first:** place the tile near the base camp. Then deploy workers, walk them to a temple or a \
treasure site, and dig or recover there.

Everyone scores four times: at each of three volcanoes, and after the last tile. The most points win.

In the picture, Red holds the temples on A4 and B3, while Blue is finding treasure on C4."""

_TILES = """\
A tile shows jungle, a temple, a treasure site or a volcano. Along its sides lie **stones**, which make the \
paths.

Put it on an unexplored hex next to the explored ones, turned as you like. It needs a path: at least one \
stone, its own or the neighbour's, on a side that they share. A volcano needs no path, and nobody can enter \
it.

Few stones make a hex cheap to reach, so keep the good tiles close to your own figures.

The picture shows the tile at the top right, and outlines the hexes open to it. You see a tile in place \
before you confirm it. If you type its **turning**, 0 is as it is shown, and 1 to 5 are so many sixths \
clockwise."""

_MOVING = f"""\
You have {pieces.WORKERS} **workers** and one **leader**. Figures never block each other.

- **Deploy** ({pieces.DEPLOY_AP} AP): bring a figure to the base camp on A5, or to a camp of yours.
- **Move**: crossing to the next hex costs 1 AP for each stone on both sides of the border. The picture \
shows them together, between the hexes. No stones, no way.
- **Camp** ({pieces.CAMP_AP} AP): set one up where you have a figure, on jungle or an emptied treasure site \
with no camp yet. You have {pieces.CAMPS}, and only you can use them.
- **Travel** ({pieces.TRAVEL_AP} AP): jump between the base camp and your camps.

Just say where you want to go, and the cheapest way is found for you.

In the picture, Blue deployed the leader (1 AP), and moved it to B4 (1 AP) and on to C4 (2 AP)."""

_TEMPLES = f"""\
A temple is held by whoever is **strongest** on its hex: a worker counts 1 and the leader \
{pieces.LEADER_STRENGTH}. In a tie, nobody holds it.

- **Dig** ({pieces.DIG_AP} AP): raise a temple's value by 1, while a level of that value is left.
- **Guard** ({pieces.GUARD_AP} AP): make a temple that you hold yours for good. It can't be dug again, and \
all your figures there are used up. You can do this {pieces.GUARDS} times.
- **Recover** ({pieces.RECOVER_AP} AP): take a random treasure from a site.
- **Swap** ({pieces.SWAP_AP} AP): trade one of your treasures for one of a rival's. They can't refuse, but \
pairs and triples can't be split.

To dig or recover you need a figure on the hex. With two figures there you can do it twice in a turn, but no \
more.

In the picture, Red holds A4 with two workers against one, and has just dug B3 up to 3. A number on a \
player's shape is their strength, and the crown marks the holder."""

_SCORING = f"""\
When a **volcano** is drawn, everyone gets a **scoring turn**: {pieces.TURN_AP} AP with no tile. As you end \
yours, you score:
- the value of every temple that you hold or guard,
- {listed(pieces.SET_POINTS[1:], "or")} points for one, two or three treasures of a kind.

You move just before you score, so one temple can pay several players in a row. In the picture, Red would \
score 6 for two temples of 3, and Blue 3 for a pair of jades.

Then whoever drew the volcano places it and has an ordinary turn. After the last tile comes one more scoring \
turn each. A tie goes to the highest guarded temple, then to the most treasures.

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
- `send D3 2` deploys two workers and takes them to D3.
- `go A5 D3 2 leader` moves figures from A5 to D3 the cheapest way.

{AIDS}"""


def pages() -> tuple[HelpPage, ...]:
    held = (Mark(("A4", "B3"), Role.CHOSEN),)
    return (
        HelpPage("Explore the jungle", _GOAL, diagram(TIKAL, *_GAME)),
        HelpPage("Place a tile", _TILES, diagram(TIKAL, _GAME[0])),
        HelpPage("Send out your figures", _MOVING, diagram(TIKAL, *_GAME[:3])),
        HelpPage("Temples and treasures", _TEMPLES, diagram(TIKAL, *_GAME[:5])),
        HelpPage("Volcanoes and scoring", _SCORING, diagram(TIKAL, *_GAME, marks=held)),
        HelpPage("Reading the picture", _READING, diagram(TIKAL, *_GAME, "camp B4")),
        HelpPage(
            "Take your turn",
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
