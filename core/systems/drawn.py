"""What the systems share whose field and pairings are drawn once, at round 1."""

from abc import abstractmethod

from touchmove.core.language.messages import mark
from touchmove.core.model.progress import Progress
from touchmove.core.model.records import Game, PlayerKey, Round, Tournament
from touchmove.core.players.attendance import to_pair
from touchmove.core.players.numbering import numbered, numbers
from touchmove.core.systems.system import Action, Proposal, Reported, System


class DrawnSystem(System):
    refuses = {
        Action.REQUEST_A_BYE: mark("requested byes exist only in a Swiss"),
        Action.SCORE_MISSED_ROUNDS: mark("requested byes exist only in a Swiss"),
        Action.KEEP_APART: mark("only a Swiss can keep players apart"),
        Action.SET_THE_BYE: mark("only a Swiss has a bye that is worth points"),
        Action.SET_THE_ROUNDS: mark("the number of rounds follows from the field, in a round robin or knockout"),
        Action.PAIR_BY_HAND: mark("the draw fixes these pairings"),
    }
    refuses_once_paired = {
        Action.MOVE_THE_BOARDS: mark("the boards are fixed with the draw"),
        Action.CHECK_IN: mark("the field is closed: check-in counts until round 1 of a round robin or knockout"),
        Action.RENUMBER: mark("the numbers made the draw, and are fixed once round 1 is paired"),
        Action.NUMBER_BY_LOT: mark("the numbers made the draw, and are fixed once round 1 is paired"),
    }
    gives_walkovers = True
    unconfirmed_reminder = mark("Not checked in, so left out of the event: {names}.")

    def _propose(self, number: int, progress: Progress | None, may_bend: bool) -> Proposal:
        entered = self.tournament if self.tournament.rounds else self._with_field_closed()
        return Proposal(self.tournament, type(self)(entered)._with_round_opened(number))

    @abstractmethod
    def _with_round_opened(self, number: int) -> Tournament: ...

    def _with_field_closed(self) -> Tournament:
        """Whoever is not there for round 1 is out, and numbered last."""
        self._insist_on_players(1)
        tournament = self.tournament
        field = to_pair(tournament, 1)
        out = sorted(tournament.players.keys() - set(field), key=numbers(tournament).__getitem__)
        withdrawn = tournament.with_players({key: tournament.players[key]._replace(withdrawn_from=1) for key in out})
        return numbered(withdrawn, field + out)

    def rounds_to_report(self, count: int) -> tuple[Round, ...]:
        """A report takes a round for each regular game of a match, and shows the odd one out as absent."""
        flat = []
        for round in self.tournament.rounds[:count]:
            legs: list[list[Game]] = [[] for _ in range(self.games_a_match)]
            seen: set[PlayerKey] = set()
            for game in round.games:
                if not game.playoff:
                    legs[1 if game.white in seen else 0].append(game)
                    seen.update(game.players)
            flat += [Round(tuple(games)) for games in legs]
        while flat and not flat[-1].games:  # a stage that was decided without play
            flat.pop()
        return tuple(flat)

    def carried_on(self, reported: Reported, notes: list[str]) -> Tournament:
        tournament = self.tournament.with_event(self.tournament.event._replace(round_count=None, baku=False))
        return tournament._replace(rounds=self._rounds_from_report(reported, notes))

    @abstractmethod
    def _rounds_from_report(self, reported: Reported, notes: list[str]) -> tuple[Round, ...]: ...
