"""Short ways to build team events. Team n has the key tn and is the n-th by rating; its members are tn-1, tn-2…"""

from functools import partial

from tests.desk_actions import random_edit
from tests.helpers import do, pair
from touchmove.core.edits import attendance, entries, line_ups, results, rosters, team_results
from touchmove.core.edits.change import Change
from touchmove.core.edits.event import read_scoring, set_scoring
from touchmove.core.model.boards import MatchBoard, read_board
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Colour, ColourRule, Event, Playoff, TeamScore
from touchmove.core.model.records import MATCH_POINTS, NOBODY, Player, Tournament
from touchmove.core.model.results import Result, mirrored, read_result
from touchmove.core.players.rosters import roster
from touchmove.core.scoring.team_matches import board_colours, teams_on
from touchmove.core.systems.registry import TEAM_FORMATS

SIGNS = {"1": "1-0", "=": "1/2", "0": "0-1", "+": "1F-0F", "-": "0F-1F", "x": "0F-0F", "?": "adjourned"}


def league(size, format="swiss", boards=4, reserves=1, **settings):
    players = {}
    for n in range(1, size + 1):
        players[f"t{n}"] = Player(f"Team {n:02}")
        for place in range(1, boards + reserves + 1):
            rating = 2500 - 3 * n - 50 * place
            players[f"t{n}-{place}"] = Player(f"Member {n:02}.{place}", rating=rating, team=f"t{n}", place=place)
    event = Event("Test", format, boards=boards, **{"first_colour": Colour.WHITE} | settings)
    return Tournament(event, MATCH_POINTS).with_players(players)


def sheet(tournament, match, signs, round=None):
    """A sign for each board, from the side of the White team. A space passes one."""
    round = round or tournament.current
    for sign, (board, sides) in zip(signs, teams_on(tournament.game(round, match), board_colours(tournament.event))):
        if sign != " ":
            result = read_result(SIGNS[sign])
            tournament = do(tournament, results.record, round, board.board, mirrored(result) if sides[0] else result)
    return tournament


def sheets(tournament, *signs):
    """For the open matches, from the top."""
    for each in signs:
        tournament = sheet(tournament, tournament.round(tournament.current).open_games[0].board, each)
    return tournament


def record(tournament, board, text, round=None):
    return do(tournament, results.record, round or tournament.current, read_board(board), read_result(text))


def seats(tournament, match, round=None):
    """'1.1-3.1 3.2-_', White first."""
    boards = tournament.game(round or tournament.current, match).boards
    return " ".join("-".join(key[1:].replace("-", ".") or "_" for key in board.players) for board in boards)


def random_league(random):
    format = random.choice(["swiss"] * 3 + list(TEAM_FORMATS))
    rules = {"primary_score": random.choice(list(TeamScore)), "board_colours": random.choice(["", "W", "WB"])}
    if format == "swiss":
        rules |= {"round_count": 5, "colour_rule": random.choice(list(ColourRule))}
    elif format == "knockout":
        rules = {
            "match_games": random.randint(1, 2),
            "playoff": random.choice([Playoff.RAPID, Playoff.ARMAGEDDON]),
            "third_place": True,
        }
        rules["blitz_playoff"] = rules["match_games"] == 2
    start = league(random.randint(5, 8), format, random.randint(2, 3), random.randint(-1, 2), **rules)
    start = start.with_event(start.event._replace(fide_rated=random.random() < 0.2))
    for _ in range(random.choice([0, 1, 1, 2])):
        start = do(pair(start), finish, random.randrange(99))
    return start


def finish(now, salt):
    usual = [Result.WHITE_WINS, Result.DRAW, Result.BLACK_WINS]
    while waiting := now.round(now.current).open_boards:
        board = waiting[0].board
        now = do(now, results.record, now.current, board, usual[(salt + board.match * board.place) % 3])
    return Change(now, "Results")


def random_team_edit(random, tournament):
    """What only teams do, or else anything that is done to players."""
    round = max(1, tournament.current - random.choice([0, 0, 0, 1]))
    board = MatchBoard.of(random.randint(1, 3), random.randint(1, 2))
    side, place, salt = random.randrange(2), random.randint(0, 4), random.randrange(99)
    team, member = random.choice(sorted(tournament.players)), random.choice(sorted(tournament.members))
    score = random.choice([(100, 100), (200, 0), (50, 150), (150, 150), (200, 100)])
    forfeit = random.choice([Result.WHITE_BY_FORFEIT, Result.BLACK_BY_FORFEIT, Result.DOUBLE_FORFEIT])
    newcomer = Player(f"Silva, {salt % 5}", rating=2400 + salt % 5, team=f"Team 0{1 + salt % 5}")

    def seat(now):
        own = now.game(round, board.match).players[side]
        chosen = [NOBODY, *roster(now, own), NOBODY, NOBODY, NOBODY, NOBODY][place]
        return line_ups.seat(now, round, board.match, own, board.place, chosen)

    def rest(now):
        return line_ups.rest(now, round, board.match, now.game(round, board).players[side])

    def enter(now):
        if newcomer.name in [player.name for player in now.members.values()]:
            raise Refused("entered")
        return rosters.add_member(now, newcomer)

    def withdraw_member(now):
        return attendance.withdraw(now, [member])

    edits = [
        *[partial(finish, salt=salt), seat, rest] * 2,
        *[partial(results.record, round=round, board=board, result=random.choice([*Result, None]))] * 4,
        partial(results.swap_colours, round=round, board=random.choice([board, board.match])),
        partial(team_results.state_score, round=round, number=board.match, score=score),
        partial(team_results.forfeit, round=round, number=board.match, result=forfeit),
        partial(team_results.clear, round=round, number=board.match),
        enter,
        withdraw_member,
        partial(rosters.move_in_roster, key=member, place=place),
        partial(rosters.remove_member, key=member),
        partial(rosters.transfer, key=member, team=team),
        partial(entries.correct_players, changes={member: {"rating": 2000 + salt}}, summary="Rating"),
        lambda now: set_scoring(now, read_scoring("3-1-0", now.scoring)),
    ]
    return random.choice(edits) if random.random() < 0.6 else random_edit(random, tournament)
