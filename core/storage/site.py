"""Writing the web pages into their folder."""

from pathlib import Path

from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Tournament
from touchmove.core.reports.html import is_own_page
from touchmove.core.reports.site import EVERY_PAGE, pages_of
from touchmove.core.storage.disk import locked, replace_file
from touchmove.core.storage.opening import naming_the_file


def write_site(tournament: Tournament, folder: Path) -> None:
    """Only pages that touchmove wrote are ever replaced or removed."""
    pages = pages_of(tournament)
    with naming_the_file(folder):
        folder.mkdir(parents=True, exist_ok=True)
        old = {name: (folder / name).read_bytes() for name in EVERY_PAGE if (folder / name).exists()}
        ours = {name for name, data in old.items() if is_own_page(data)}
        if foreign := sorted(pages.keys() & old.keys() - ours):
            raise Refused(tr("{file} was not written by touchmove; choose an empty folder", file=foreign[0]))
        with locked(folder / "index.html"):
            for name, page in pages.items():
                if (data := page.encode()) != old.get(name):
                    replace_file(folder / name, data, durable=False)
            for name in ours - pages.keys():
                (folder / name).unlink(missing_ok=True)
