"""Tikal's rules, to look up. The diagrams follow one short game."""

from engine.guide.pages import Mark, Role
from engine.tikal.game import TIKAL
from engine.tikal.rules import pieces
from engine.tikal.rules.state import Phase, State
from engine.words import Text, bullet, either, lines, paragraphs, say, sentences
from render.wording.narrator import HelpPage
from render.wording.shared_help import AIDS, CONTROLS, READING_THE_PICTURE, diagram

AP_TABLE = paragraphs(
    lines(
        say("**Tikal: place a tile, then {ap} AP**", ap=pieces.TURN_AP),
        bullet(say("**Deploy** a figure to the base camp or your camp: {ap} AP", ap=pieces.DEPLOY_AP)),
        bullet(say("**Move** a figure to the next hex: 1 AP for each stone on the way")),
        bullet(say("**Travel** between the base camp and your camps: {ap} AP", ap=pieces.TRAVEL_AP)),
        bullet(say("**Dig** a temple one higher: {ap} AP", ap=pieces.DIG_AP)),
        bullet(say("**Recover** a treasure: {ap} AP", ap=pieces.RECOVER_AP)),
        bullet(say("**Swap** a single treasure with a rival: {ap} AP", ap=pieces.SWAP_AP)),
        bullet(say("**Camp**: {ap} AP, {count} a game", ap=pieces.CAMP_AP, count=pieces.CAMPS)),
        bullet(say("**Guard** a temple: {ap} AP, {count} a game", ap=pieces.GUARD_AP, count=pieces.GUARDS)),
    ),
    say("You can dig or recover on a hex once a turn, or twice if you have two figures there."),
)

_GAME = (
    "draw 2",
    "place B3 0; deploy A5; deploy A5; move A5 A4; move A5 A4; dig A4; dig A4; end; draw 4; place C4 0",
    "deploy A5 leader; move A5 B4 leader; move B4 C4 leader",
    "recover C4; find jade; deploy A5; move A5 A4; end; draw 6; place C5 0",
    "deploy A5 leader; move A5 B4 leader; move B4 B3 leader; dig B3",
    "end; draw 5; place D4 5; deploy A5; move A5 B4; recover C4; find jade",
)

_TURN = paragraphs(
    say(
        "**Place** the drawn tile next to the explored hexes, turned as you like. It needs a "
        "stone, its own or a neighbour's, on a side that they share. A volcano needs none, and "
        "can't be entered."
    ),
    lines(
        say(
            "Then spend **{ap} action points (AP)** in any order; what is left is lost. **What to do "
            "first:** send figures to a temple or a treasure site.",
            ap=pieces.TURN_AP,
        ),
        bullet(
            say(
                "**Deploy**, {ap} AP: one of your {workers} workers, or your leader, to the base camp or "
                "your camp.",
                ap=pieces.DEPLOY_AP,
                workers=pieces.WORKERS,
            )
        ),
        bullet(say("**Move**: 1 AP for each stone on both sides of the border. No stones, no way.")),
        bullet(say("**Travel**, {ap} AP: between the base camp and your camps.", ap=pieces.TRAVEL_AP)),
        bullet(
            say("**Dig**, {ap} AP: a temple 1 higher, while a level of that value is left.", ap=pieces.DIG_AP)
        ),
        bullet(
            say(
                "**Recover**, {ap} AP: a random treasure from a site. One figure digs or recovers on its "
                "hex once a turn; two or more, twice.",
                ap=pieces.RECOVER_AP,
            )
        ),
        bullet(
            say(
                "**Swap**, {ap} AP: a single treasure for a rival's single. They can't refuse.",
                ap=pieces.SWAP_AP,
            )
        ),
        bullet(
            say(
                "**Camp**, {ap} AP, {count} a game: where you have a figure, on jungle or an emptied "
                "site with no camp yet.",
                ap=pieces.CAMP_AP,
                count=pieces.CAMPS,
            )
        ),
        bullet(
            say(
                "**Guard**, {ap} AP, {count} a game: a temple that you hold is yours for good, and can't "
                "be dug. All your figures there are used up.",
                ap=pieces.GUARD_AP,
                count=pieces.GUARDS,
            )
        ),
    ),
    say("In the picture, Blue deployed the leader (1 AP), and moved it to B4 (1 AP) and on to C4 (2 AP)."),
)

_SCORING = paragraphs(
    say(
        "A temple is **held** by whoever is strongest on its hex: a worker counts 1 and the "
        "leader {strength}. In a tie, nobody holds it.",
        strength=pieces.LEADER_STRENGTH,
    ),
    lines(
        say(
            "When a **volcano** is drawn, everyone gets a **scoring turn**: {ap} AP with no tile. As "
            "you end yours, you score:",
            ap=pieces.TURN_AP,
        ),
        bullet(say("the value of every temple that you hold or guard,")),
        bullet(
            say(
                "{points} points for one, two or three treasures of a kind.",
                points=either(pieces.SET_POINTS[1:]),
            )
        ),
    ),
    say(
        "You move just before you score, so one temple can pay several players in a row. In the "
        "picture, Red would score 6 for two temples of 3, and Blue 3 for a pair of jades."
    ),
    say(
        "Then whoever drew the volcano places it and has an ordinary turn. After the last tile "
        "comes one more scoring turn each. The most points win, then the highest guarded temple, "
        "then the most treasures."
    ),
    say(
        "**The `auction` option.** You start with {points} points. Each round, one tile for each "
        "player comes on show, and you **bid** points or **pass** for the right to go next. The "
        "winner pays, **takes** a tile and plays. Everyone gets one turn a round, and the last "
        "pays nothing.",
        points=pieces.AUCTION_POINTS,
    ),
)

_READING = paragraphs(
    lines(
        say(
            "Each player has a shape and a spot on every hex: Red a **triangle** (left), Blue a **diamond** "
            "(right), Yellow a **circle** (lower left), White a **square** (lower right). A hex's name is "
            "at its upper left."
        ),
        bullet(
            say(
                "The number on a **shape** is that player's strength there. A dark **hat** on it is their "
                "leader, counted in."
            )
        ),
        bullet(
            say(
                "The number in a **pyramid**'s dark doorway is its value. Its colour and the shape on top "
                "are its holder's; a **padlock** there means guarded. Bare stone is nobody's."
            )
        ),
        bullet(
            say(
                "A **path** is a white road, with its cost where it crosses a border: one dark **stone** "
                "is 1 AP, and more stones are a numbered boulder."
            )
        ),
        bullet(
            say(
                "A **pit** has a golden jar for each treasure left. A **tent** under a shape is that "
                "player's camp; the two on A5 are the base camp."
            )
        ),
        bullet(
            say(
                "A coloured **rim** marks a new tile, **sparkles** new work, and **arrows** where figures "
                "went. Those that arrived are edged in white."
            )
        ),
    ),
    say(
        "Tiles to be placed lie at the top right. A player's card has their points, in green what they would "
        "gain **if scored** now, and below, the workers in **reserve** (a hat is the leader), the **camps** "
        "(tent) and **guards** (padlock) left, and their **treasures**."
    ),
    say(
        "While you choose, pink outlines what you can pick. A thick white outline is your "
        "choice, and a broken one is where figures come from. A tag such as “3 AP” beside a hex's "
        "name is the whole cost of going there, and is dark from 5 AP."
    ),
)

_PLAYING = paragraphs(
    sentences(CONTROLS, say("A drawn tile or a found treasure can't be undone either.")),
    say(
        "If you prefer typing, `/tikal` has `place`, `deploy`, `move`, `dig`, `recover`, `swap`, "
        "`camp` and `guard`. For auctions it has `bid`, `pass`, `take` and `autobid`, which "
        "bids for you up to a limit. Every hex shows its name, like the marked B4."
    ),
    lines(
        say("`/play` takes several actions: `/play actions:send A4 2; dig A4; end`. It knows shortcuts:"),
        bullet(say("`place C4 2` turns the tile 2 sixths clockwise from how it is shown.")),
        bullet(say("`send D3 2` deploys two workers and takes them to D3.")),
        bullet(say("`go A5 D3 2 leader` moves figures from A5 to D3 the cheapest way.")),
    ),
    AIDS,
)


def pages() -> tuple[HelpPage, ...]:
    held = (Mark(("A4", "B3"), Role.CHOSEN),)
    return (
        HelpPage(say("A turn", context="a help page's title"), _TURN, diagram(TIKAL, *_GAME[:3])),
        HelpPage(
            say("Scoring and auctions", context="a help page's title"),
            _SCORING,
            diagram(TIKAL, *_GAME, marks=held),
        ),
        HelpPage(
            READING_THE_PICTURE,
            _READING,
            diagram(TIKAL, *_GAME, "camp B4"),
        ),
        HelpPage(
            say("Buttons and commands", context="a help page's title"),
            _PLAYING,
            diagram(TIKAL, _GAME[0], "place B3 0", marks=(Mark(("B4",), Role.TARGET),)),
        ),
    )


def first_turn(state: State) -> Text:
    if state.phase is Phase.BID:
        return say(
            "A bid buys the next turn and the pick of the tiles on show, and costs points only if it wins; "
            "you get a turn this round even if you pass."
        )
    if state.phase is Phase.TAKE:
        advice = say(
            "Take a tile and place it, then spend {ap} action points (AP) on bringing figures to the "
            "temples and treasures."
        )
    elif state.phase is Phase.PLACE:
        advice = say(
            "Place your tile, then spend {ap} action points (AP) on bringing figures to the temples and "
            "treasures."
        )
    else:
        advice = say("Now spend {ap} action points (AP) on bringing figures to the temples and treasures.")
    return advice(ap=pieces.TURN_AP)
