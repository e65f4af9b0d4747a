"""A call to a turn that has everything to say at once still says all of it."""

from bot.chat.features.deadlines import threats
from bot.chat.features.deadlines.wording import LEAGUE_MOVES_THE_GAME
from bot.chat.features.leagues.pings_and_votes import TAKE_THE_PLACE
from bot.chat.features.turns.wording import LONG_RECAP, PLAN_STILL_WORKS, YOUR_TURN_WITH_LINK
from harness.messages import Worded
from harness.server import text_of
from render.mexica.wording.status import CAN_DISCARD
from render.wording.help_pages import LEARN_TEACHES
from render.wording.text_view import YOU_HAVE
from tests.bot.chat.fair_play.tables import with_button
from tests.bot.chat.leagues.seasons import begin, running


async def test_a_dm_that_is_too_long_keeps_its_warnings_and_moves_its_tips_into_a_panel(server):
    await begin(server)
    thread = (await running(server))[0]
    for _ in range(2):
        await server.pass_turn(thread)
    first = await server.mover(thread)
    await server.play(first, "temple 1; temple 2; temple 3; end", thread)
    rival = await server.mover(thread)
    for member in (rival, first, rival, first):
        await server.play(member, "save; end", thread)

    # The newcomer's call waits for the end of their quiet hours, and meanwhile gains a part with each step.
    newcomer = server.member("_" * 32)
    await server.slash(server.mod, "league replace", member=first, newcomer=newcomer)
    await server.slash(newcomer, "settings", view="text", notify="dm", reminder=0, quiet="00:00-03:00")
    await server.tap(newcomer, TAKE_THE_PLACE, with_button(server, TAKE_THE_PLACE))
    await server.play(rival, "teleport d8; save; end", thread)
    await server.slash(newcomer, "plan", thread, actions="canal d2")
    server.refuse(thread)
    await server.slash(server.mod, "game computer", thread, player=rival.name)
    await server.wait(hours=4)

    call = next(post for post in newcomer.user.dm_channel.history() if YOUR_TURN_WITH_LINK in text_of(post))
    warnings = threats.DEADLINE, threats.WAIT_WOULD_END_LEAGUE_GAME, CAN_DISCARD, LEAGUE_MOVES_THE_GAME
    for part in (YOUR_TURN_WITH_LINK, YOU_HAVE, LONG_RECAP, *warnings):
        assert part in Worded(call.content), part
    (panel,) = call.embeds
    for tip in (PLAN_STILL_WORKS, LEARN_TEACHES):
        assert tip in Worded(panel.description), tip
