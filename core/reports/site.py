"""Static pages for the hall's screen and the players' phones. No report used here holds a birth date."""

from pathlib import Path

from touchmove.core.errors import Refused
from touchmove.core.model import Tournament
from touchmove.core.reports.catalogue import REPORTS
from touchmove.core.reports.html import GENERATOR, as_html
from touchmove.core.storage.disk import locked, replace_file
from touchmove.core.storage.opening import blaming

_LABELS = {
    "pairings": "Pairings",
    "pairings-by-name": "By name",
    "standings": "Standings",
    "crosstable": "Crosstable",
    "bracket": "Bracket",
    "schedule": "All rounds",
    "prizes": "Prizes",
    "start-list": "Players",
    "tiebreaks": "Tie-breaks",
}


def public_reports(tournament: Tournament) -> list[str]:
    """Those that have something to show, the most wanted first."""
    is_knockout, begun = tournament.format.is_knockout, bool(tournament.rounds)
    applies = dict.fromkeys(_LABELS, begun) | {
        "crosstable": begun and not is_knockout,
        "bracket": begun and is_knockout,
        "schedule": begun and tournament.format.all_play_all,
        "prizes": begun and bool(tournament.prizes),
        "start-list": True,
        "tiebreaks": not is_knockout,
    }
    return [name for name in _LABELS if applies[name]]


def write_site(tournament: Tournament, folder: Path) -> None:
    """Only pages that touchmove wrote are ever replaced or removed."""
    names = public_reports(tournament)
    links = {f"{name}.html": _LABELS[name] for name in names}
    pages = {f"{name}.html": as_html([REPORTS[name](tournament, None)], links, f"{name}.html") for name in names}
    pages["index.html"] = pages[f"{names[0]}.html"]
    with blaming(folder):
        folder.mkdir(parents=True, exist_ok=True)
        present = [path for name in (*_LABELS, "index") if (path := folder / f"{name}.html").exists()]
        old = {path.name: path.read_bytes() for path in present}
        ours = {name for name, data in old.items() if GENERATOR.encode() in data[:200]}
        if foreign := sorted(pages.keys() & old.keys() - ours):
            raise Refused(f"{foreign[0]} was not written by touchmove; choose an empty folder")
        with locked(folder / "index.html"):
            for name, page in pages.items():
                if (data := page.encode()) != old.get(name):
                    replace_file(folder / name, data, durable=False)
            for name in ours - pages.keys():
                (folder / name).unlink(missing_ok=True)
