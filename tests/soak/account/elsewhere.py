"""Nothing of a game that is played from elsewhere shows to others in the channel where its player is."""

from tests.soak.account import wording
from tests.soak.account.facts import Fault


def leaks(deeds, letters, stakes):
    """A channel may meanwhile get the posts of its own games and leagues, and a DM its owner's pings."""
    homes = {each.channel for each in (*stakes.games.values(), *stakes.leagues.values())}
    for deed in (deed for deed in deeds if deed.sent_from):
        is_only_deed = all(other.sent_from for other in deeds if other.user == deed.user)
        for letter in (each for each in letters if each.channel == deed.sent_from and not each.viewer):
            board = stakes.games.get(wording.board_of(letter.controls))
            if letter.answers == deed.user and is_only_deed:
                yield Fault("play from elsewhere", "answered in public", deed.user, deed.game)
            elif (board and board.channel != letter.channel) or not (
                letter.is_direct or letter.channel in homes
            ):
                yield Fault("play from elsewhere", "posted where the player is", deed.user, deed.game)
