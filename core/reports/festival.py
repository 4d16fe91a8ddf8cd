"""A festival at a glance: each section's field, boards, round and missing results."""

from collections.abc import Sequence

from touchmove.core.edits.sections import entered_twice, tables_in_use
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import mark_as, tr
from touchmove.core.model.records import Tournament
from touchmove.core.reports.fees import amount_cell, has_fees, owed, totals_of
from touchmove.core.reports.table import Column, Report, Row, Table, cell, name_column, whole
from touchmove.core.systems.registry import system_of


def _missing(tournament: Tournament) -> str:
    if not tournament.rounds:
        return ""
    system = system_of(tournament)
    boards = [game.board for round in tournament.rounds[: system.round_in_play] for game in round.open_boards]
    if not boards:
        return cell(tr("finished") if system.is_over else tr("none"), "good")
    if len(boards) > 3:
        return cell(str(len(boards)), "notice")
    return cell(tr("{count}: bd {boards}", count=len(boards), boards=listed(boards, between=" ")), "notice")


def _boards(tournament: Tournament) -> str:
    if tables := tables_in_use(tournament):
        return f"{min(tables)}–{max(tables)}"
    return tr("from {board}", board=tournament.event.first_board or 1)


def overview(name: str, sections: Sequence[tuple[str, Tournament]]) -> Report:
    """For the desk, since it has the fees. A row's key is its place."""
    columns = [name_column(tr("Section")), Column(tr("Entries")), Column(tr("In"), spare=True, least=2)]
    columns += (
        Column(tr(mark_as("in the hall", "Boards")), "<", "faint"),
        Column(tr("Round"), "<"),
        Column(tr("Missing"), "<"),
    )
    columns.append(Column(tr("Owed"), spare=True))
    rows = []
    for place, (section, tournament) in enumerate(sections):
        field = [player for player in tournament.players.values() if not player.withdrawn_from]
        present = whole(sum(player.checked_in for player in field)) if tournament.event.check_in else ""
        progress = system_of(tournament).progress_text() if tournament.rounds else tr("not started")
        debt = amount_cell(owed(tournament)) if has_fees(tournament) else ""
        cells = section, whole(len(field)), present, _boards(tournament), progress, _missing(tournament), debt
        rows.append(Row(cells, place))
    tournaments, notes = [tournament for _, tournament in sections], []
    if any(map(has_fees, tournaments)):
        notes.append(totals_of([player for each in tournaments for player in each.everybody.values()]))
    if twice := entered_twice(tournaments):
        notes.append(tr("In more than one section: {players}.", players=listed(twice)))
    return Report(tr("Sections"), [Table(columns, rows, notes=notes)], name)
