"""A report as data, for CSV: one table, with every column headed and one fact in each. It is built in English."""

from collections import Counter
from collections.abc import Iterable

from touchmove.core.language.messages import mark, tr
from touchmove.core.model.event import TeamScore
from touchmove.core.model.records import Player, PlayerKey, Tournament
from touchmove.core.players.numbering import numbers
from touchmove.core.reports.table import Report, Sheet, whole

# not translated: CSV
_SECTION, _NOTE, _UNHEADED = "Section", "Note", "Column {number}"
PLAYER_HEADINGS = (  # not translated: CSV
    *("No", "Title", "Name", "Club rating", "FIDE rating"),
    *("FIDE ID", "National ID", "Federation", "Club", "Status"),
)
_SIDES = mark("White"), mark("Black"), mark("Opponent"), mark("First"), mark("Second"), mark("Winner")
_ONLY_IN_CSV = (  # so that they are in the catalogues, with the headings that a page has too
    *(mark("Status"), mark("Adjustment"), mark("Group"), mark("Item"), mark("Made"), mark("Order"), mark("Row")),
    *(mark("Rating used"), mark("Stage"), mark("To place"), mark("Fact"), mark("Why"), mark("At first")),
    *(mark("Points"), mark("Number"), mark("Run"), mark("Trophy"), mark("Amount"), mark("Value")),
)


def points_heading(tournament: Tournament, by: TeamScore | None = None) -> str:
    if not tournament.has_teams:
        return tr("Pts")
    return tr("MP") if (by or tournament.event.primary_score) == TeamScore.MATCH_POINTS else tr("GP")


def qualified(side: str) -> list[str]:
    return [f"{side} {heading}" for heading in PLAYER_HEADINGS]


def _status(player: Player, after_round: int | None) -> str:
    if player.expelled:
        return "expelled"  # not translated: CSV
    has_left = player.withdrawn_from is not None if after_round is None else player.gone_by(after_round + 1)
    return "withdrawn" if has_left else ""  # not translated: CSV


def player_cells(tournament: Tournament, key: PlayerKey | None, after_round: int | None = None) -> list[str]:
    """Under `PLAYER_HEADINGS`. The status is today's, unless a round is given."""
    if key is None:
        return [""] * len(PLAYER_HEADINGS)
    player = tournament.players[key]
    return [
        *(whole(numbers(tournament)[key]), player.title, player.name, whole(player.rating), whole(player.fide_rating)),
        *(whole(player.fide_id), player.national_id, player.federation, player.club, _status(player, after_round)),
    ]


def _distinct(headings: Iterable[str]) -> list[str]:
    """An order may hold a tie-break twice: DE, and DE (2)."""
    seen: Counter[str] = Counter()
    named = []
    for heading in headings:
        seen[heading] += 1
        named.append(heading if seen[heading] == 1 else f"{heading} ({seen[heading]})")
    return named


def translated_heading(heading: str) -> str:
    """One such as `White FIDE rating` is two of them."""
    side, _, rest = heading.partition(" ")
    if side in _SIDES and rest:
        return tr("{heading} ({side})", heading=tr(rest), side=tr(side))
    return f"{tr(side)} {rest}" if side == "Rk" and rest else tr(heading)  # not translated: CSV


def sheet_of(report: Report) -> Sheet:
    sheet = report.sheet(report) if report.sheet else _from_tables(report)
    return Sheet(_distinct(sheet.headings), sheet.rows)


def _from_tables(report: Report) -> Sheet:
    """Several tables and paragraphs, as on a player's card, share one set of columns."""
    is_one_table = len(report.tables) == 1 and bool(report.tables[0].columns)
    headings = dict.fromkeys([] if is_one_table else [_SECTION])
    records: list[dict[str, str]] = []
    for table in report.tables:
        own = _distinct(
            column.heading or column.meaning or _UNHEADED.format(number=n) for n, column in enumerate(table.columns, 1)
        )
        headings |= dict.fromkeys(own)
        section = {_SECTION: table.title or report.title}
        records += (section | dict(zip(own, row.cells)) for row in table.rows)
        if not is_one_table:
            records += (section | {_NOTE: note} for note in table.notes)
    if not is_one_table:
        headings[_NOTE] = None
    return Sheet(list(headings), [[record.get(heading, "") for heading in headings] for record in records])
