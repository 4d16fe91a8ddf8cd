"""A field added to any record fails here until the sample has it, and then until it survives."""

from collections.abc import Mapping
from pathlib import Path

from tests.helpers import enter, event, loaded, pair, saved
from touchmove.core.edits.change import Change
from touchmove.core.edits.facts import assembled, facts
from touchmove.core.edits.merge import merge
from touchmove.core.model import records
from touchmove.core.model.event import Event
from touchmove.core.model.records import Tournament
from touchmove.core.players.keys import rekeyed
from touchmove.core.scoring.matches import up_to_round
from touchmove.core.storage.open_event import OpenEvent

EVERY_KEY = loaded(Path(__file__).parent.parent / "formats" / "version-1.toml")
VERSION_2 = loaded(Path(__file__).parent.parent / "formats" / "version-2.toml")
SAMPLES = [
    EVERY_KEY._replace(scoring=EVERY_KEY.scoring._replace(loss=10, absence=5)),
    enter(pair(event(2, "knockout")), "1/2", "0-1"),
    pair(event(4, "round-robin")),
    VERSION_2,
    *map(loaded, sorted(Path(__file__).parent.parent.glob("formats/version-[3-9]*.toml"))),
]


def fields_set(value):
    if hasattr(value, "_fields"):
        defaults = value._field_defaults
        yield from ((type(value), name) for name, own in value._asdict().items() if own != defaults.get(name, ...))
    if isinstance(value, tuple | Mapping):
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from fields_set(part)


def test_the_samples_set_every_field_of_every_record():
    kinds = [kind for kind in vars(records).values() if isinstance(kind, type) and hasattr(kind, "_fields")]
    assert {(kind, name) for kind in kinds for name in kind._fields} == set(fields_set(tuple(SAMPLES)))


def test_every_field_survives_a_save(tmp_path):
    assert [loaded(saved(sample, tmp_path / "event.toml")) for sample in SAMPLES] == SAMPLES


def test_every_field_survives_being_taken_apart_rekeyed_and_cached():
    for sample in SAMPLES:
        there = {key: f"other-{key}" for key in sample.players}
        assert rekeyed(rekeyed(sample, there), {new: old for old, new in there.items()}) == sample
        assert assembled(facts(sample)) == (sample, [])
        assert up_to_round(sample, len(sample.rounds)) == sample


def test_every_field_survives_a_merge_from_either_side_or_the_base():
    for sample in SAMPLES:
        blank = Tournament(sample.event._replace(name=""))
        ours, both = renamed(blank), renamed(sample)
        unnamed = sample.with_event(blank.event)
        assert merge(blank, ours, unnamed)[:2] == merge(blank, unnamed, ours)[:2] == (both, ())
        assert merge(Tournament(), Tournament(Event("Renamed")), unnamed)[:2] == (both, ())
        assert merge(sample, both, with_a_club(sample))[:2] == (with_a_club(both), ())


def test_every_field_survives_an_undo_across_somebody_else_s_change(tmp_path):
    for sample in SAMPLES:
        path = saved(sample, tmp_path / "event.toml")
        one, other = OpenEvent(path), OpenEvent(path)
        one.apply(lambda now: Change(renamed(now), "Renamed"))
        other.apply(lambda now: Change(with_a_club(now), "Club"))
        one.undo()
        assert loaded(path) == with_a_club(sample)


def renamed(tournament):
    return tournament.with_event(tournament.event._replace(name="Renamed"))


def with_a_club(tournament):
    key = max(tournament.players)
    return tournament.with_players({key: tournament.players[key]._replace(club="Another")})
