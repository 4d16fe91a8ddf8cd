"""Result slips."""

from touchmove.core.language.messages import tr
from touchmove.core.model.records import Tournament
from touchmove.core.reports.pairings import games_sheet
from touchmove.core.reports.table import Column, Report, Row, Table, cell
from touchmove.core.systems.registry import system_of


def seat_names(tournament: Tournament, number: int) -> dict[int, str]:
    """By board: `board 5`; or, where a match has several games, `table 1, game 2, slip 5`."""
    tables, kinds, names = system_of(tournament).tables(number), system_of(tournament).game_kinds(number), {}
    for board, *_ in tournament.round(number).games:
        place = tr("match {match}", match=board) if tournament.has_teams else tr("board {board}", board=board)
        if tables:
            place = tr("table {table}", table=tables.get(board, board))
        slip = tr("slip {slip}", slip=board) if board in tables else ""
        names[board] = ", ".join(filter(None, [place, kinds.get(board), slip]))
    return names


def slips(tournament: Tournament, number: int) -> Report:
    columns = [
        Column("", "<", "faint"),
        Column(tr("Player"), "<", least=34),
        Column(tr("Result"), "^"),
        Column(tr("Signature"), "<"),
    ]
    colours, round_name = (tr("White"), tr("Black")), system_of(tournament).round_name(number)
    tables, seats = [], seat_names(tournament, number)
    place = system_of(tournament).listing_order(number)
    for game in sorted(tournament.round(number).games, key=lambda game: place(game.board)):
        sides = zip(colours, map(tournament.name, game.players))
        rows = [Row((colour, name, cell("______", "faint"), cell("_" * 22, "faint"))) for colour, name in sides]
        title = ", ".join([tournament.event.name, round_name, seats[game.board]])
        tables.append(Table(columns, rows, title, kind="slip"))
    title = tr("{round}: result slips", round=system_of(tournament).round_title(number))
    return Report(title, tables, tournament.event.name, sheet=lambda _: games_sheet(tournament, number, number))
