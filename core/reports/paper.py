"""What only printed pages have: the time and place, a footer with the page's number, and name cards."""

from collections.abc import Iterable, Sequence

from touchmove.core.language.catalogues import language
from touchmove.core.language.messages import Language, language_now, tr
from touchmove.core.language.notation import day_text
from touchmove.core.model.records import Tournament
from touchmove.core.players.numbering import numbers, ratings
from touchmove.core.reports.render import as_text
from touchmove.core.reports.table import Report, Table
from touchmove.core.scoring.team_scores import individuals
from touchmove.core.systems.registry import system_of

_LINES_A_PAGE = 56  # with the footer they fit A4 and Letter at the six lines an inch of `lp`
_COLUMNS_A_PAGE = 78


def when_and_where(tournament: Tournament, round: int) -> str:
    event = tournament.event
    day, time = event.day_of(round), event.round_times[round - 1] if round <= len(event.round_times) else ""
    return ", ".join(filter(None, [day_text(day), time, event.venue]))


def with_footer(tournament: Tournament, report: Report, round: int | None = None) -> Report:
    system = system_of(tournament)
    round = round or system.round_in_play
    stage = system.round_title(round) if round else tr("Before round 1")
    return report._replace(footer=" · ".join(filter(None, [tournament.event.name, stage])))


def as_pages(reports: Sequence[Report]) -> str:
    """Text for a printer. A slip is never cut, nor anything else that fits one page."""
    if diplomas := [
        _diploma(report, table) for report in reports for table in report.tables if table.kind == "diploma"
    ]:
        return "\f".join(diplomas)
    pages: list[tuple[str, list[str]]] = []
    for report in reports:
        pages.append((report.footer, []))
        for block in as_text(report).rstrip("\n").split("\n\n"):
            lines = [*block.split("\n"), ""]
            if _height(lines) <= _LINES_A_PAGE // 2 and _height([*pages[-1][1], *lines]) > _LINES_A_PAGE:
                pages.append((report.footer, []))
            for line in lines:
                if line and _height([*pages[-1][1], line]) > _LINES_A_PAGE:
                    pages.append((report.footer, []))
                pages[-1][1].append(line)
    printed = []
    for number, (footer, lines) in enumerate(pages, 1):
        footer = " · ".join(filter(None, [footer, tr("page {page} of {pages}", page=number, pages=len(pages))]))
        printed.append("\n".join([*lines, *[""] * (_LINES_A_PAGE + 1 - _height(lines)), footer]) + "\n")
    return "\f".join(printed)


def _diploma(report: Report, table: Table) -> str:
    *lines, signed = table.notes
    paragraphs = [*[""] * 4, report.event, report.details.upper(), "", table.title, *lines, "", "", "_" * 30, signed]
    return "".join(f"{text.center(_COLUMNS_A_PAGE).rstrip()}\n\n" for text in paragraphs)


def _height(lines: Sequence[str]) -> int:
    """The printer wraps a long line."""
    return sum(1 + max(0, len(line) - 1) // _COLUMNS_A_PAGE for line in lines)


def name_cards(tournament: Tournament, round: int | None) -> Report:
    """In the order of the boards once a round is paired, so that they can be laid out in one walk."""
    people, round = individuals(tournament), round or system_of(tournament).round_in_play
    order = [key for key in numbers(people) if not people.players[key].withdrawn_from]
    if round:
        order = [key for game in tournament.round(round).boards for key in game.players if key]
    cards = []
    for key in dict.fromkeys(order):
        player = tournament.player(key)
        side = tournament.name(player.team) if player.team else player.club
        details = " · ".join(map(str, filter(None, [ratings(people)[key], player.federation, side])))
        cards.append(Table(title=player.titled_name, notes=[details] if details else [], kind="card"))
    return Report(tr("Name cards"), cards, tournament.event.name)


def printing_language(tournaments: Iterable[Tournament]) -> Language:
    """That of the first which has its own, or else the arbiter's."""
    codes = (each.event.language for each in tournaments)
    return next(map(language, filter(None, codes)), language_now())
