"""A FIDE ID in place of a name. The rating index is opened only if there is one, as SQLite is slow to import."""

import re
from collections.abc import Mapping, Sequence

from touchmove.core.edits.entries import read_entry
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Event
from touchmove.core.model.records import Player


def look_up(event: Event, fide_ids: Sequence[int]) -> Mapping[int, Player]:
    from touchmove.core.storage.rating_index import RatingList

    return RatingList(event.rating_list).by_id(fide_ids)


def typed_player(event: Event, line: str) -> Player:
    if not re.fullmatch(r"[0-9]{5,11}", line.strip()):
        return read_entry(line, event.rating_order)
    if found := look_up(event, [int(line)]).get(int(line)):
        return found
    raise Refused(tr("FIDE's list has no ID {fide_id}", fide_id=int(line)))
