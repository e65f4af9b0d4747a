"""The news that nobody plays also tells the last player of their stand-in, unless it never reaches them."""

import pytest

from bot.model import DAY
from bot.model.notices import NobodyPlays, StandInCalled, Told
from bot.tables.absences import skips_and_stand_ins
from tests.bot.tables.club import ANA, BEN, MOD


@pytest.mark.parametrize(("hours_until_back", "told"), [(1, StandInCalled), (30, NobodyPlays)])
async def test_the_last_player_hears_once_whether_or_not_a_rival_is_back_first(club, hours_until_back, told):
    await club.begin_mexica(rated=False)
    await club.do(BEN, skips_and_stand_ins.stand_in_for_caller, "normal")
    await club.services.preferences.save(ANA.user, {"notify": "dm", "away_until": club.now + DAY / 2})
    await club.do(MOD, skips_and_stand_ins.call_computer, "normal", "1")
    await club.wait(hours=hours_until_back)
    await club.do(BEN, skips_and_stand_ins.reclaim)
    await club.wait(hours=14)
    hers = [each for each in club.direct if isinstance(each, Told) and each.user == ANA.user]
    assert [type(each.news) for each in hers] == [told]
