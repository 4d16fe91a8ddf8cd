"""Random tournaments, with results that follow the ratings."""

from functools import partial
from random import Random
from typing import NamedTuple

from touchmove.core.language.messages import tr, trn
from touchmove.core.model.errors import NoAnswer, Refused
from touchmove.core.model.event import Colour, Event
from touchmove.core.model.progress import Progress
from touchmove.core.model.records import MOST_PLAYERS, NOBODY, Game, Player, PlayerKey, Scoring, Tournament
from touchmove.core.model.results import Outcome, Result, is_played
from touchmove.core.pairing.round_limits import fewest_rounds, most_rounds
from touchmove.core.players.keys import new_key
from touchmove.core.players.rosters import roster
from touchmove.core.scoring.rating_tables import expected_score
from touchmove.core.scoring.team_matches import board_colours, forfeited, with_line_up
from touchmove.core.simulation.playing_out import with_round_finished
from touchmove.core.systems.registry import system_for, system_of
from touchmove.core.systems.system import Action

# not translated: parts of invented names
_SYLLABLES = "ba be da do fa fi ga ka ko la le li lu ma me mi na no pa ra re ri sa se ta ti to va ve za".split()
_ATTEMPTS = 20


class Chances(NamedTuple):
    """In percent, of a game or of a player's round."""

    forfeit: float = 2
    bye: float = 2
    withdrawal: float = 0.5
    bye_kinds: tuple[float, float, float] = 6, 3, 1  # the shares of half-point, zero-point and full-point byes
    odd_result: float = 0  # ½-0, 0-½, 0-0, or a game that is not rated


class Ratings(NamedTuple):
    span: tuple[int, int] | None = None  # evenly within it; None: as in an open
    unrated: float = 0  # percent


USUAL_CHANCES, USUAL_RATINGS = Chances(), Ratings()
_ODD_RESULTS = Result.HALF_ZERO, Result.ZERO_HALF, Result.ZERO_ZERO
_UNRATED_STRENGTH = 1400


def simulate(
    event: Event,
    players: int,
    seed: int,
    chances: Chances = USUAL_CHANCES,
    scoring: Scoring = Scoring(),
    progress: Progress | None = None,
    ratings: Ratings = USUAL_RATINGS,
) -> Tournament:
    """The same arguments give the same tournament. A Swiss that runs out of legal pairings is played again."""
    _insist_on_sense(event, players, chances, ratings)
    if system_of(Tournament(event)).is_open_ended:
        event = event._replace(round_count=fewest_rounds(players))
    random = Random(seed)
    for attempt in range(_ATTEMPTS):
        event = event._replace(first_colour=random.choice(list(Colour)))
        boards = event.boards
        field = random_teams(players, boards, random, ratings) if boards else random_field(players, random, ratings)
        start = Tournament(event, scoring).with_players(field)
        if played := _played(start, random, chances if attempt < _ATTEMPTS // 2 else Chances(0, 0, 0), progress):
            return played
    raise NoAnswer(
        tr(
            "no legal pairing was found for {players} players over {rounds} rounds",
            players=players,
            rounds=event.round_count,
        )
    )


def _insist_on_sense(event: Event, players: int, chances: Chances, ratings: Ratings) -> None:
    percentages = chances.forfeit, chances.bye, chances.withdrawal, chances.odd_result, ratings.unrated
    if not all(0 <= chance <= 100 for chance in (*percentages, *chances.bye_kinds)):
        raise Refused(tr("a percentage must be from 0 to 100"))
    if system_for(event).is_typed:
        raise Refused(tr("a crosstable that is typed in is never paired"))
    if not any(chances.bye_kinds):
        raise Refused(tr("give at least one kind of bye a share"))
    if ratings.span and not 100 <= ratings.span[0] <= ratings.span[1] <= 3500:
        raise Refused(tr("the ratings must run from the lower to the higher, within 100 to 3500"))
    if not 2 <= players <= MOST_PLAYERS:
        raise Refused(tr("the number of players must be from 2 to {most}", most=MOST_PLAYERS))
    if event.boards and players * (event.boards + 2) > MOST_PLAYERS:
        raise Refused(tr("there are more players than the limit of {limit}", limit=MOST_PLAYERS))
    if (event.round_count or 0) > (most := most_rounds(players)):
        raise Refused(
            trn(
                "{players} players can play {count} round at most",
                "{players} players can play {count} rounds at most",
                most,
                players=players,
            )
        )


def _random_rating(random: Random, ratings: Ratings) -> int:
    """0 is unrated."""
    if ratings.unrated and 100 * random.random() < ratings.unrated:
        return 0
    return random.randint(*ratings.span) if ratings.span else min(2800, max(1400, round(random.gauss(1950, 260))))


def random_field(size: int, random: Random, ratings: Ratings = USUAL_RATINGS) -> dict[PlayerKey, Player]:
    field: dict[PlayerKey, Player] = {}
    for rating in sorted((_random_rating(random, ratings) for _ in range(size)), reverse=True):
        surname, given = ("".join(random.choices(_SYLLABLES, k=length)).capitalize() for length in (4, 2))
        name = f"{surname}, {given}"
        field[new_key(name, field)] = Player(name, fide_rating=rating or None)
    return field


def random_teams(size: int, boards: int, random: Random, ratings: Ratings = USUAL_RATINGS) -> dict[PlayerKey, Player]:
    """With their members, among them up to two reserves each."""
    sizes = [boards + random.randrange(3) for _ in range(size)]
    players = list(random_field(sum(sizes), random, ratings).items())
    players.sort(key=lambda player: random.gauss(player[1].fide_rating or 0, 150))
    field: dict[PlayerKey, Player] = {}
    for count in sizes:
        name = "".join(random.choices(_SYLLABLES, k=3)).capitalize()
        field[team := new_key(name, field)] = Player(name)
        members = sorted((players.pop() for _ in range(count)), key=lambda player: -(player[1].fide_rating or 0))
        field |= {key: player._replace(team=team, place=place) for place, (key, player) in enumerate(members, 1)}
    return field


def _played(tournament: Tournament, random: Random, chances: Chances, progress: Progress | None) -> Tournament | None:
    while tournament.current < system_of(tournament).round_count:
        number = tournament.current + 1
        if progress:
            progress(number - 1, system_of(tournament).round_count)
        if system_of(tournament).allows(Action.REQUEST_A_BYE):
            tournament = _with_absences(tournament, number, random, chances)
        try:
            proposal = system_of(tournament).propose(may_bend=False)
        except NoAnswer:
            return None
        if proposal.blocked:
            return None
        finished = partial(_finished, proposal.paired, random=random, chances=chances)
        tournament = with_round_finished(proposal.paired, number, finished)
    return tournament


def _with_absences(tournament: Tournament, round: int, random: Random, chances: Chances) -> Tournament:
    changed = {}
    for key, player in tournament.players.items():
        draw = 100 * random.random()
        if player.withdrawn_from:
            continue
        if draw < chances.bye:
            bye = random.choices([Outcome.HALF_BYE, Outcome.ZERO_BYE, Outcome.FULL_BYE], chances.bye_kinds)[0]
            changed[key] = player._replace(byes=(*player.byes, (round, bye)))
        elif round > 1 and draw < chances.bye + chances.withdrawal:
            changed[key] = player._replace(withdrawn_from=round)
    return tournament.with_players(changed)


def _finished(tournament: Tournament, game: Game, random: Random, chances: Chances) -> Game:
    """A team match is forfeited, and a board left empty, half as often as a game is forfeited."""
    if not game.boards:
        game = game._replace(result=_result(tournament, game, random, chances))
        if chances.odd_result and is_played(game.result) and 100 * random.random() < chances.odd_result:
            return random.choice([game._replace(unrated=True), *(game._replace(result=odd) for odd in _ODD_RESULTS)])
        return game
    colours, count = board_colours(tournament.event), len(game.boards)
    if 200 * random.random() < chances.forfeit:
        return forfeited(game, _forfeit(random), colours)
    short = random.choice(game.players) if count > 1 and 200 * random.random() < chances.forfeit * count else ""
    for team in game.players:
        members = roster(tournament, team)
        seats = sorted(random.sample(members, count), key=members.index)
        if team == short:
            seats[random.randrange(count)] = NOBODY
        game = with_line_up(game, team, tuple(seats), colours)
    boards = (_finished(tournament, board, random, chances) if all(board.players) else board for board in game.boards)
    return game._replace(boards=tuple(boards))


def _forfeit(random: Random) -> Result:
    return random.choices([Result.WHITE_BY_FORFEIT, Result.BLACK_BY_FORFEIT, Result.DOUBLE_FORFEIT], [4, 4, 1])[0]


def _result(tournament: Tournament, game: Game, random: Random, chances: Chances) -> Result:
    if 100 * random.random() < chances.forfeit:
        return _forfeit(random)
    white, black = (tournament.player(key).fide_rating or _UNRATED_STRENGTH for key in game.players)
    expected = expected_score(white - black)
    draw = 0.6 * min(expected, 100 - expected)
    weights = [expected - draw / 2, draw, 100 - expected - draw / 2]
    return random.choices([Result.WHITE_WINS, Result.DRAW, Result.BLACK_WINS], weights)[0]
