"""Commands on a festival's folder."""

from argparse import Namespace
from pathlib import Path

from touchmove.core.edits.change import Question
from touchmove.core.edits.gate import admit
from touchmove.core.edits.sections import insist_on_shared
from touchmove.core.language.messages import tr
from touchmove.core.language.text import harmless
from touchmove.core.model.boards import match_number
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Tournament
from touchmove.core.model.typed import tidy
from touchmove.core.players.numbering import find_anybody
from touchmove.core.storage import festival as storage
from touchmove.core.storage.after_saving import refresh_site
from touchmove.core.storage.festival import Festival
from touchmove.core.storage.open_event import OpenEvent
from touchmove.core.storage.opening import naming_the_file
from touchmove.core.systems.registry import system_of
from touchmove.tui.cli.entering import with_rules
from touchmove.tui.cli.lists import listed_entries
from touchmove.tui.cli.settings import assigned
from touchmove.tui.cli.terminal import insist_on_agreement, opened, warn


def festival(options: Namespace) -> None:
    if options.folder.exists() and not options.folder.is_dir():
        raise Refused(tr("{folder} is a file; a festival needs a folder", folder=harmless(str(options.folder))))
    found = Festival(options.folder)
    blank = model = with_rules("", options)
    for assignment in options.settings:
        insist_on_shared(assignment.partition("=")[0])
        model = assigned(model, assignment).tournament
    admit(blank, model)
    rules = (
        options.settings,
        options.rounds,
        options.tiebreaks,
        options.scoring,
        options.baku,
        options.boards,
        options.games,
    )
    if found.sections and (any(rules) or options.system):
        warn(tr("The sections keep their settings; `touchmove set FOLDER` changes them for all."))
    event = (found.sections[0].tournament if found.sections else model).event
    entries = listed_entries(options, event, has_sections=True)
    print("\n".join(found.enter(entries, model, tidy(options.name or ""))))
    warn(*(refresh_site(section.path, section.tournament) for section in found.sections))


def move(options: Namespace) -> None:
    source, target = opened(options.file), opened(options.other)
    with naming_the_file(options.file):
        key = find_anybody(source.tournament, options.player)
    try:
        print(storage.move(source, key, target))
    except Question as question:
        insist_on_agreement(str(question), options.yes)
        print(storage.move(source, key, target, str(question)))
    warn(*(refresh_site(section.path, section.tournament) for section in (source, target)))


def section_with_board(folder: Path, board: int, round: int | None) -> OpenEvent:
    def has_it(tournament: Tournament) -> bool:
        number = round or system_of(tournament).round_in_play
        games = tournament.rounds[number - 1].games if 0 < number <= len(tournament.rounds) else ()
        return any(game.board == match_number(board) for game in games)

    found = Festival.opened(folder)
    warn(*found.troubles)
    holders = [section for section in found.sections if has_it(section.tournament)]
    if not holders:
        raise Refused(tr("no section has a game on board {board}", board=board))
    if holders[1:]:
        raise Refused(tr("several sections have a board {board}; name the section's file", board=board))
    return holders[0]


def make_room(section: OpenEvent) -> list[Tournament]:
    """Before pairing one of the sections. Returns the others; none if they cannot be read, which must not stop it."""
    try:
        found = Festival(section.path.parent)
        if not any(each.path.name == section.path.name for each in found.sections):
            return []
        warn(*found.troubles, found.make_room(section))
    except Refused as error:
        warn(tr("The other sections' boards are not known. {problem}", problem=error))
        return []
    return [other.tournament for other in found.others(section)]
