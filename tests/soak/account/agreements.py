"""What each person has agreed to, as it was shown to them."""

from collections import defaultdict

from tests.soak.account import wording
from tests.soak.account.facts import Deed
from tests.soak.account.losses import is_rewound, kept, taken_back


class Agreements:
    def __init__(self):
        #: For each version of a message, the games as they stood when it arrived.
        self._pictured = {}
        #: By game, the terms that its lobby shows.
        self._terms = {}
        #: By (wish, game, user), all that they have said yes to.
        self._yes = defaultdict(list)

    def take_in(self, deeds, letters, before, after):
        """Whoever opens a lobby or changes its terms agrees to those that it then shows."""
        for deed in deeds:
            self._hear(deed, before)
        for letter in letters:
            if letter.controls:
                self._pictured[_version(letter)] = after
            if not letter.viewer and not letter.is_direct and (terms := wording.terms(letter.text)):
                self._terms[letter.game] = terms
        for deed in deeds:
            for game in [*(after.keys() - before.keys()), *[deed.game] * (deed.wish == "new terms")]:
                self._hear(Deed(deed.user, game, "terms"), after)

    def _hear(self, deed, games):
        """A command is about the games as they stand, and a tap about what its message showed."""
        games = self._pictured.get(_version(deed.shown), games) if deed.shown else games
        if deed.wish == "league":
            self._yes["league", None, deed.user].append(_results_in(games))
        if not (game := games.get(deed.game)):
            return
        said = self._yes[deed.wish, game.id, deed.user]
        if deed.wish == "rewind" and deed.shown:
            if turns := wording.turns_to_go(deed.label, deed.shown.text):
                said.append((turns[0], [move for move in game.moves if move.turn <= turns[-1]]))
        elif deed.wish == "rewind":
            said.append((deed.turn or _own_last_turn(game, deed.user), game.moves))
        elif deed.wish == "abandon":
            said.append(_progress(game))
        elif deed.wish == "terms":
            shown = (deed.shown and wording.terms(deed.shown.text)) or self._terms.get(game.id)
            # Where the lobby could not be posted, whoever joins takes the terms unseen.
            said.append(shown or (game.pace, game.overdue, game.hints, game.allows_holidays, True))

    def follow(self, deeds, before, after):
        """A yes to a rewind is good for one. In a race, a command may have met its game after the others."""
        for old in before.values():
            for user in old.players * is_rewound(old, after[old.id]):
                self._yes.pop(("rewind", old.id, user), None)
        for deed in deeds * (len(deeds) > 1):
            self._hear(deed, after)

    def why_not_rewind(self, old, new, user):
        """Empty if they agreed to lose these very moves, apart from any that they made themselves since."""
        lost, said = taken_back(old, new), self._yes["rewind", old.id, user]
        logs_shown = [moves for turn, moves in said if turn <= lost[0].turn]
        for moves in logs_shown:
            unseen = old.moves[max(kept(moves, old.moves), len(old.moves) - len(lost)) :]
            if all(move.user == user or move.by in ("chance", "table") for move in unseen):
                return ""
        if logs_shown:
            return "agreed before more was played"
        return "agreed to a later turn" if said else "never agreed"

    def why_not_abandon(self, game, user):
        return _why_not(self._yes["abandon", game.id, user], _progress(game), "agreed before more was played")

    def why_not_end_league(self, games, user):
        return _why_not(self._yes["league", None, user], _results_in(games), "agreed before a result came in")

    def why_not_start(self, game, user):
        """A game that turns out unrated costs nobody anything."""
        said = [
            shown[:-1] if shown[-1] >= game.is_rated else None for shown in self._yes["terms", game.id, user]
        ]
        terms = game.pace, game.overdue, game.hints, game.allows_holidays
        return _why_not(said, terms, "agreed to other terms")


def _why_not(said, needed, complaint):
    return "" if needed in said else complaint if said else "never agreed"


def _version(letter):
    return letter.message, letter.text, str(letter.controls)


def _progress(game):
    """A yes to abandoning holds until a turn ends, and a yes to voiding until the game does."""
    return game.status if game.league else game.turn


def _results_in(games):
    return {game.id for game in games.values() if game.league and game.status == "finished"}


def _own_last_turn(game, user):
    finished = [move for move in game.moves if move.turn < game.turn]
    own = [move.turn for move in finished if move.user == user and move.by in ("person", "import")]
    return max(own, default=1)
