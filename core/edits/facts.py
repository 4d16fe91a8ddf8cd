"""A tournament taken apart into single facts, and put together again.

Whatever compares two tournaments does it here, fact by fact: the gate, the merge, and finding what a step took away.
Fields go by their names, so one that is added to a record is a fact with no further work.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from enum import StrEnum, auto
from typing import Any, NamedTuple, TypeAlias

from touchmove.core.model.boards import MatchBoard
from touchmove.core.model.event import Event
from touchmove.core.model.memo import by_identity
from touchmove.core.model.records import Game, Player, PlayerKey, Round, Tournament
from touchmove.core.model.results import RESULT_OF
from touchmove.core.pairing.comparing import colours_as_paired
from touchmove.core.players.numbering import numbered, numbers
from touchmove.core.scoring.team_matches import (
    board_colours,
    entered,
    line_ups,
    outcome_by_score,
    unplayed_boards,
    with_matches_summed_up,
    without_result,
)


class About(StrEnum):
    SETTING = auto()  # a field of the event
    PART = auto()  # a field of the tournament that changes as a whole, such as the scoring
    PLAYER = auto()  # a field of a player; the name stands for being entered
    BYE = auto()  # a requested one
    NUMBERS = auto()
    ENTRY = auto()  # of a list, such as the prizes
    PAIRING = auto()
    OPENED = auto()
    GAME = auto()  # all that is known of a game besides its pairing; of a team match, besides its boards
    LINE_UP = auto()  # of one team in one match
    MEMORY = auto()  # what a round was paired with, where that has changed since


class Subject(NamedTuple):
    about: About
    field: str = ""
    player: PlayerKey = ""
    round: int = 0
    which: Hashable = None  # of a game, its board and its two players; of an entry, what tells it from the others


class Pairing(NamedTuple):
    seats: tuple[tuple[int, PlayerKey, PlayerKey], ...]  # board, White, Black
    rest: Round  # the byes, and whatever else a round has besides its games


class Difference(NamedTuple):
    """None stands for a fact that is absent, or has its default."""

    old: Any
    new: Any


Facts: TypeAlias = dict[Subject, Any]

NUMBERS = Subject(About.NUMBERS)
_NOTHING = Tournament()
_TOLD_APART_BY = {
    "forbidden": ("players", "club", "federation", "same"),
    "adjustments": ("player", "round"),
    "categories": ("name",),
    "prizes": ("category", "place"),
    "club_prizes": ("place",),
    "departed": ("name", "fide_id", "born"),
    "log": ("time", "author", "what"),
}
LISTS = tuple(_TOLD_APART_BY)
_MEMORY: Mapping[str, Any] = {"paired_order": (), "paired_knowing": (), "paired_for_rounds": None}
_UNPLAYED = Game(0, "", "")[3:]


def facts(tournament: Tournament, unlike: Tournament = _NOTHING) -> Facts:
    """To save time, the records that are the same in `unlike` are passed over."""
    found: Facts = {}
    for part in Tournament._fields:
        own, other = getattr(tournament, part), getattr(unlike, part)
        if own is other or own == other:
            continue
        if part == "event":
            found |= {Subject(About.SETTING, field): value for field, value in _given(own)}
        elif part in ("players", "members"):
            found |= _about_players(own, other)
        elif part == "rounds":
            for number, round in enumerate(own, 1):
                alike = other[number - 1] if number <= len(other) else None
                found |= _about_round(number, round, alike, board_colours(tournament.event))
        elif part in LISTS:
            found |= _about_list(part, own)
        elif own != getattr(_NOTHING, part):
            found[Subject(About.PART, part)] = own
    return found


@by_identity
def differences(before: Tournament, after: Tournament) -> dict[Subject, Difference]:
    old, new = facts(before, unlike=after), facts(after, unlike=before)
    return {each: Difference(old.get(each), new.get(each)) for each in old | new if old.get(each) != new.get(each)}


def _given(record: Event | Player) -> Iterator[tuple[str, Any]]:
    defaults = record._field_defaults
    return ((field, value) for field, value in zip(record._fields, record) if value != defaults.get(field))


def _about_players(players: Mapping[PlayerKey, Player], unlike: Mapping[PlayerKey, Player]) -> Facts:
    found: Facts = {}
    for key, player in players.items():
        if player != unlike.get(key):
            for field, value in _given(player):
                if field == "byes":
                    found |= {Subject(About.BYE, player=key, round=round): bye for round, bye in value}
                elif field != "number" or player.team:
                    found[Subject(About.PLAYER, field, key)] = value
    if stored := sorted((player.number, key) for key, player in players.items() if player.number and not player.team):
        found[NUMBERS] = tuple(stored)
    return found


def pairing_of(round: Round) -> Pairing:
    """A knockout's play-offs follow from its results, and are no part of it."""
    seats = tuple((game.board, *colours_as_paired(game)) for game in round.games if not game.playoff)
    return Pairing(seats, round._replace(games=(), opened=True, **_MEMORY))


def _about_round(number: int, round: Round, unlike: Round | None, colours: str) -> Facts:
    if round == unlike:
        return {}
    found: Facts = {Subject(About.PAIRING, round=number): pairing_of(round)}
    if round.opened:
        found[Subject(About.OPENED, round=number)] = True
    found |= {Subject(About.MEMORY, field, round=number): own for field in _MEMORY if (own := getattr(round, field))}
    same = set(unlike.games) if unlike else ()
    for whole in (game for game in round.games if game not in same):
        if whole.boards:
            for team, line_up in zip(whole.players, line_ups(whole, colours)):
                found[Subject(About.LINE_UP, player=team, round=number, which=whole.board)] = line_up
        for game in _parts_of(whole, colours) if whole.boards else [whole]:
            if game[3:] != _UNPLAYED:
                found[Subject(About.GAME, round=number, which=(game.board, frozenset(game.players)))] = game
    return found


def _parts_of(match: Game, colours: str) -> list[Game]:
    """The match and each of its boards, without what merely follows from the others."""
    bare, own = match._replace(boards=(), result=None, score=match.stated), entered(match, colours)
    if score := match.stated:
        bare = bare._replace(result=RESULT_OF[outcome_by_score(*score), outcome_by_score(*score[::-1])])
    return [bare, *(board if board in own else without_result(board) for board in match.boards)]


def _about_list(name: str, entries: tuple[Any, ...]) -> Facts:
    found: Facts = {}
    alike: Counter[Hashable] = Counter()
    for entry in entries:
        marks = tuple(getattr(entry, field) for field in _TOLD_APART_BY[name])
        found[Subject(About.ENTRY, name, which=(marks, alike[marks]))] = entry
        alike[marks] += 1
    return found


def assembled(given: Facts) -> tuple[Tournament, list[Subject]]:
    """Also returns the facts that have no place in it, such as the result of two who are not paired."""
    groups: dict[About, Facts] = {about: {} for about in About}
    for subject, value in given.items():
        if value is not None:
            groups[subject.about][subject] = value
    homeless: list[Subject] = []
    parts = {subject.field: value for subject, value in groups[About.PART].items()}
    for name in LISTS:
        parts[name] = tuple(entry for subject, entry in groups[About.ENTRY].items() if subject.field == name)
    event = Event(**{subject.field: value for subject, value in groups[About.SETTING].items()})
    rounds = _rounds(groups, homeless, board_colours(event))
    tournament = Tournament(event=event, rounds=rounds, **parts).with_players(_players(groups, homeless))
    return with_matches_summed_up(_with_numbers(tournament, given.get(NUMBERS) or ())), homeless


def _players(groups: dict[About, Facts], homeless: list[Subject]) -> dict[PlayerKey, Player]:
    fields: dict[PlayerKey, dict[str, Any]] = {each.player: {} for each in groups[About.PLAYER] if each.field == "name"}
    for subject, value in (groups[About.PLAYER] | groups[About.BYE]).items():
        if (own := fields.get(subject.player)) is None:
            homeless.append(subject)
        elif subject.about == About.BYE:
            own["byes"] = tuple(sorted([*own.get("byes", ()), (subject.round, value)]))
        else:
            own[subject.field] = value
    return {key: Player(**own) for key, own in fields.items()}


def _with_numbers(tournament: Tournament, stored: tuple[tuple[int, PlayerKey], ...]) -> Tournament:
    """The gap that a removed player leaves is closed, and a newcomer takes the place that the rating gives."""
    players = tournament.players
    given = {key: players[key]._replace(number=number) for number, key in stored if key in players}
    tournament = tournament.with_players(given)
    if stored and not len(stored) == len(given) == len(players):
        return numbered(tournament, list(numbers(tournament)))
    return tournament


def _rounds(groups: dict[About, Facts], homeless: list[Subject], colours: str) -> tuple[Round, ...]:
    pairings: list[Pairing] = []
    while pairing := groups[About.PAIRING].get(Subject(About.PAIRING, round=len(pairings) + 1)):
        pairings.append(pairing)
    boards = [{seat[0]: Game(*seat) for seat in pairing.seats} for pairing in pairings]
    homeless += [each for each in groups[About.PAIRING] | groups[About.OPENED] if each.round > len(pairings)]
    within = {each: game for each, game in groups[About.GAME].items() if isinstance(game.board, MatchBoard)}
    for subject, game in groups[About.GAME].items():
        if subject in within:
            continue
        if subject.round <= len(pairings) and _has_its_seat(game, boards[subject.round - 1].get(game.board)):
            boards[subject.round - 1][game.board] = game
        else:
            homeless.append(subject)
    homeless += _fill_the_matches(boards, groups[About.LINE_UP], within, colours)
    rounds = []
    for number, (pairing, games) in enumerate(zip(pairings, boards), 1):
        memory = {
            field: groups[About.MEMORY].get(Subject(About.MEMORY, field, round=number), nothing)
            for field, nothing in _MEMORY.items()
        }
        opened = Subject(About.OPENED, round=number) in groups[About.OPENED]
        rounds.append(pairing.rest._replace(games=tuple(sorted(games.values())), opened=opened, **memory))
    return tuple(rounds)


def _has_its_seat(game: Game, seat: Game | None) -> bool:
    if game.playoff:
        return seat is None
    return seat is not None and seat.players == colours_as_paired(game)


def _fill_the_matches(rounds: list[dict[int, Game]], line_ups: Facts, games: Facts, colours: str) -> list[Subject]:
    """Returns the line-ups and games that have no place."""
    left = line_ups | games
    for number, matches in enumerate(rounds if left else (), 1):
        for match in matches.values():
            sides = [Subject(About.LINE_UP, player=team, round=number, which=match.board) for team in match.players]
            if all(side in left for side in sides):
                boards = []
                for seat in unplayed_boards(match, left.pop(sides[0]), left.pop(sides[1]), colours):
                    game = Subject(About.GAME, round=number, which=(seat.board, frozenset(seat.players)))
                    boards.append(left.pop(game) if game in left and _has_its_seat(left[game], seat) else seat)
                matches[match.board] = match._replace(boards=tuple(boards))
    return list(left)
