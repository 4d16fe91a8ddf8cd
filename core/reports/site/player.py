"""A player's own page: where to sit now, the games, and why they stand where they do."""

from typing import NamedTuple

from markupsafe import Markup

from touchmove.core.language.messages import capitalised, tr
from touchmove.core.model.points import score_text
from touchmove.core.model.records import Game, PlayerKey, Tournament
from touchmove.core.reports.card import card
from touchmove.core.reports.html import public_html
from touchmove.core.reports.pairings import outcome_name, seat_of, why_no_game
from touchmove.core.reports.site.page import part, player_page
from touchmove.core.reports.standings import title_of
from touchmove.core.reports.table import linked
from touchmove.core.scoring.matches import seats_by_player
from touchmove.core.standings.ranks import Standings
from touchmove.core.systems.registry import system_of


class Seat(NamedTuple):
    round: str
    place: str
    opponent: str = ""
    outcome: str = ""


def later_seats(tournament: Tournament, key: PlayerKey, round: int) -> list[tuple[int, Game | None]]:
    """After a round. A team's member has the team's."""
    return [seat for seat in seats_by_player(tournament)[tournament.player(key).team or key] if seat[0] > round]


def seats_in(tournament: Tournament, key: PlayerKey, number: int) -> list[Seat]:
    system, player = system_of(tournament), tournament.player(key)
    entrant, title = player.team or key, system.round_title(number)
    games = [game for round, game in seats_by_player(tournament)[entrant] if game and round == number]
    if tournament.players[entrant].gone_by(number) and not any(game.result for game in games):
        return [] if system.eliminates else [Seat(title, capitalised(tr("withdrawn")))]
    if not games:
        is_out = system.eliminates and (number, None) not in seats_by_player(tournament)[entrant]
        return [] if is_out else [Seat(title, capitalised(why_no_game(tournament, number, entrant)))]
    seats = []
    for game in games:
        kind = ", ".join(filter(None, [title, system.game_kinds(number).get(game.board)]))
        table = system.tables(number).get(game.board, game.board)
        if not player.team:
            seats.append(_seat(tournament, key, game, kind, str(table)))
        elif board := next((board for board in game.boards if key in board.players), None):
            seats.append(_seat(tournament, key, board, kind, str(board.board)))
        else:
            seats.append(Seat(kind, capitalised(tr("rests"))))
    return seats


def _seat(tournament: Tournament, key: PlayerKey, game: Game, round: str, board: str) -> Seat:
    colour, other = seat_of(game, key)
    place = tr("Match {match}", match=board) if game.boards else tr("Board {board}", board=board)
    opponent = linked(
        tr("against {player}", player=tournament.player(other).titled_name if other else tournament.name(other)), other
    )
    outcome = (
        score_text(game.score if key == game.white else game.score[::-1])
        if game.score
        else outcome_name(game, key)
        if game.result
        else ""
    )
    return Seat(round, " · ".join(filter(None, [place, colour])), opponent, outcome)


def player_html(tournament: Tournament, table: Standings, key: PlayerKey, in_play: int) -> Markup:
    """Where the pairings are drawn beforehand, the next round's seat comes too."""
    system, player = system_of(tournament), tournament.player(key)
    rounds = [] if system.is_typed else list(range(table.round + 1, in_play))
    rounds += [] if system.is_typed or (table.final and in_play == table.round) else [in_play]
    rounds += [in_play + 1] if tournament.current <= in_play else []
    seats = [
        seat for number in rounds if 0 < number <= len(tournament.rounds) for seat in seats_in(tournament, key, number)
    ]
    report = card(tournament, table, key)
    standing = report._replace(
        title=title_of(tournament, table), details=report.title if table.round and not player.team else ""
    )
    return part("player", player.titled_name, seats, public_html(standing, player_page))
