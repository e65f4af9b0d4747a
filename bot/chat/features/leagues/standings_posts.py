"""A league's messages: the sign-up, the standings and the podium."""

from collections.abc import Sequence

from bot.chat.features.leagues import wording as league_wording
from bot.chat.messages import markup
from bot.chat.messages.controls import BLUE, GREEN, Tap, button
from bot.chat.messages.post import PANEL_LIMIT, Post, Upload
from bot.chat.posting.painter import Painter, if_drawn
from bot.leagues.standings import Placing, standings
from bot.model.league import FEWEST_PEOPLE, MOST_PEOPLE, League, Season, Stage
from engine.words import clipped, lines, listed
from render.drawing import standings as pictures

_MORE = "The rest is in the attached file."


def tap(action: str, league: League, argument: str = "") -> Tap:
    """Its stamp is the league, as it belongs to no table."""
    return Tap(f"league-{action}", 0, league.id, argument)


def _rows(league: League, placings: Sequence[Placing]) -> list[pictures.Row]:
    def remark(index: int) -> str:
        entrant = league.entrants[index]
        return "withdrew" if entrant.withdrawn else "took over" * bool(entrant.predecessors)

    return [
        pictures.Row(place, league.names[index], float(points), len(games), float(share), remark(index))
        for place, index, points, share, games in placings
    ]


def _sign_up(league: League) -> Post:
    count = len(league.entrants)
    buttons = [
        button("Join", tap("join", league), BLUE, disabled=count >= MOST_PEOPLE),
        button("Leave", tap("leave", league)),
        button("Start", tap("start", league), GREEN, disabled=count < FEWEST_PEOPLE),
    ]
    names = clipped(f"Signed up: {markup.plain(listed(league.names))}.", PANEL_LIMIT) if count else ""
    return Post(league_wording.sign_up(league), rows=[buttons], panel=names)


async def overview(painter: Painter, season: Season) -> Post:
    league = season.league
    if league.stage is Stage.SIGN_UP:
        return _sign_up(league)
    if league.stage is Stage.CANCELLED:
        return Post(f"The league {league_wording.title(league)} was called off.")
    placings, progress = standings(season), league_wording.progress(league)

    def draw() -> Upload:
        picture = pictures.standings_png(league.title, progress, _rows(league, placings))
        return Upload("standings.png", picture, "The standings, which the message also gives as text.")

    uploads, lines = (
        await if_drawn(painter.run(draw)),
        league_wording.standings(season, placings, markup.plain),
    )
    if len(lines(*lines)) > PANEL_LIMIT:
        whole = lines(*league_wording.standings(season, placings, str))
        uploads.append(Upload("standings.txt", whole.encode(), "The whole standings"))
        while len(lines(*lines, _MORE)) > PANEL_LIMIT:
            lines.pop()
        lines.append(_MORE)
    content = lines(
        f"{league_wording.title(league)}: {progress}.",
        league_wording.games_on(season),
        league_wording.SCORING,
    )
    buttons = [button("Export", tap("export", league)), button("My games", Tap("games"))]
    buttons += [button("Withdraw", tap("leave", league))] * league.is_open
    return Post(content, uploads, [buttons], lines(*lines))


async def podium(painter: Painter, season: Season, pings: Sequence[int]) -> Post:
    league, placings = season.league, standings(season)
    rows = _rows(league, [placing for placing in placings if placing.games])

    def draw() -> Upload:
        picture = pictures.podium_png(league.title, league_wording.progress(league), rows)
        return Upload("podium.png", picture, "The podium, which the message also gives as text.")

    buttons = [button("Next season", tap("next", league), GREEN), button("Export", tap("export", league))]
    uploads = await if_drawn(painter.run(draw)) if rows else []
    return Post(
        lines(markup.mentions(pings), league_wording.podium(league, placings)),
        uploads,
        [buttons],
        pings=pings,
    )
