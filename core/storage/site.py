"""Writing a site into its folder. A list there says which files are touchmove's, and of which event."""

import html
import json
import os
import re
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from touchmove.core.edits.change import Question
from touchmove.core.language.messages import in_language, tr
from touchmove.core.language.text import harmless
from touchmove.core.model.errors import Refused
from touchmove.core.reports.html import is_own_page
from touchmove.core.reports.site.page import NAMES, STAMP, Site, digest, gone_page, stamped
from touchmove.core.storage.disk import locked, replace_file
from touchmove.core.storage.following import Publication
from touchmove.core.storage.opening import naming_the_file

SITE_RECORDS = ".touchmove"  # a folder of its own, to be locked without the one that the event may be in
MANIFEST = f"{SITE_RECORDS}/site.json"
_PATIENCE = 120  # seconds, for another writer of thousands of pages
_OWN_PATH = re.compile(r"(?:[a-z0-9-]+/)?[a-z0-9-]+\.(?:html|css|js)")


class _Manifest(NamedTuple):
    owner: str  # a digest of the way from the folder to the event's file
    name: str
    pages: dict[str, list[str]]  # by path, the digests of its basis and of its content


def write_site(publication: Publication, folder: Path, agreed: bool = False) -> list[str]:
    """Returns the paths that have changed. Taking another event's folder raises a `Question`, unless `agreed`."""
    name, site, *_ = publication.now()
    with naming_the_file(folder):
        owner = digest(Path(os.path.relpath(publication.path.resolve(), folder.resolve())).as_posix())
        _ours_to_write(folder, owner, name, site, agreed)
        (folder / SITE_RECORDS).mkdir(parents=True, exist_ok=True)
        with locked(folder / MANIFEST, _PATIENCE):
            name, site, _, language = publication.now()  # or the slower of two writers could leave an older state
            old = _ours_to_write(folder, owner, name, site, agreed)
            with in_language(language):
                gone = {path: gone_page(path) for path in old.pages.keys() - site.keys() if path.endswith(".html")}
                return _brought_up_to_date(folder, site | gone, old._replace(owner=owner, name=name), old)


def _ours_to_write(folder: Path, owner: str, name: str, site: Site, agreed: bool) -> _Manifest:
    old = _manifest_in(folder) or _of_pages_without_one(folder, owner, name)
    if old.owner != owner and not agreed:
        raise Question(
            tr("The folder holds the pages of another event, {event}. Replace them?", event=harmless(old.name))
        )
    _insist_on_no_stranger(folder, [*site.keys() - old.pages.keys(), *([] if old.pages else [STAMP])])
    return old


def refreshed(publication: Publication) -> str:
    """Into the folder that the event's setting names. Returns what went wrong."""
    try:
        if folder := publication.now().events[publication.path].event.site:
            write_site(publication, publication.path.parent / Path(folder).expanduser())
    except Question:
        problem = tr(
            "{folder} holds those of another event. Choose another folder, or take it with `export --to html`",
            folder=folder,
        )
        return tr("The web pages were not written: {problem}", problem=problem)
    except (Refused, RuntimeError) as error:  # RuntimeError: no such user's home
        return tr("The web pages were not written: {problem}", problem=error)
    return ""


def _manifest_in(folder: Path) -> _Manifest | None:
    try:
        owner, name, pages = json.loads((folder / MANIFEST).read_bytes())
        return _Manifest(
            str(owner), str(name), {path: [a, b] for path, (a, b) in pages.items() if _OWN_PATH.fullmatch(path)}
        )
    except (FileNotFoundError, ValueError, TypeError, AttributeError):
        return None


def _of_pages_without_one(folder: Path, owner: str, name: str) -> _Manifest:
    """The folder is new, was written by 1.0.0, or was copied without its list. The front page tells whose it is."""
    front = (folder / "index.html").read_bytes() if (folder / "index.html").is_file() else b""
    if not is_own_page(front):
        return _Manifest(owner, name, {})
    heading = re.search(r"<h1[^>]*>(.*?)</h1>", front.decode(errors="replace"))
    shown = html.unescape(heading[1]) if heading else ""
    assets = [path for path in ("site.css", "site.js", NAMES) if b'id="written"' in front]  # not translated
    return _Manifest(owner if shown == name else "", shown, {path: ["", ""] for path in ("index.html", *assets)})


def _insist_on_no_stranger(folder: Path, paths: Iterable[str]) -> None:
    for path in sorted(paths):
        if (file := folder / path).exists() and not (path.endswith(f"/{NAMES}") or is_own_page(file.read_bytes())):
            raise Refused(tr("{file} was not written by touchmove; choose an empty folder", file=path))


def _brought_up_to_date(folder: Path, site: Site, new: _Manifest, old: _Manifest) -> list[str]:
    """The front pages go first, and the stamp that open pages watch goes last."""
    now, changed = datetime.now().astimezone(), []
    inner = {path.rpartition("/")[0] for path in site}
    present = {
        f"{each}/{name}".lstrip("/") for each in inner if (folder / each).is_dir() for name in os.listdir(folder / each)
    }
    known = {path: old.pages.get(path, ["", ""]) if path in present else ["", ""] for path in site}
    stale = [path for path, page in site.items() if known[path][0] != page.basis]
    if stale:  # so that a write that is cut short is taken up again
        _write(folder, MANIFEST, json.dumps(new._replace(pages=known | {path: ["", ""] for path in stale})))
    for path in sorted(stale, key=lambda path: "player-" in path):
        if (content := digest(text := site[path].render())) != known[path][1]:
            _write(folder, path, stamped(text, now))
            changed.append(path)
        known[path] = [site[path].basis, content]
    if changed or STAMP not in present:
        _write(folder, STAMP, json.dumps({"version": digest(known)}))
    if stale or new._replace(pages=known) != old:
        _write(folder, MANIFEST, json.dumps(new._replace(pages=known)))
    return changed


def _write(folder: Path, path: str, text: str) -> None:
    (folder / path).parent.mkdir(exist_ok=True)
    replace_file(folder / path, text.encode(), durable=False)
