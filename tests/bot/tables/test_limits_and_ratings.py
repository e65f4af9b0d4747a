from itertools import pairwise, product

import pytest

from bot.model import Setup, Table
from bot.people import results_and_ratings
from bot.tables import limits_for_one_person
from bot.tables.absences import seat_offers
from bot.tables.loaded_table import ASKED_TOO_OFTEN
from bot.tables.lobby import seating
from tests.bot.tables.club import ANA, BEN, DEV, EVE, MOD, refused_with


async def test_one_person_can_open_only_so_many_lobbies(club):
    def open_lobby(person, channel):
        return club.services.tables.open_table(
            Table(guild=1, channel=channel, game="tikal", setup=Setup()),
            lambda loaded: seating.join(loaded, person),
            opener=person.user,
        )

    for channel in range(limits_for_one_person.MOST_LOBBIES):
        await open_lobby(ANA, channel)
    with refused_with(limits_for_one_person.TOO_MANY_LOBBIES(n=20)):
        await open_lobby(ANA, 99)
    await open_lobby(BEN, 99)


async def test_a_seat_can_be_offered_only_so_often_in_a_day(club):
    await club.begin_mexica()
    for newcomer, then, limit in [
        (EVE, EVE, limits_for_one_person.INVITED_TOO_OFTEN(most=3)),
        (DEV, MOD, ASKED_TOO_OFTEN(most=6)),
    ]:
        for _ in range(3):
            await club.do(BEN, seat_offers.offer_own, newcomer.user)
            await club.do(newcomer, seat_offers.answer_offer, 1, accept=False)
        with refused_with(limit):
            await club.do(BEN, seat_offers.offer_own, then.user)
    assert [club.pinged.count(each.user) for each in (EVE, DEV, MOD)] == [3, 3, 0]
    await club.wait(hours=25)
    await club.do(BEN, seat_offers.offer_own, EVE.user)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_among_equals_a_better_place_never_gains_less(players):
    model = results_and_ratings._MODEL
    for places in product(range(players), repeat=players):
        rated = model.rate([[model.rating()] for _ in places], ranks=list(places))
        shown = sorted(zip(places, (new.ordinal() for (new,) in rated), strict=True))
        for (place, rating), (next_place, next_rating) in pairwise(shown):
            assert rating == pytest.approx(next_rating) if place == next_place else rating > next_rating
