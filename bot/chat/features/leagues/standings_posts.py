"""A league's messages: the sign-up, the standings and the podium."""

from collections.abc import Sequence

from bot.chat.features.leagues import sign_up_wording, standings_wording
from bot.chat.features.leagues import wording as league_wording
from bot.chat.messages import labels, markup
from bot.chat.messages.controls import BLUE, GREEN, Tap, button
from bot.chat.messages.post import PANEL_LIMIT, Post, Upload
from bot.chat.posting.painter import Painter, if_drawn
from bot.leagues.standings import Placing, standings
from bot.model.league import FEWEST_PEOPLE, MOST_PEOPLE, League, Season, Stage
from engine.words import Joint, Translator, as_fits, lines, say
from render.drawing import standings as pictures
from render.drawing.standings_row import TOOK_OVER, WITHDREW

CALLED_OFF = say("The league {league} was called off.")
REST_IS_IN_FILE = say("The rest is in the attached file.")
STANDINGS_ALT_TEXT = say("The standings, which the message also gives as text.")
WHOLE_STANDINGS_ALT_TEXT = say("The whole standings")
PODIUM_ALT_TEXT = say("The podium, which the message also gives as text.")
NEXT_SEASON = say("Next season", context="a button")


def tap(action: str, league: League, argument: str = "") -> Tap:
    """A league's button belongs to no table, so its stamp holds the league's id."""
    return Tap(f"league-{action}", 0, league.id, argument)


def _rows(league: League, placings: Sequence[Placing]) -> list[pictures.Row]:
    def remark(index: int) -> pictures.Remark | None:
        entrant = league.entrants[index]
        return WITHDREW if entrant.withdrawn else TOOK_OVER if entrant.predecessors else None

    return [
        pictures.Row(place, league.names[index], float(points), len(games), float(share), remark(index))
        for place, index, points, share, games in placings
    ]


def _sign_up(league: League) -> Post:
    count = len(league.entrants)
    buttons = [
        button(labels.JOIN, tap("join", league), BLUE, disabled=count >= MOST_PEOPLE),
        button(labels.LEAVE, tap("leave", league)),
        button(labels.START, tap("start", league), GREEN, disabled=count < FEWEST_PEOPLE),
    ]
    return Post(sign_up_wording.sign_up(league), rows=[buttons], panel=sign_up_wording.signed_up(league))


async def overview(words: Translator, painter: Painter, season: Season) -> Post:
    league, title = season.league, league_wording.title(season.league)
    if league.stage is Stage.SIGN_UP:
        return _sign_up(league)
    if league.stage is Stage.CANCELLED:
        return Post(CALLED_OFF(league=title))
    placings, progress = standings(season), standings_wording.progress(league)

    def draw() -> Upload:
        picture = pictures.standings_png(words, words.plain(league.title), progress, _rows(league, placings))
        return Upload("standings.png", picture, STANDINGS_ALT_TEXT)

    uploads, told = await if_drawn(painter.run(draw)), standings_wording.standings(season, placings)
    if len(words.markdown(lines(*told))) > PANEL_LIMIT:
        uploads.append(Upload("standings.txt", words.plain(lines(*told)).encode(), WHOLE_STANDINGS_ALT_TEXT))
    content = lines(
        say("{league}: {progress}.", league=title, progress=progress),
        standings_wording.games_on(season),
        league_wording.SCORING,
    )
    buttons = [button(labels.EXPORT, tap("export", league)), button(labels.MY_GAMES, Tap("games"))]
    buttons += [button(league_wording.WITHDRAW, tap("leave", league))] * league.is_open
    return Post(content, uploads, [buttons], as_fits(told, Joint.LINES, PANEL_LIMIT, mark=REST_IS_IN_FILE))


async def podium(words: Translator, painter: Painter, season: Season, pings: Sequence[int]) -> Post:
    league, placings = season.league, standings(season)
    rows = _rows(league, [placing for placing in placings if placing.games])

    def draw() -> Upload:
        picture = pictures.podium_png(
            words, words.plain(league.title), standings_wording.progress(league), rows
        )
        return Upload("podium.png", picture, PODIUM_ALT_TEXT)

    buttons = [button(NEXT_SEASON, tap("next", league), GREEN), button(labels.EXPORT, tap("export", league))]
    uploads = await if_drawn(painter.run(draw)) if rows else []
    return Post(
        lines(markup.mentions(pings), standings_wording.podium(league, placings)),
        uploads,
        [buttons],
        pings=pings,
    )
