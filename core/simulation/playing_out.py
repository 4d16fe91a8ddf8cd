"""Playing the rest of an event once, under its own rules."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import NamedTuple

from touchmove.core.language.messages import tr
from touchmove.core.model.errors import NoAnswer, Refused
from touchmove.core.model.event import Colour
from touchmove.core.model.points import Points
from touchmove.core.model.records import Game, PlayerKey, Tournament
from touchmove.core.model.results import UNFINISHED, Outcome, Result
from touchmove.core.players.numbering import numbered
from touchmove.core.scoring.matches import running_scores
from touchmove.core.scoring.team_matches import board_colours, lined_up, summed_up, with_matches_summed_up
from touchmove.core.simulation.strength import Strength, chances, strengths
from touchmove.core.standings.norm_records import norm_makers
from touchmove.core.standings.prizes import awards
from touchmove.core.standings.ranks import standings
from touchmove.core.systems.registry import has_setting, system_of
from touchmove.core.systems.system import unfinished_games


class Outlook(NamedTuple):
    """What every run starts from."""

    tournament: Tournament
    strengths: Mapping[PlayerKey, Strength]
    first_round: int  # that is not finished; past the last if none is
    last_round: int


class Finish(NamedTuple):
    """One competitor's, in one run."""

    rank: int
    points: Points
    scores: list[Points]  # after each round that was not finished
    next_opponent: PlayerKey
    last_outcome: Outcome
    has_a_prize: bool
    has_a_norm: bool


def outlook_of(tournament: Tournament) -> Outlook:
    """An event with no last round ends with the next. Whoever has yet to check in comes."""
    if system_of(tournament).is_typed:
        raise Refused(tr("a crosstable that is typed in is never paired"))
    event = tournament.event
    if not tournament.rounds or event.check_in_each_round:
        event = event._replace(check_in=False, check_in_each_round=False)
    if system_of(tournament).is_open_ended:
        event = event._replace(round_count=system_of(tournament).round_count)
    tournament = numbered(tournament.with_event(event))
    if not tournament.rounds:
        system_of(tournament).propose()  # refuses what cannot start
    unfinished = (n for n, round in enumerate(tournament.rounds, 1) if unfinished_games([round]))
    first_round = next(unfinished, len(tournament.rounds) + 1)
    return Outlook(tournament, strengths(tournament), first_round, system_of(tournament).round_count)


def with_round_finished(tournament: Tournament, number: int, finished: Callable[[Game], Game]) -> Tournament:
    """With the play-offs that its results call for."""
    while unfinished_games([round := tournament.round(number)]):
        games = tuple([finished(game) if game.result in UNFINISHED else game for game in round.games])
        tournament = with_matches_summed_up(tournament.with_round(number, round._replace(games=games)))
        tournament = system_of(tournament).with_consequences()
    return tournament


def played_out(outlook: Outlook, random: Random) -> Tournament:
    """A round that has no legal pairing is the one that bends least."""
    tournament = outlook.tournament
    form = {key: random.gauss(*strength) for key, strength in outlook.strengths.items()}
    if not tournament.event.first_colour and has_setting(tournament, "first_colour"):
        tournament = tournament.with_event(tournament.event._replace(first_colour=random.choice(list(Colour))))

    def finished(number: int, game: Game) -> Game:
        if tournament.has_teams and game.white in tournament.players:
            match = summed_up(
                lined_up(tournament, number, game), board_colours(tournament.event), tournament.game_scoring
            )
            boards = (finished(number, each) if each.result in UNFINISHED else each for each in match.boards)
            return match._replace(boards=tuple(boards))
        win, draw, _ = chances(form[game.white], form[game.black])
        luck = random.random()
        result = Result.WHITE_WINS if luck < win else Result.DRAW if luck < win + draw else Result.BLACK_WINS
        return Game(game.board, game.white, game.black, result, *game[4:])

    for number in range(1, outlook.last_round + 1):
        if number > tournament.current:
            try:
                tournament = system_of(tournament).propose().paired
            except NoAnswer:  # nobody is left to pair
                break
        if number >= outlook.first_round:
            tournament = with_round_finished(tournament, number, partial(finished, number))
    return tournament


def finishes(outlook: Outlook, seed: int, run: int) -> dict[PlayerKey, Finish]:
    """In the order of the table. The same numbers give the same run."""
    tournament = played_out(outlook, Random(f"{seed} {run}"))
    table = standings(tournament)
    matches = table.ranking.field.matches if table.ranking else system_of(tournament).history(table.round)
    scores, now = running_scores(matches, tournament.adjustments), system_of(outlook.tournament).round_in_play
    prizes = {key for award in awards(tournament, table) for key in award.level or [award.player]}
    norms = norm_makers(tournament)
    return {
        key: Finish(
            rank,
            table.points[key],
            scores[key][outlook.first_round :],
            matches[key][now].opponent if now < table.round else "",
            matches[key][-1].outcome,
            key in prizes,
            key in norms,
        )
        for key, rank in table.ranks.items()
    }
