"""A festival: a folder with a tournament file for each section."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeAlias

from touchmove.core.edits import sections as edits
from touchmove.core.edits.change import Edit, Question, completed
from touchmove.core.edits.enrolment import add_list, departed_from, remarks
from touchmove.core.edits.event import change_setting
from touchmove.core.formats.lists.players import Entry
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import tr
from touchmove.core.language.text import harmless, name_from_file
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Player, PlayerKey, Tournament
from touchmove.core.players.identity import name_words
from touchmove.core.players.numbering import rating_of
from touchmove.core.reports.paper import with_footer
from touchmove.core.reports.table import Report
from touchmove.core.storage.creating import create
from touchmove.core.storage.open_event import OpenEvent
from touchmove.core.storage.opening import is_tournament_file, naming_the_file

MOST_SECTIONS = 50
_NewSection: TypeAlias = tuple[Path, Tournament, list[str]]  # with the account of its list


def section_files(folder: Path) -> list[Path]:
    """Also one that has been emptied, so that it is named as unreadable."""
    files = (path for path in folder.glob("[!.]*.toml") if path.is_file())
    return sorted(path for path in files if is_tournament_file(path) or not path.stat().st_size)


def festivals_in(folder: Path) -> list[tuple[Path, str]]:
    """The folders in it that hold several tournaments, with their names."""
    found = []
    for path in sorted(folder.glob("[!.]*/")):
        with suppress(OSError):
            found += [(path, name_from_file(path.name))] if section_files(path)[1:] else []
    return found


def section_name(section: OpenEvent) -> str:
    return name_of_section(section.path, section.tournament)


def name_of_section(path: Path, tournament: Tournament) -> str:
    return tournament.event.section or harmless(name_from_file(path.stem))


def place_in_the_hall(section: Tournament) -> float:
    return section.event.first_board or float("inf")


def festival_name(folder: Path, sections: Iterable[Tournament]) -> str:
    for event in (section.event for section in sections):
        if event.section and event.name.endswith(ending := f", {event.section}"):
            return event.name.removesuffix(ending)
    return harmless(name_from_file(folder.resolve().name))


def _save(section: OpenEvent, edit: Edit) -> str:
    """Returns only once the change is on disk."""
    summary = section.apply(edit).summary
    if section.trouble:
        with naming_the_file(section.path):
            raise Refused(section.trouble)
    return summary


def try_out(section: OpenEvent, edit: Edit) -> str:
    """Raises what would stop the edit, or returns what it would ask. Nothing is changed."""
    section.refresh()
    with naming_the_file(section.path):
        if obstacle := section.why_no_change or section.trouble:
            raise Refused(obstacle)
        return completed(section.tournament, edit(section.tournament), "", "").question


def move(source: OpenEvent, key: PlayerKey, target: OpenEvent, agreed: str = "") -> str:
    """The player is safe in the other file before leaving this one. After a crash between the two, move again.

    It may raise a `Question`, before anything is changed.
    """
    if source.path.samefile(target.path):
        raise Refused(tr("that is the same file"))
    leave = partial(edits.leave, key=key, destination=section_name(target))
    try_out(source, leave)
    player = source.tournament.player(key)
    arrive = partial(edits.arrive, player=player, origin=section_name(source))
    try_out(target, arrive)
    if (question := edits.question_on_arrival(target.tournament, player)) not in ("", agreed):
        raise Question(question)
    note = edits.note_on_arrival(target.tournament, player)
    _save(target, arrive)
    return ". ".join(filter(None, [_save(source, leave), note]))


class Festival:
    def __init__(self, folder: Path, in_console: bool = False) -> None:
        self.folder, self.in_console = folder, in_console
        if len(paths := section_files(folder)) > MOST_SECTIONS:
            raise Refused(tr("{folder} has more than the limit of {most} sections", folder=folder, most=MOST_SECTIONS))
        self._sections: list[OpenEvent] = []
        self.unreadable: list[Refused] = []  # one broken file does not stop the other sections
        for path in paths:
            try:
                self._sections.append(OpenEvent(path, in_console=in_console))
            except Refused as problem:
                self.unreadable.append(problem)

    @classmethod
    def opened(cls, folder: Path, in_console: bool = False) -> "Festival":
        if not (festival := cls(folder, in_console)).sections:
            festival.insist_on_every_section()
            raise Refused(tr("there is no tournament file in {folder}", folder=harmless(str(folder))))
        return festival

    def insist_on_every_section(self) -> None:
        if self.unreadable:
            raise self.unreadable[0]

    @property
    def troubles(self) -> list[str]:
        left_out = [tr("Left out: {problem}", problem=str(each).partition("\n")[0]) for each in self.unreadable]
        return [*left_out, *(f"{section_name(each)}: {each.trouble}" for each in self.sections if each.trouble)]

    @property
    def sections(self) -> list[OpenEvent]:
        """In the order of the hall."""
        return sorted(self._sections, key=lambda section: place_in_the_hall(section.tournament))

    @property
    def name(self) -> str:
        return festival_name(self.folder, (section.tournament for section in self.sections))

    def others(self, section: OpenEvent) -> list[OpenEvent]:
        return [other for other in self.sections if other.path.name != section.path.name]

    def reports(
        self, build: Callable[[Tournament], Report], round: int | None = None
    ) -> tuple[list[Report], list[tuple[str, Refused]]]:
        """One for each section that has it; and, by name, why the others have none."""
        reports, refusals = [], []
        for section in self.sections:
            try:
                with naming_the_file(section.path):
                    reports.append(with_footer(section.tournament, build(section.tournament), round))
            except Refused as refusal:
                refusals.append((section_name(section), refusal))
        if not reports:
            raise refusals[0][1]
        return reports, refusals

    def make_room(self, section: OpenEvent) -> str:
        """Before pairing it: begin its boards after those that the sections before it now need."""
        for each in self.sections:
            each.refresh()
        firsts = edits.first_boards([each.tournament for each in self.sections])
        first = next(own for each, own in zip(self.sections, firsts) if each.path.name == section.path.name)
        if first == section.tournament.event.first_board:
            return ""
        _save(section, partial(change_setting, name="first_board", value=first))
        return tr("The section before has grown, so these boards now begin at {board}.", board=first)

    def enter(self, entries: Sequence[Entry], model: Tournament, name: str = "") -> list[str]:
        """Only the newcomers. A new section is set up as the first is, or else as the model. Returns the account."""
        self.insist_on_every_section()
        lists: dict[str, list[Entry]] = {}
        for entry in entries:
            lists.setdefault(edits.section_key(entry.section), []).append(entry)
        known = {edits.section_key(each.path.stem): each for each in self._sections}
        known |= {edits.section_key(section_name(each)): each for each in self._sections}
        if len(self._sections) + len(lists.keys() - known) > MOST_SECTIONS:
            raise Refused(tr("that would be more than the limit of {most} sections", most=MOST_SECTIONS))
        unlisted = self._unlisted({known[key]: own for key, own in lists.items() if key in known})
        additions, account = [], []
        for key, own in lists.items():
            if section := known.get(key):
                additions.append((section, partial(add_list, players=_players(own), elsewhere=unlisted)))
                try_out(*additions[-1])
                account += remarks(section.tournament, own, unlisted, name_the_entered=False)
        model = self.sections[0].tournament if self._sections else model
        new = self._new_sections([own for key, own in lists.items() if key not in known], model, name, unlisted)
        for section, edit in additions:
            account.append(f"{section_name(section)}: {_save(section, edit)}")
        account += self._create(new)
        if twice := edits.entered_twice([each.tournament for each in self._sections]):
            account.append(tr("In more than one section: {players}.", players=listed(twice)))
        return account

    def _unlisted(self, lists: dict[OpenEvent, list[Entry]]) -> list[Player]:
        """Those who are, or were, in a section in which the list does not have them."""
        found = []
        for section in self._sections:
            names = {name_words(entry.player) for entry in lists.get(section, [])}
            known = [*section.tournament.people.values(), *departed_from(section.tournament)]
            found += [player for player in known if name_words(player) not in names]
        return found

    def _new_sections(
        self, lists: list[list[Entry]], model: Tournament, name: str, unlisted: list[Player]
    ) -> list[_NewSection]:
        """The strongest first, as it has the first boards."""

        def strength(own: list[Entry]) -> float:
            return sum(rating_of(entry.player, model.event.rating_order) or 0 for entry in own) / len(own)

        new: list[_NewSection] = []
        for own in sorted(lists, key=strength, reverse=True):
            ((section, _),) = Counter(entry.section for entry in own).most_common(1)
            blank = edits.new_section(model, name or self.name, section)
            change = add_list(blank, _players(own), unlisted)
            path = self.folder / f"{edits.file_stem(section)}.toml"
            if path.exists() or path in (other for other, *_ in new):
                raise Refused(tr("{file} is taken, so the section {section} has no file", file=path, section=section))
            new.append((path, change.tournament, [*remarks(blank, own, unlisted), f"{section}: {change.summary}"]))
        return new

    def _create(self, new: list[_NewSection]) -> list[str]:
        account: list[str] = []
        for path, tournament, said in new:
            if not tournament.players:
                account += said
                continue
            before = [each.tournament for each in self.sections]
            last = tournament.with_event(tournament.event._replace(first_board=1))
            *_, first = edits.first_boards([*before, last])
            with naming_the_file(self.folder):
                self.folder.mkdir(parents=True, exist_ok=True)
            create(path, tournament.with_event(tournament.event._replace(first_board=first)))
            self._sections.append(OpenEvent(path, in_console=self.in_console))
            created = tr("Created {file}, from board {board}.", file=harmless(str(path)), board=first)
            account += *said[:-1], f"{said[-1]}. {created}"
        return account


def _players(entries: Sequence[Entry]) -> list[Player]:
    return [entry.player for entry in entries]
