"""Mexica for someone who has never played it. The diagrams follow one short game."""

from engine.errors import listed
from engine.guide.pages import Mark, Role
from engine.mexica.game import MEXICA
from engine.mexica.rules import pieces
from engine.mexica.rules.scoring import prizes
from render.wording.narrator import HelpPage
from render.wording.shared_help import AIDS, CONTROLS, diagram

FIRST_TURN = (
    f"With {pieces.TURN_AP} action points (AP) a turn, first lay canals round your noble to enclose a size "
    "on show, then found that district and build temples in it."
)

AP_TABLE = f"""\
**Mexica: {pieces.TURN_AP} AP a turn**
- **Canal**, single or double: 1 AP
- **Bridge**: 1 AP
- **Walk** one square: 1 AP
- **Boat** from bridge to bridge: 1 AP (with the `per_bridge` option, 1 for each bridge passed or reached)
- **Teleport** to any free square or bridge: {pieces.TELEPORT_AP} AP
- **Temple**: its height, {pieces.HEIGHTS[0]} to {pieces.HEIGHTS[-1]} AP
- **Found** a district: free
- **Save** an action token: 1 AP, at most {pieces.SAVES_A_TURN} a turn

When your AP run out, your action tokens pay 1 AP each."""

_GAME = (
    "deal 3 4 5 6 8 9 11 13; start H6; start I7",
    "canal D2 D3; canal D4 D5; canal B5 C5",
    "bridge D4 ew; save; save; end",
    "canal O5; bridge O7 ew; walk J7; walk K7; walk L7; walk M7; end",
    "walk G6; walk F6; walk E6; walk E5; walk E4; walk D4; walk C4; walk B4",
    "found B2",
    "end",
    "walk N7; walk O7; boat D4; walk C4",
    "temple C3 2; end; temple A3 3",
    "canal H10 H11; canal H12 H13",
)

_WITH_NEUTRAL = (
    "deal 3 4 5 6 8 9 11 13; neutral J4 P7 G10 L10 D8 T8 B11 C3 J13 E13; start H6; start I7",
    "canal D2 D3; canal D4 D5; canal B5 C5; save; save; end; end",
    "teleport B4; found B2; temple A3 2",
)

_GOAL = f"""\
You are building a city on an island. You cut it into **districts** with canals, and raise **temples** in \
them. A district pays points to those whose temples there add up highest: the bigger the district, the more \
it pays.

You have one piece that moves, your **noble**. It is the face in a feather crown, and starts on the palace \
in the middle.

Each turn you have **{pieces.TURN_AP} action points (AP)** to spend in any order. AP that you don't spend \
are lost, but for 1 AP you can **save** an action token, up to {pieces.SAVES_A_TURN} a turn. A token pays \
for 1 AP later, when you run short.

**What to do first:** choose one of the sizes to found, under the island. Lay canals that enclose just so \
many squares, with your noble inside, and **found** the district. Then build a temple there. The shore saves \
canals.

The island is scored twice, and the most points win.

In the picture, Red and Blue are competing for a district in the north-west, and Red has begun to cut off \
another."""

_CANALS = """\
A **district** is a patch of land with water all round it. Its **size** is its number of squares. Squares \
that touch only at a corner are not joined.

For 1 AP, lay a **canal** on one square, or on two side by side. It can go anywhere on the island, however \
far from your noble, except:
- on the palace or on a piece,
- under the end of a bridge,
- in a district that has been founded.

The canals run out, and single ones are scarce. In the first round you may not shut a rival in.

In the picture, three double canals and the lake cut off a district of 9 squares."""

_FOUNDING = f"""\
The **district tokens** on show, under the island, are the sizes that the city wants. If your noble stands \
in a district of exactly such a size, you can **found** it, for no AP.

You score **half its size** at once, rounded up. Any other noble in the district scores half of that.

Enclosing a district doesn't reserve it: **a rival who gets there can found it** before you. So close it in \
a turn in which your noble ends up inside.

The token goes on an empty square there. From then on the district can't be cut by canals, or founded again. \
It isn't yours, though: anyone may build in it.

A token that no district can take any more is discarded.

In the picture, Red has founded the district of 9 and scored {prizes(9)[1]} points. Founded districts are \
the colour of sand."""

_MOVING = f"""\
- **Walk**: 1 AP a square, never diagonally. Temples, district tokens, other nobles and water block the way.
- **Bridge**: for 1 AP, build one on any canal square with land at both ends. Anyone may use it, stepping on \
and off by its ends. Once all {pieces.BRIDGES} are out, you move a free one instead.
- **Boat**: for 1 AP, go from the bridge you stand on to any free bridge that the water leads to, round the \
lake too.
- **Teleport**: for {pieces.TELEPORT_AP} AP, go to any free square or bridge.

Just say where you want to go, and the cheapest way is found for you. A noble on a bridge is in no district.

In the picture, Blue walked to the bridge on O7, took a boat round the island to the bridge on D4 and \
stepped off on C4: 4 AP in all."""

_TEMPLES = f"""\
Build a **temple** on any empty square of the district that your noble is in, except the palace. It costs \
its **height**, 1 to 4 AP.

At a scoring, each player adds up their heights in each district. The highest total wins the district's \
**size** in points, the second half of that, the third half again, rounded up. Tied players each get the \
full prize. In the picture Red has height 3 and Blue 2, so Red would get {prizes(9)[0]} and Blue \
{prizes(9)[1]}.

There are two **periods**. One ends with the round in which no district token is left on show and someone \
has no temple left, or after {pieces.QUIET_ROUNDS} quiet rounds in a row, with no canal, temple or founding.
- **Period 1** scores only founded districts. Then come more temples and the other tokens.
- **Period 2** scores every district, and {pieces.PALACE_POINTS} points for a noble on the palace.

A tie for the win goes to the most action tokens."""

_RULES = f"""\
A table plays by our **house rules**, or with `/mexica new rules:printed` by the **printed rules** of the \
2015 rulebook, which other online versions play. Each difference is also an option of its own.
- `boat_fare`: by the house rules any trip costs 1 AP (`flat`). By the printed ones it costs 1 AP for each \
bridge passed or reached (`per_bridge`).
- `palace_bonus`: by the house rules the palace pays at the end (`final`). By the printed ones it pays after \
both periods, but not on its emblem (`both`).
- `neutral_temples`: by the printed rules, a game for two begins with {len(pieces.NEUTRAL_HEIGHTS)} temples \
that are nobody's. They block the way like any temple. In each district they rank together as one more \
player, who takes up a place and scores nothing.

In the picture they are the pale stepped blocks. Red has height 2 beside a neutral 3, so Red would get only \
the second prize, {prizes(9)[1]}.

Under any rules, if a district token can't be placed, `/mexica discard` asks everyone to give it up."""

_READING = """\
Each player has a shape: Red a **triangle**, Blue a **diamond**, Yellow a **circle**, White a **square**.
- A shape with a **number** is a temple of that height. A shape with a **face** and feathers is a noble.
- A **black plaque** is the token of a founded district, with its size. Founded land is sand; other land is \
green, with its size as a bare number. The palace is the red cross.
- Under a size is the **shape of the district's leader**. Two or more shapes there are a **tie**. \
Ties are also **listed at the bottom right**, by the token's square.
- A plank with a **double arrow** is a bridge, which is crossed along the arrow. A noble on a bridge is \
drawn small beside the arrow, and is **listed at the top right** with the bridge's square and direction.
- Canals are paler than the lake. Some show their square's name, to help you find the squares near them.
- A **frame** or **dots** in a player's colour show what they have just built, and where they went.

The top line says whose turn it is, and the AP left. Under the island are the **sizes to found**. Each \
player's line has their points, what they would gain **if scored** now, their **temples in hand** (“×2” is \
two of that height), and their action tokens, as **saved AP**.

While you choose, pink outlines what you can pick. A thick white outline is your choice, and a broken one is \
where a piece comes from. A tag such as “3 AP” is the whole cost of going there, and is dark from 5 AP."""

_VERBS = ("noble", "canal", "bridge", "move", "temple", "found", "save")
_PLAYING = f"""\
{CONTROLS}

If you prefer typing, `/mexica` has {listed(f"`{verb}`" for verb in _VERBS)}. A square is a column and a \
row, like the marked E5.

`/play` takes a whole turn: `/play actions:canal d2 d3; go e5; end`. It knows shortcuts:
- `go P8` goes there the cheapest way.
- `temple 3` and `found` pick a square for you.

{AIDS}"""


def pages() -> tuple[HelpPage, ...]:
    return (
        HelpPage("Build a city on an island", _GOAL, diagram(MEXICA, *_GAME), tells_options=True),
        HelpPage("Canals make districts", _CANALS, diagram(MEXICA, *_GAME[:2], zoom="C3")),
        HelpPage("Found a district", _FOUNDING, diagram(MEXICA, *_GAME[:6])),
        HelpPage("Get around", _MOVING, diagram(MEXICA, *_GAME[:8])),
        HelpPage("Temples and scoring", _TEMPLES, diagram(MEXICA, *_GAME[:9], zoom="C3")),
        HelpPage(
            "House rules or printed rules",
            _RULES,
            diagram(MEXICA, *_WITH_NEUTRAL, options={"neutral_temples": True}),
            tells_options=True,
        ),
        HelpPage("Reading the picture", _READING, diagram(MEXICA, *_GAME[:9])),
        HelpPage(
            "Take your turn", _PLAYING, diagram(MEXICA, _GAME[0], marks=(Mark(("E5",), Role.TARGET, "E5"),))
        ),
    )
