"""Mexica's rules, to look up. The diagrams follow one short game."""

from engine.guide.pages import Mark, Role
from engine.mexica.game import MEXICA
from engine.mexica.rules import pieces
from engine.mexica.rules.scoring import prizes
from engine.words import Markup, bullet, lines, listed, paragraphs, say
from render.wording.narrator import HelpPage
from render.wording.shared_help import AIDS, CONTROLS, READING_THE_PICTURE, diagram

FIRST_TURN = say(
    "With {ap} action points (AP) a turn, first lay canals round your noble to enclose a size "
    "on show, then found that district and build temples in it.",
    ap=pieces.TURN_AP,
)

AP_TABLE = paragraphs(
    lines(
        say("**Mexica: {ap} AP a turn**", ap=pieces.TURN_AP),
        bullet(say("**Canal**, single or double: 1 AP")),
        bullet(say("**Bridge**: 1 AP")),
        bullet(say("**Walk** one square: 1 AP")),
        bullet(
            say(
                "**Boat** from bridge to bridge: 1 AP (with the `per_bridge` option, 1 for each bridge "
                "passed or reached)"
            )
        ),
        bullet(say("**Teleport** to any free square or bridge: {price} AP", price=pieces.TELEPORT_AP)),
        bullet(
            say(
                "**Temple**: its height, {lowest} to {highest} AP",
                lowest=pieces.HEIGHTS[0],
                highest=pieces.HEIGHTS[-1],
            )
        ),
        bullet(say("**Found** a district: free")),
        bullet(say("**Save** an action token: 1 AP, at most {saves} a turn", saves=pieces.SAVES_A_TURN)),
    ),
    say("When your AP run out, your action tokens pay 1 AP each."),
)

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
)

_WITH_NEUTRAL = (
    "deal 3 4 5 6 8 9 11 13; neutral J4 P7 G10 L10 D8 T8 B11 C3 J13 E13; start H6; start I7",
    "canal D2 D3; canal D4 D5; canal B5 C5; save; save; end; end",
    "teleport B4; found B2; temple A3 2",
)

_TURN = paragraphs(
    lines(
        say(
            "A turn has **{ap} action points (AP)**, in any order; what is left is lost. **What to do "
            "first:** enclose a size on show round your noble, and found it.",
            ap=pieces.TURN_AP,
        ),
        bullet(
            say(
                "**Canal**, 1 AP: on one or two empty squares, anywhere but on the palace, under a bridge's "
                "end or in a founded district. In the first round you may not shut a rival in."
            )
        ),
        bullet(
            say(
                "**Found**, free: your noble's district, if a district token of exactly its size is on "
                "show. You score half the size, and any other noble there half of that, rounded up. Until "
                "then, **a rival who gets there can found it**."
            )
        ),
        bullet(
            say(
                "**Temple**, its height in AP: on an empty square of your noble's district, but not on the "
                "palace."
            )
        ),
        bullet(say("**Walk**, 1 AP a square: never diagonally, or through water or pieces.")),
        bullet(
            say(
                "**Bridge**, 1 AP: on a canal square with land at both ends, by which anyone steps on and "
                "off. Once all {bridges} are out, you move a free one.",
                bridges=pieces.BRIDGES,
            )
        ),
        bullet(
            say(
                "**Boat**, 1 AP: from your bridge to any free one that the water leads to, round the lake "
                "too."
            )
        ),
        bullet(say("**Teleport**, {price} AP: to any free square or bridge.", price=pieces.TELEPORT_AP)),
        bullet(
            say(
                "**Save**, 1 AP, up to {saves} a turn: an action token, which pays for 1 AP in a later turn.",
                saves=pieces.SAVES_A_TURN,
            )
        ),
    ),
    say("In the picture, Blue walked to the bridge on O7, took a boat to D4 and stepped off on C4: 4 AP."),
)

_SCORING = paragraphs(
    say(
        "A **district** is land joined edge to edge, and its **size** is its number of squares. A noble on "
        "a bridge is in none."
    ),
    say(
        "The highest total of temple heights there wins its size in points, the second half of that, the "
        "third half again, rounded up. Tied players each get the full prize, and use up the places below. "
        "In the picture, Red would get {first} and Blue would get {second}.",
        first=prizes(9)[0],
        second=prizes(9)[1],
    ),
    lines(
        say(
            "A **period** ends with the round in which no district token is on show and someone has no "
            "temple left, or after {rounds} quiet rounds in a row, with no canal, temple or founding. A "
            "district token that no district can take any more is discarded.",
            rounds=pieces.QUIET_ROUNDS,
        ),
        bullet(
            say(
                "**Period 1** scores only founded districts. Then come more temples and the other "
                "district tokens."
            )
        ),
        bullet(
            say(
                "**Period 2** scores every district, and {points} points for a noble on the palace.",
                points=pieces.PALACE_POINTS,
            )
        ),
    ),
    say("The most points win, and then the most action tokens."),
)

_RULES = paragraphs(
    lines(
        say(
            "A table plays by our **house rules**, or with `/mexica new rules:printed` by the **printed "
            "rules** of the 2015 rulebook, which other online versions play. Each difference is also an "
            "option of its own."
        ),
        bullet(
            say(
                "`boat_fare`: by the house rules any trip costs 1 AP (`flat`). By the printed ones it costs "
                "1 AP for each bridge passed or reached (`per_bridge`)."
            )
        ),
        bullet(
            say(
                "`palace_bonus`: by the house rules the palace pays at the end (`final`). By the printed "
                "ones it pays after both periods, but not on its emblem (`both`)."
            )
        ),
        bullet(
            say(
                "`neutral_temples`: by the printed rules, a game for two begins with {temples} temples that "
                "are nobody's. They block the way like any temple. In each district they rank together as "
                "one more player, who takes up a place and scores nothing.",
                temples=len(pieces.NEUTRAL_HEIGHTS),
            )
        ),
    ),
    say(
        "In the picture they are the grey temples. Red has height 2 beside a neutral 3, so Red would "
        "get only the second prize, {second}.",
        second=prizes(9)[1],
    ),
    say(
        "Under any rules, I discard a district token that provably can't be placed. `/mexica discard` asks "
        "everyone to give up any other."
    ),
)

_READING = paragraphs(
    lines(
        say(
            "Each player has a shape: Red a **triangle**, Blue a **diamond**, Yellow a **circle**, White a "
            "**square**."
        ),
        bullet(
            say(
                "A **temple** is a stepped pyramid under its owner's shape, which bears its height. A "
                "**noble** wears green feathers and holds that shape."
            )
        ),
        bullet(
            say(
                "A **black slab** is a district token: the district's size, under the **shape of its "
                "leader**. Several shapes are a **tie**."
            )
        ),
        bullet(
            say(
                "Founded land is paved, and edged in its leader's colour. Other land is green, with its "
                "size on a pale patch. The cross with a sun is the palace."
            )
        ),
        bullet(say("Canals are paler than the lake. A **bridge** is crossed along its two dark rails.")),
        bullet(
            say(
                "**Total heights** lists districts: the square each is called by, and each "
                "player's total, highest first. One with a single temple may be left out."
            )
        ),
        bullet(
            say(
                "A **frame** with a star is what was just built. **Dots** lead from where a noble or a "
                "bridge was."
            )
        ),
    ),
    say(
        "The top line says whose turn it is, and the AP left. The canoe holds the **sizes to found**, and "
        "the raft the canals and bridges left. A player's card has their points and, after “+”, what they "
        "would gain **if scored** now. Below are their **temples in hand** (“×2” is two of that height, a "
        "dash none), their **saved AP** by a green bead, and their **noble's square**."
    ),
    say(
        "While you choose, pink outlines what you can pick. A thick white outline is your choice, and a "
        "broken one is where a piece comes from. A tag such as “3 AP” is the whole cost of going there, and "
        "is dark from 5 AP."
    ),
)

_VERBS = ("noble", "canal", "bridge", "move", "temple", "found", "save")
_PLAYING = paragraphs(
    CONTROLS,
    say(
        "If you prefer typing, `/mexica` has {commands}. A square is a column and a row, like the marked E5.",
        commands=listed(Markup(f"`{verb}`") for verb in _VERBS),
    ),
    lines(
        say("`/play` takes a whole turn: `/play actions:canal d2 d3; go e5; end`. It knows shortcuts:"),
        bullet(say("`go P8` goes there the cheapest way.")),
        bullet(say("`temple 3` and `found` pick a square for you.")),
    ),
    AIDS,
)


def pages() -> tuple[HelpPage, ...]:
    return (
        HelpPage(
            say("A turn", context="a help page's title"),
            _TURN,
            diagram(MEXICA, *_GAME[:8]),
            tells_options=True,
        ),
        HelpPage(say("Scoring", context="a help page's title"), _SCORING, diagram(MEXICA, *_GAME, zoom="C3")),
        HelpPage(
            say("House rules or printed rules", context="a help page's title"),
            _RULES,
            diagram(MEXICA, *_WITH_NEUTRAL, options={"neutral_temples": True}),
            tells_options=True,
        ),
        HelpPage(READING_THE_PICTURE, _READING, diagram(MEXICA, *_GAME)),
        HelpPage(
            say("Buttons and commands", context="a help page's title"),
            _PLAYING,
            diagram(MEXICA, _GAME[0], marks=(Mark(("E5",), Role.TARGET, "E5"),)),
        ),
    )
