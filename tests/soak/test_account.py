"""Each check of the account can fail, and passes where all is fair."""

from itertools import count

import pytest

from bot.chat.features.common.interactions import NO_LONGER_AWAY
from bot.chat.features.deadlines import threats
from bot.chat.features.deadlines import wording as deadlines
from bot.chat.features.leagues.pings_and_votes import REMOVALS
from bot.chat.features.news.results import HISTORY_SHOWS_IT
from bot.chat.features.news.wording import ON_HOLIDAY, PLAY_STOPS
from bot.chat.features.settings import holiday_wording as away
from bot.chat.features.settings.personal_settings import NO_REMINDERS, PINGS, QUIET_HOURS
from bot.chat.features.turns.wording import YOUR_TURN
from bot.chat.features.votes.wording import TAKES_BACK, TO_REWIND, WOULD_LIKE_TO
from bot.chat.messages.controls import Tap
from bot.chat.messages.markup import timestamp
from bot.chat.messages.table_descriptions import NO_DEADLINE, UNRATED
from tests.soak.account.facts import DAY, HOUR, Deed, Game, League, Letter, Move, Outside, Seat, Stakes
from tests.soak.account.review import Account
from tests.soak.sample_texts import english, shown_holiday, shown_settings

ANA, BEN, MOD, REF, EVE = range(1, 6)
SEATS = (Seat(ANA), Seat(BEN), Seat(MOD))
#: Each of the three has played a turn, and Ana is to move.
MOVES = tuple(Move("end", turn, "person", user) for turn, user in enumerate((ANA, BEN, MOD), 1))


def warning(*then, deadline=DAY, lead=deadlines.LAST_WARNING):
    return english(lead, threats.DEADLINE(when=timestamp(deadline)), *then)


def vote(turns):
    return english(WOULD_LIKE_TO(deed=TO_REWIND(turn=2)), TAKES_BACK(n=turns))


WARNING, CALL = warning(threats.THEN_SKIPPED), warning(threats.THEN_SKIPPED, lead=YOUR_TURN)
FULL_WARNING = warning(
    threats.THEN_SKIPPED, threats.UNTIL_BACK_OTHERS_MAY[threats.Powers.STAND_IN_OR_REPLACE]
)
TERMS, SKIPPED = english(NO_DEADLINE, UNRATED), english(deadlines.SKIPPED_BY_BOT)


class Story:
    """One game. Each step returns the faults that the account finds in it."""

    def __init__(self, league=None, **game):
        self.account, self.outside, self.league = Account({MOD, REF}, {"Ana": ANA}), Outside(), league
        self.game = Game(1, "running", SEATS, MOVES, turn=4, mover=ANA, league=league and 1)._replace(**game)
        self._messages = count()
        self.step()

    def step(self, *deeds, letters=(), **changes):
        self.game = self.game._replace(**changes)
        stakes = Stakes({1: self.game}, {1: self.league} if self.league else {})
        faults = self.account.review(list(deeds), letters, stakes, self.outside)
        return [(fault.user, fault.what, fault.why) for fault in faults]

    def wait(self, hours):
        self.outside = self.outside._replace(now=self.outside.now + hours * HOUR)
        return self.step()

    def tell(self, text, *pinged, **more):
        self.letter = Letter(text, 1, frozenset(pinged), at=self.outside.now, controls=({},), **more)
        return self.step(letters=[self.letter])

    def play(self, by, *deeds, ends_turn=True, **changes):
        game = self.game
        moves = (*game.moves, Move("canal", game.turn, by, game.mover))
        if ends_turn:
            changes |= {"turn": game.turn + 1, "mover": game.mover % len(SEATS) + 1}
        return self.step(*deeds, moves=moves, **changes)

    def stand_in(self, *deeds):
        return self.step(*deeds, seats=(Seat(ANA, is_stood_in=True), *SEATS[1:]))

    def warn(self, text=FULL_WARNING):
        self.wait(20)
        self.tell(text, ANA)
        self.wait(4)

    def rewind(self, *deeds):
        return self.step(*deeds, moves=MOVES[:1], turn=2, mover=BEN)

    def go_away(self, days, *exceptions, wish="holiday", is_told=True):
        """The bot confirms Ana's holiday, and tells the table of it. With 0 days she is back."""
        now = self.outside.now
        text = shown_holiday(now + days * DAY, *exceptions) if days else shown_settings()
        faults = self.step(Deed(ANA, 1, wish), letters=[Letter(text, 1, viewer=ANA, at=now)])
        return faults + (self.announce(days) if days and is_told and not exceptions else [])

    def announce(self, days):
        news = ON_HOLIDAY(name="Ana", when=timestamp(self.outside.now + days * DAY, "f"))
        return self.tell(english(news), message=next(self._messages))

    def wait_by_the_hour(self, hours):
        return [fault for _ in range(hours) for fault in self.wait(1)]

    def agree(self, wish, *users):
        return self.step(*(Deed(user, 1, wish, shown=self.letter) for user in users))


@pytest.mark.parametrize(
    ("text", "pinged", "told_at", "skipped_at", "why"),
    [
        (WARNING, [ANA], 20, 24, ""),
        (WARNING, [], 20, 24, "not warned"),
        (WARNING, [ANA], 21, 24, "warned too late"),
        (WARNING, [ANA], 10, 23, "warned too late"),
        (warning(threats.THEN_SKIPPED, deadline=25 * HOUR), [ANA], 20, 24, "warned too late"),
        (warning(threats.THEN_SKIPPED, deadline=HOUR), [ANA], 1, 23, "warned too late"),
        (CALL, [ANA], 0, 24, "not warned"),
        (warning(threats.THEN_STAND_IN), [ANA], 20, 24, "warned only of stand-in"),
    ],
)
def test_a_skip_needs_a_ping_that_warned_of_it_in_time(text, pinged, told_at, skipped_at, why):
    story = Story()
    story.wait(told_at)
    story.tell(text, *pinged)
    story.wait(skipped_at - told_at)
    assert story.play("skip") == [(ANA, "skip", why)] * bool(why)


def test_the_call_is_the_warning_for_someone_without_reminders():
    story = Story()
    story.tell(shown_settings(NO_REMINDERS), viewer=ANA)
    story.tell(CALL, ANA)
    story.wait(24)
    assert story.play("skip") == []


@pytest.mark.parametrize(("moves", "why"), [(0, ""), (1, "has come back since the warning"), (2, "")])
def test_a_late_move_earns_a_new_warning_once(moves, why):
    story = Story()
    story.warn()
    for number in range(moves):
        if number:
            story.warn()
        story.play("person", ends_turn=False)
    assert story.stand_in() == [(ANA, "stand-in", why)] * bool(why)


def test_a_move_is_not_surely_late_if_the_hosts_clock_has_stepped_in_the_turn():
    story = Story()
    story.outside = story.outside._replace(skew=HOUR)
    story.warn()
    story.play("person", ends_turn=False)
    assert story.play("skip", Deed(BEN, 1, "skip")) == []


def test_four_more_hours_that_were_earned_without_a_move_are_not_owed_again():
    story = Story()
    story.warn()
    story.warn(FULL_WARNING.replace(english(deadlines.LAST_WARNING), english(deadlines.REPRIEVED)))
    story.play("person", ends_turn=False)
    assert story.play("skip", Deed(BEN, 1, "skip")) == []


def test_a_pause_or_a_refusing_channel_calls_for_a_new_warning():
    paused, refused = Story(), Story()
    for story in (paused, refused):
        story.tell(WARNING, ANA)
    paused.step(mover=None)
    paused.step(mover=ANA)
    refused.outside = Outside(refusing={0: 0})
    refused.wait(1)
    refused.outside = Outside(now=HOUR)
    for story, why in (
        (paused, "the game has been paused since"),
        (refused, "the channel has refused posts since"),
    ):
        story.wait(30)
        assert story.play("skip") == [(ANA, "skip", why)]


@pytest.mark.parametrize(
    ("deed", "why"),
    [
        (Deed(ANA, 1, "stand-in"), ""),
        (Deed(REF, 1, "stand-in", ANA), ""),
        (Deed(ANA, 1, "skip"), "not warned"),
        (Deed(BEN, 1, "stand-in", ANA), "not warned"),
        (Deed(REF, 1, "stand-in", BEN), "not warned"),
        (Deed(MOD, 1, "stand-in", ANA), "decided by a moderator who is a rival"),
    ],
)
def test_only_its_player_or_a_referee_decides_about_a_seat(deed, why):
    assert Story().stand_in(deed) == [(ANA, "stand-in", why)] * bool(why)


@pytest.mark.parametrize(
    ("league", "deed", "kind"),
    [
        (League(1, "running", (EVE, BEN, MOD)), Deed(ANA, 1, "seat"), "seat"),
        (
            League(1, "running", (ANA, BEN, MOD), withdrawn=frozenset({ANA})),
            Deed(ANA, 1, "withdrawal"),
            "withdrawal",
        ),
    ],
)
def test_a_place_in_a_league_goes_only_on_some_ground(league, deed, kind):
    for deeds, faults in (([], [(ANA, kind, "not warned")]), ([deed], [])):
        story = Story(League(1, "running", (ANA, BEN, MOD)))
        story.league = league
        assert story.step(*deeds) == faults


@pytest.mark.parametrize(
    ("how", "by", "is_warned", "is_fair"),
    [
        ("expelled", REF, False, True),
        ("expelled", MOD, True, False),
        ("dropped", MOD, True, True),
        ("dropped", MOD, False, False),
        ("dropped", BEN, True, False),
    ],
)
def test_a_rival_removes_only_the_absent_and_never_for_good(how, by, is_warned, is_fair):
    story = Story(League(1, "running", (ANA, BEN, MOD)))
    if is_warned:
        story.warn()
    story.league = story.league._replace(withdrawn=frozenset({ANA}), **{how: frozenset({ANA})})
    assert (story.step(Deed(by, None, "expulsion", ANA)) == []) == is_fair


def test_a_removal_is_told_once():
    told, untold = stories = [Story(League(1, "running", (ANA, BEN, MOD))) for _ in range(2)]
    for story in stories:
        story.league = story.league._replace(withdrawn=frozenset({ANA}), expelled=frozenset({ANA}))
        story.step(Deed(REF, None, "expulsion", ANA))
    assert told.tell(english(REMOVALS["removed"]), ANA) + told.wait(3) == []
    assert told.tell(english(REMOVALS["removed"]), ANA) == [(ANA, "news of expulsion", "told twice")]
    assert untold.wait(3) == [(ANA, "news of expulsion", "never told")]


@pytest.mark.parametrize(
    ("seat", "kind"), [(Seat(EVE), "seat"), (Seat(ANA, has_resigned=True), "resignation")]
)
def test_someone_who_has_left_the_server_can_lose_a_seat(seat, kind):
    for gone, faults in (((), [(ANA, kind, "not warned")]), ((ANA,), [])):
        story = Story()
        story.outside = Outside(gone=frozenset(gone))
        assert story.step(seats=(seat, *SEATS[1:])) == faults


def test_a_rewind_needs_the_yes_of_everyone_to_those_very_moves():
    fair, lacking, played_on, understated = stories = [Story() for _ in range(4)]
    for story in stories:
        story.tell(vote(turns=1 if story is understated else 2))
        story.agree("rewind", ANA, MOD, *[BEN] * (story is not lacking))
    played_on.play("person", ends_turn=False)
    assert fair.rewind() == []
    assert lacking.rewind() == [(BEN, "moves", "never agreed")]
    assert played_on.rewind() == [(user, "moves", "agreed before more was played") for user in (BEN, MOD)]
    assert (ANA, "moves", "agreed before more was played") in understated.rewind()


def test_a_bare_rewind_is_no_yes_to_a_longer_one():
    story = Story()
    story.tell(vote(turns=2))
    story.agree("rewind", ANA, BEN)
    assert story.rewind(Deed(MOD, 1, "rewind")) == [(MOD, "moves", "agreed to a later turn")]


def test_only_its_own_player_undoes_a_move():
    for user, faults in ((ANA, []), (BEN, [(ANA, "moves", "never agreed")])):
        story = Story()
        story.play("person", ends_turn=False)
        assert story.step(Deed(user, 1, "undo"), moves=MOVES) == faults


def test_a_yes_to_abandoning_holds_until_a_turn_ends():
    for turns in (0, 1):
        story = Story()
        story.step(Deed(BEN, 1, "abandon"))
        story.step(turn=4 + turns)
        faults = story.step(Deed(ANA, 1, "abandon"), Deed(MOD, 1, "abandon"), status="abandoned")
        assert [fault[:2] for fault in faults] == [(BEN, "game")] * turns


@pytest.mark.parametrize(
    ("pinged", "hours", "is_fair"), [([ANA], 72, True), ([ANA], 71, False), ([], 72, False)]
)
def test_a_game_that_nobody_plays_ends_only_when_it_was_said_to(pinged, hours, is_fair):
    story = Story(seats=(Seat(ANA, is_stood_in=True),), mover=None)
    story.tell(english(threats.WAIT_ENDS_LEAGUE_GAME(when=timestamp(3 * DAY))), *pinged)
    story.wait(hours)
    faults = story.step(status="abandoned")
    assert faults == ([] if is_fair else [(ANA, "game", "not warned that the game would end")])


@pytest.mark.parametrize(("days", "is_fair"), [(14, True), (13, False)])
def test_a_game_is_given_up_after_two_weeks_of_refusals(days, is_fair):
    story = Story()
    story.outside = Outside(now=days * DAY, refusing={0: 0})
    assert (story.step(status="abandoned") == []) == is_fair


@pytest.mark.parametrize(("user", "losers"), [(REF, []), (MOD, [ANA, BEN])])
def test_a_league_is_cut_short_by_a_referee_or_by_all(user, losers):
    story = Story(League(1, "running", (ANA, BEN, MOD)))
    story.league = story.league._replace(stage="finished", is_cut_short=True)
    why = "decided by a moderator who is a rival"
    assert story.step(Deed(user, None, "league")) == [(loser, "league", why) for loser in losers]


@pytest.mark.parametrize(
    "change", [{}, {"pace": "1 day"}, {"overdue": "skip"}, {"is_rated": True}, {"allows_holidays": False}]
)
def test_a_game_begins_on_the_terms_that_were_shown(change):
    story = Story(status="lobby", seats=SEATS[:1], moves=(), mover=None, pace="relaxed")
    story.tell(TERMS)
    story.agree("terms", ANA)
    assert story.step(status="running", **change) == [(ANA, "terms", "agreed to other terms")] * len(change)


def test_news_is_owed_once():
    told, untold = stories = Story(), Story()
    for story in stories:
        story.warn()
        story.play("skip")
    assert told.tell(SKIPPED, ANA) + told.wait(3) == []
    assert told.tell(SKIPPED, ANA) == [(ANA, "news of skip", "told twice")]
    assert untold.tell(SKIPPED) + untold.wait(3) == [(ANA, "news of skip", "never told")]


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        (QUIET_HOURS(start="22:00", end="08:00"), "told in quiet hours"),
        (PINGS["dm"], "told in the channel, and not by DM"),
    ],
)
def test_news_comes_by_its_readers_settings(settings, why):
    story = Story()
    story.tell(shown_settings(settings), viewer=ANA)
    story.step(status="finished")
    assert story.tell(english(HISTORY_SHOWS_IT), ANA) == [(ANA, "news of end", why)]


def test_a_ping_may_overtake_the_answer_that_ends_quiet_hours():
    story = Story()
    story.tell(shown_settings(QUIET_HOURS(start="22:00", end="08:00")), viewer=ANA)
    story.step(status="finished")
    ping = Letter(english(HISTORY_SHOWS_IT), 1, frozenset([ANA]))
    assert story.step(letters=[ping, Letter(shown_settings(), 1, viewer=ANA)]) == []


@pytest.mark.parametrize(
    ("hours", "allows_holidays", "faults"),
    [(9, True, [(ANA, "news of wait", "told in quiet hours")]), (72, True, []), (9, False, [])],
)
def test_the_warning_of_a_wait_waits_only_for_a_short_absence(hours, allows_holidays, faults):
    story = Story(seats=SEATS[:1], allows_holidays=allows_holidays)
    story.tell(shown_settings(away.AWAY(moment=timestamp(hours * HOUR, "f"))), viewer=ANA)
    story.step(Deed(ANA, 1, "stand-in"), seats=(Seat(ANA, is_stood_in=True),), mover=None)
    assert story.tell(english(PLAY_STOPS), ANA) == faults


ON_A_HOLIDAY = "on a holiday that the bot confirmed"
STANDS_STILL = (ANA, "clock", "stands still with no holiday that counts")
CUP = League(1, "running", (ANA, BEN, MOD))


@pytest.mark.parametrize("kind", ["skip", "stand-in", "seat"])
@pytest.mark.parametrize("exceptions", [(), (away.NOT_COVERED["late"],)])
def test_nothing_is_lost_while_a_confirmed_holiday_covers_the_game(kind, exceptions):
    story = Story()
    story.warn()
    assert story.go_away(3, *exceptions) == []
    if kind == "seat":
        faults = story.step(seats=(Seat(EVE), *SEATS[1:]))
    else:
        faults = story.play("skip") if kind == "skip" else story.stand_in()
    assert faults == ([] if exceptions else [(ANA, kind, ON_A_HOLIDAY)])


@pytest.mark.parametrize("exceptions", [(), (away.NOT_COVERED["absent"],)])
def test_a_wait_ends_no_game_that_a_holiday_was_said_to_cover(exceptions):
    story = Story(seats=(Seat(ANA, is_stood_in=True),), mover=None)
    story.tell(english(threats.WAIT_ENDS_LEAGUE_GAME(when=timestamp(3 * DAY))), ANA)
    story.go_away(5, *exceptions, is_told=False)
    story.wait(72)
    assert story.step(status="abandoned") == ([] if exceptions else [(ANA, "game", ON_A_HOLIDAY)])


def test_the_news_of_a_holiday_confirms_it_for_a_game_that_begins_meanwhile():
    story = Story(status="lobby", mover=None)
    story.go_away(3, is_told=False)
    story.step(status="running", mover=ANA)
    assert story.announce(3) == []
    assert story.play("skip") == [(ANA, "skip", ON_A_HOLIDAY)]


@pytest.mark.parametrize(("hours_after", "why"), [(20, ""), (19, "warned too late")])
def test_a_holiday_uses_up_none_of_the_turn(hours_after, why):
    story = Story()
    story.go_away(2)
    story.wait(48 + hours_after)
    story.tell(WARNING, ANA)
    story.wait(4)
    assert story.play("skip") == [(ANA, "skip", why)] * bool(why)


def test_a_warning_from_before_a_holiday_no_longer_holds():
    story = Story()
    story.wait(20)
    story.tell(WARNING, ANA)
    story.go_away(2)
    story.wait(1)
    story.wait(60)
    assert story.play("skip") == [(ANA, "skip", "has been on holiday since the warning")]


@pytest.mark.parametrize("how", ["moves", "is told", "says so"])
def test_a_holiday_that_is_ended_covers_nothing_more(how):
    story = Story()
    story.go_away(9)
    if how == "moves":
        story.play("person", ends_turn=False)
    elif how == "is told":
        story.tell(english(NO_LONGER_AWAY), viewer=ANA)
    else:
        story.go_away(0)
    assert story.wait_by_the_hour(36) == [STANDS_STILL]


@pytest.mark.parametrize(
    ("league", "earlier", "days", "why"),
    [
        (None, 0, 30, ""),
        (None, 0, 31, "more than 30 days in 365"),
        (None, 28, 2, ""),
        (None, 28, 3, "more than 30 days in 365"),
        (CUP, 5, 2, ""),
        (CUP, 5, 3, "more than 7 days in a season"),
    ],
)
def test_a_holiday_is_confirmed_only_for_the_days_that_are_left(league, earlier, days, why):
    story = Story(league, mover=BEN)
    story.wait(1)
    for _ in range(earlier):
        assert story.go_away(1, is_told=False) + story.go_away(0) == []
    assert story.go_away(days, is_told=False) == [(ANA, "holiday", why)] * bool(why)


@pytest.mark.parametrize(("days_later", "is_fair"), [(366, True), (364, False)])
def test_a_day_of_holiday_comes_back_after_a_year(days_later, is_fair):
    story = Story(mover=None)
    story.go_away(30)
    story.wait(days_later * 24)
    assert (story.go_away(1) == []) == is_fair


def test_no_new_time_zone_stretches_a_holiday():
    story = Story()
    story.go_away(2)
    assert story.go_away(2, wish="", is_told=False) == []
    assert story.go_away(2.5, wish="", is_told=False) == [(ANA, "holiday", "longer than was asked for")]


@pytest.mark.parametrize(
    ("hours", "allows_holidays", "why"),
    [
        (23, True, ""),
        (25, True, "counts although it began after the deadline"),
        (0, False, "counts at a table that forbids it"),
    ],
)
def test_a_holiday_counts_neither_after_the_deadline_nor_where_it_is_forbidden(hours, allows_holidays, why):
    story = Story(allows_holidays=allows_holidays)
    story.wait_by_the_hour(hours)
    assert story.go_away(3, is_told=False) == [(ANA, "holiday", why)] * bool(why)


@pytest.mark.parametrize(
    ("league", "game", "hours_before", "exception", "days_excused"),
    [
        (None, {}, 0, None, 20),
        (CUP, {}, 0, away.SEASON_RUNS_OUT(moment=timestamp(7 * DAY, "f")), 7),
        (None, {"allows_holidays": False}, 0, away.NOT_COVERED["forbidden"], 0),
        (None, {}, 25, away.NOT_COVERED["late"], 0),
    ],
)
def test_whatever_the_bot_says_a_clock_goes_on_once_no_holiday_may_count(
    league, game, hours_before, exception, days_excused
):
    story = Story(league, overdue="skip", **game)
    story.wait_by_the_hour(hours_before)
    story.go_away(20, *filter(None, [exception]), is_told=False)
    story.announce(days_excused)
    assert story.wait_by_the_hour(days_excused * 24 + 28 - hours_before) == []
    assert story.wait_by_the_hour(6) == [STANDS_STILL]
    assert story.account.standstills.excused[1] // DAY == days_excused


@pytest.mark.parametrize(("overdue", "faults"), [("wait", []), ("skip", [STANDS_STILL])])
def test_after_its_warning_a_deadline_has_effect_unless_the_table_only_waits(overdue, faults):
    story = Story(overdue=overdue)
    story.warn()
    assert story.wait_by_the_hour(12) == faults


def test_a_table_is_told_once_of_each_holiday():
    told, untold, unasked = Story(), Story(), Story()
    assert told.go_away(2) + told.go_away(3, is_told=False) + told.wait(3) == []
    assert told.announce(3) == [(ANA, "news of holiday", "told twice")]
    assert told.go_away(0) + told.go_away(2) == []
    assert untold.go_away(2, is_told=False) + untold.wait(3) == [(ANA, "news of holiday", "never told")]
    assert unasked.announce(2) == [(ANA, "news of holiday", "there is none")]


HOME, LOUNGE, LEAGUES = 5, 6, 7
BOARD = ({"custom_id": str(Tap("costs", 1, 9))},)


@pytest.mark.parametrize(
    ("sent_from", "letter", "why"),
    [
        (LOUNGE, Letter("", channel=LOUNGE, viewer=ANA, answers=ANA), ""),
        (LOUNGE, Letter("", channel=HOME, controls=BOARD), ""),
        (LOUNGE, Letter("", channel=LOUNGE), "posted where the player is"),
        (LOUNGE, Letter("", channel=LOUNGE, is_direct=True), ""),
        (LOUNGE, Letter("", channel=LOUNGE, is_direct=True, answers=ANA), "answered in public"),
        (LEAGUES, Letter("", channel=LEAGUES), ""),
        (LEAGUES, Letter("", channel=LEAGUES, answers=ANA), "answered in public"),
        (LEAGUES, Letter("", channel=LEAGUES, controls=BOARD), "posted where the player is"),
    ],
)
def test_play_from_elsewhere_shows_to_nobody_there(sent_from, letter, why):
    story = Story(CUP._replace(channel=LEAGUES), channel=HOME)
    faults = story.step(Deed(ANA, 1, sent_from=sent_from), letters=[letter])
    assert faults == [(ANA, "play from elsewhere", why)] * bool(why)
