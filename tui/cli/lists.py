"""Commands about lists: reading one of players, and FIDE's rating list."""

from argparse import Namespace
from functools import partial
from typing import TYPE_CHECKING

from touchmove.core.language.messages import tr
from touchmove.core.model.errors import NoAnswer, Refused
from touchmove.core.model.event import Event, RatingKind
from touchmove.core.model.records import Player, Tournament
from touchmove.core.storage.opening import is_earlier_event, naming_the_file
from touchmove.tui.cli.terminal import make, opened, progress_bar, warn

if TYPE_CHECKING:
    from touchmove.core.formats.lists.players import Entry


def listed_entries(options: Namespace, event: Event, has_sections: bool = False) -> list["Entry"]:
    """Says what it read and what it left."""
    from touchmove.core.formats.lists.columns import read_mapping
    from touchmove.core.formats.lists.reading import read_list
    from touchmove.core.formats.lists.sheets import read_source
    from touchmove.core.storage.looking_up import look_up

    columns, lookup = read_mapping(options.column), partial(look_up, event)
    with naming_the_file(options.players):
        source = read_source(options.players, options.encoding)
        reading = read_list(source, event, lookup, options.sheet, columns, options.dates, has_sections)
    warn(*reading.columns, *reading.warnings)
    return reading.entries


def listed_players(options: Namespace, tournament: Tournament) -> list[Player]:
    from touchmove.core.edits.enrolment import remarks

    if is_earlier_event(options.players):
        from touchmove.core.storage.earlier import carried_over, entrants_of

        earlier, notes = carried_over(options.players, "", options.encoding)
        warn(*notes[1:])
        return entrants_of(earlier, tournament.has_teams)
    entries = listed_entries(options, tournament.event)
    warn(*remarks(tournament, entries))
    return [entry.player for entry in entries]


def fide_list(options: Namespace) -> None:
    from touchmove.core.storage.rating_index import RatingList, build_index

    if not (options.source or options.download or options.find):
        raise Refused(tr("name the list's file, or use --download or --find"))
    kind = RatingKind(options.kind) if options.kind else None
    if options.source or options.download:
        print(build_index(options.source, progress_bar, kind))
    if options.find:
        ratings = RatingList(kind)
        if not (found := ratings.search(options.find, most=20)):
            raise NoAnswer(tr("nobody in the list fits '{name}'", name=options.find))
        warn(tr("From {rating_list}:", rating_list=ratings))
        for player in found:
            print(f"{player.fide_id:>11}  {player.federation:3}  {player.fide_rating or '':>4}  {player.titled_name}")


def refresh(options: Namespace) -> None:
    from touchmove.core.edits import refresh as edits
    from touchmove.core.edits.details import PLAYER_DETAILS
    from touchmove.core.players.numbering import find_anybody
    from touchmove.core.storage.rating_index import RatingList
    from touchmove.tui.cli.terminal import insist_on_agreement

    open_event = opened(options.file)
    tournament = open_event.tournament
    ratings = RatingList(tournament.event.rating_list)
    named = {find_anybody(tournament, wanted) for wanted in options.players}
    found, doubts = edits.updates(tournament, ratings.by_id(player.fide_id for player in tournament.people.values()))
    accepted = [update for update in found if (update.player in named if named else not update.held_back)]
    warn(tr("From {rating_list}:", rating_list=ratings), *doubts)
    for key, name, value, _ in accepted:
        print(PLAYER_DETAILS[name].change_text(tournament.player(key), value))
    if not accepted:
        print(tr("There is nothing to change."))
        return
    insist_on_agreement(tr("Take these from the list?"), options.yes)
    print(make(open_event, partial(edits.refresh, accepted=accepted), options.yes).summary)
