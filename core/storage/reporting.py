"""Taking players' reports for one tournament, and printing the badges that they need."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from touchmove.core.edits import claims
from touchmove.core.edits.change import Change
from touchmove.core.edits.possible import insist
from touchmove.core.language.messages import Language, in_language, tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.reports.paper import printing_language
from touchmove.core.reports.site.reporting import REPORT_PAGE, Badge, badges_html
from touchmove.core.storage.after_saving import commit_is_due, commit_quietly
from touchmove.core.storage.exporting import write_export
from touchmove.core.storage.following import FollowedFile, Publication
from touchmove.core.storage.open_event import OpenEvent
from touchmove.core.storage.opening import naming_the_file
from touchmove.core.storage.private import PrivateFolder
from touchmove.core.storage.site import SITE_RECORDS, refreshed
from touchmove.core.systems.registry import system_of


class ReportDesk:
    def __init__(self, path: Path) -> None:
        self.path, self.private, self._file = path, PrivateFolder(path), FollowedFile(path)
        self._event: OpenEvent | None = None
        self._publication = Publication(path)
        self._looked_after = self._file.tournament

    def claim(self, key: PlayerKey, name: str, outcome: Outcome) -> bool:
        """Whether it has become the result. Either way it is on disk."""
        tournament = self._file.tournament
        result = claims.claimed_result(tournament, key, name, outcome)
        self.private.change_claims(lambda known: {**known, name: {**known.get(name, {}), key: result}})
        if not claims.counts_by_itself(tournament, said := self.private.claims().get(name, {})):
            return False

        def edit(now: Tournament) -> Change:
            claims.claimed_result(now, key, name, outcome)  # once more, under the file's lock
            return claims.accept(now, system_of(now).round_in_play, claims.own_games(now, key)[name], said)

        event, self._event = self._event or OpenEvent(self.path), None  # what is not saved is not kept for later
        event.apply(edit)
        insist(event.trouble)
        self._event = event
        self.private.change_claims(lambda known: {other: own for other, own in known.items() if other != name})
        return True

    def forget_settled_claims(self) -> None:
        """Also those that an editor or a merge has settled."""
        if claims.still_open(self._file.tournament, known := self.private.claims()) != known:
            self.private.change_claims(lambda now: claims.still_open(self._file.tournament, now))

    def after_saving(self) -> list[str]:
        """Returns what went wrong."""
        before, self._looked_after = self._looked_after, self._file.tournament
        problems = [refreshed(self._publication) if before.event.site else ""]
        problems.append(commit_quietly(self.path) if commit_is_due(before, self._looked_after) else "")
        return list(filter(None, problems))


def write_badges(
    source: Path,
    people: Mapping[Path, tuple[Tournament, Sequence[PlayerKey]]],
    address: str,
    output: Path | None = None,
    language: Language | None = None,
) -> Path:
    """By default into the private folder. Never where git or a site would take them along."""
    for folder in output.resolve().parents if output else ():
        if (folder / ".git").exists() or (folder / SITE_RECORDS).exists():
            raise Refused(tr("badges hold secrets, and are not written into a git repository or a site's folder"))
    badges = [
        Badge(tournament, key, f"{address}{REPORT_PAGE}#{secret}")
        for path, (tournament, keys) in people.items()
        for key, secret in PrivateFolder(path).secrets_for(keys).items()
    ]
    with in_language(language or printing_language(tournament for tournament, _ in people.values())):
        page = badges_html(badges).encode()
    output = output or PrivateFolder(source).made() / "badges.html"
    with naming_the_file(output):
        if not output.exists():
            output.touch(0o600)
        write_export(output, page, source)
    return output
