"""Who sits on which board of a team match."""

from collections.abc import Sequence

from touchmove.core.edits.change import Change
from touchmove.core.edits.results import with_score_checked
from touchmove.core.edits.summary import bilingual
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import tr
from touchmove.core.model.boards import MatchBoard
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import NOBODY, Game, PlayerKey, Tournament
from touchmove.core.players.rosters import LineUp, filled, order_faults, rested, usual_line_up
from touchmove.core.scoring.team_matches import board_colours, entered, line_ups, with_line_up


def match_of(tournament: Tournament, round: int, team: PlayerKey) -> Game:
    """In a knockout, its first that is still open."""
    own = [match for match in tournament.round(round).games if team in match.players]
    if not own:
        raise Refused(tr("{team} has no match in round {round}", team=tournament.name(team), round=round))
    return next((match for match in own if not match.result), own[-1])


def line_up_of(tournament: Tournament, match: Game, team: PlayerKey) -> LineUp:
    if team not in match.players:
        raise Refused(tr("{team} does not play in match {match}", team=tournament.name(team), match=match.board))
    return line_ups(match, board_colours(tournament.event))[match.players.index(team)]


def in_words(tournament: Tournament, team: PlayerKey, line_up: LineUp) -> str:
    names = listed((tr("(empty)") if key == NOBODY else tournament.name(key) for key in line_up), most=len(line_up))
    return "\n".join([f"{tournament.name(team)}: {names}", *order_faults(tournament, line_up)])


def rest(tournament: Tournament, round: int, number: int, member: PlayerKey) -> Change:
    team = tournament.player(member).team
    line_up = line_up_of(tournament, tournament.game(round, number), team)
    if member not in line_up:
        raise Refused(
            tr("{player} is not in the line-up of round {round}", player=tournament.name(member), round=round)
        )
    return set_line_up(tournament, round, number, team, rested(tournament, line_up, member, round))


def seat(tournament: Tournament, round: int, number: int, team: PlayerKey, place: int, member: PlayerKey) -> Change:
    """Nobody leaves the board empty. A player who sits elsewhere changes places with the one here."""
    tournament.game(round, MatchBoard.of(number, place))
    seats = list(line_up_of(tournament, tournament.game(round, number), team))
    if member and member in seats:
        seats[seats.index(member)] = seats[place - 1]
    seats[place - 1] = member
    return set_line_up(tournament, round, number, team, seats)


def follow_the_roster(tournament: Tournament, round: int, number: int, team: PlayerKey) -> Change:
    boards = len(tournament.game(round, number).boards)
    return set_line_up(tournament, round, number, team, usual_line_up(tournament, team, round, boards))


def set_line_up(tournament: Tournament, round: int, number: int, team: PlayerKey, seats: Sequence[PlayerKey]) -> Change:
    old, colours = tournament.game(round, number), board_colours(tournament.event)
    was, line_up = line_up_of(tournament, old, team), filled(seats, len(old.boards))
    _insist_on_sense(tournament, team, seats, len(old.boards))
    new = with_line_up(old, team, line_up, colours)

    moved = [board.board for board in entered(old, colours) if board not in new.boards]
    question = ""
    if moved and any(was):
        question = tr(
            "Other players come to boards that have results: {boards}. A result stays with its board, "
            "unless the seat is left empty.\nChange the line-up?",
            boards=listed(moved, between=", "),
        )
    change = Change(
        tournament.with_game(round, new),
        bilingual(lambda: in_words(tournament, team, line_up)),
        question,
        logged=bool(moved),
    )
    return with_score_checked(change, round, number)


def _insist_on_sense(tournament: Tournament, team: PlayerKey, seats: Sequence[PlayerKey], boards: int) -> None:
    if len(seats) > boards:
        raise Refused(tr("the line-up is longer than the match, which ends at board {boards}", boards=boards))
    if not any(seats):
        raise Refused(tr("that would leave {team} with nobody; forfeit the match instead", team=tournament.name(team)))
    for key in filter(None, seats):
        if tournament.player(key).team != team:
            raise Refused(tr("{player} is not in {team}", player=tournament.name(key), team=tournament.name(team)))
        if seats.count(key) > 1:
            raise Refused(tr("{player} sits on two boards", player=tournament.name(key)))
