"""Comment lines for what changes ranks or pairings but has no record in the standard. Other programs skip them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction

from touchmove.core.formats.trf.lines import OWN_NOTE, Records
from touchmove.core.formats.trf.players import Row, named_key
from touchmove.core.formats.trf.ratings import club_ratings_stand_in
from touchmove.core.formats.trf.round_notes import UNKNOWN_NOTE, NotedRound, round_notes
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import KEIZER_SETTINGS, OPTIONS, Event, Playoff, RatingOrder, kind_of
from touchmove.core.model.points import decimal, hundredths, read_share
from touchmove.core.model.records import NOBODY, Game, LogEntry, PlayerKey, Round, Tournament
from touchmove.core.model.results import Outcome, read_result
from touchmove.core.model.typed import tidy, whole_number
from touchmove.core.players.numbering import numbers
from touchmove.core.systems.registry import has_setting, system_of

# The least and most that each number may be. A range of 1 to 1 is a switch.
_SWITCH = 1, 1
_EVENT = {"unrated_rating": (1, 9999), "tiebreak_edition": (2024, 2026), "left_fide_mode": (1, 999)}
_EVENT |= dict.fromkeys(("fide_rated", "check_in", "check_in_each_round", "baku", "auto_open"), _SWITCH)
_OF_MATCHES = {"match_games": (1, 2), "third_place": _SWITCH, "blitz_playoff": _SWITCH}
_PLAYER = {"withdrawn_from": (1, 999), "playoff_place": (1, 99999), "lot": (1, 99999), "joined_in": (1, 999)}
_PLAYER |= dict.fromkeys(("expelled", "checked_in"), _SWITCH)


def own_notes(tournament: Tournament, reported: Sequence[Round], people: Mapping[PlayerKey, int]) -> Iterator[str]:
    """`reported` are the rounds as the player records count them, and `people` their starting ranks."""
    number = numbers(tournament)
    notes = ["report", *_about_the_event(tournament), *_about_players(tournament)]
    for index, round in enumerate(reported, 1):
        notes += (f"round {index} {note}" for note in round_notes(round, number))  # not translated
    for stage, round in enumerate(tournament.rounds, 1):
        for game in round.games:
            if game.playoff:
                # not translated
                notes.append(f"game {stage} {game.playoff} {_ranks(game.players, number)} {game.result or ''}")
                notes += _about_a_playoff_match(game, people)
    for key, member in tournament.members.items():
        if member.withdrawn_from:
            notes.append(f"member {people[key]} withdrawn_from {member.withdrawn_from}")  # not translated
    for time, _, number_of_round, what in tournament.log if _is_under_fide(tournament.event) else ():
        notes.append(
            f"intervention in round {number_of_round} at {''.join(time.split()) or '-'} {what}"
        )  # not translated
    return (f"{OWN_NOTE} {note}" for note in notes)


def _is_under_fide(event: Event) -> bool:
    return event.fide_rated or bool(event.left_fide_mode)


def _about_a_playoff_match(match: Game, people: Mapping[PlayerKey, int]) -> Iterator[str]:
    """These follow the match's own note."""
    if match.stated:
        yield f"score {' '.join(map(decimal, match.stated))}"  # not translated
    for board in match.boards:
        seats = " ".join(str(people.get(key, 0)) for key in board.players)
        yield f"board {seats} {'swapped' if board.swapped else 'as-paired'} {board.result or ''}"  # not translated


def _about_the_event(tournament: Tournament) -> Iterator[str]:
    event = tournament.event
    for name in _EVENT | _OF_MATCHES:
        if (name in _EVENT or has_setting(tournament, name)) and (value := getattr(event, name)):
            yield f"event {name} {int(value)}"  # not translated
    if has_setting(tournament, "playoff"):
        yield f"playoff {event.playoff}"  # not translated
    for name in KEIZER_SETTINGS:
        if has_setting(tournament, name) and (value := getattr(event, name)) is not None:
            yield f"{name} {value if isinstance(value, Fraction) else int(value)}"
    if event.fide_rated:
        yield f"rating_order {event.rating_order}"
    if club_ratings_stand_in(tournament):
        yield "club_ratings"
    yield f"opened {tournament.current}"  # not translated


def _about_players(tournament: Tournament) -> Iterator[str]:
    number = numbers(tournament)
    for key in number:
        for name in _PLAYER:
            if value := getattr(tournament.players[key], name):
                yield f"player {number[key]} {name} {int(value)}"  # not translated
    if system_of(tournament).pairs_by_score:
        if waiting := system_of(tournament).unconfirmed(tournament.current + 1):
            yield f"unconfirmed {_ranks(waiting, number)}"  # not translated
    elif tournament.rounds:
        yield f"passing {_ranks(tournament.rounds[0].byes, number)}"  # not translated


def _ranks(keys: Iterable[PlayerKey], number: dict[PlayerKey, int]) -> str:
    return " ".join(str(number[key]) for key in keys)


class OwnNotes:
    """What the comments of a report say. A report of another program has none."""

    def __init__(self, records: Records, rows: dict[int, Row], people: dict[int, Row]) -> None:
        """In a team event the `rows` are the teams'."""
        self.rows, self.people = rows, people
        self._last_playoffs: list[Game] = []  # of the stage that the notes are at
        self.opened: int | None = None  # the rounds or stages
        self.passing: tuple[PlayerKey, ...] | None = None  # who rests in round 1, or passes the first stage
        self._event: dict[str, object] = {}
        self._players: dict[PlayerKey, dict[str, object]] = {}
        self._unconfirmed: set[PlayerKey] = set()
        self._club_ratings = False
        self.playoffs: dict[int, list[Game]] = {}  # by stage
        self._about_rounds = []
        self._log: list[LogEntry] = []
        for line in records[OWN_NOTE]:
            with line.naming_the_line():
                match line.text.removeprefix(OWN_NOTE).split():
                    case ["round", number, *words]:
                        self._about_rounds.append((line, number, words))
                    case words:
                        self._read(words)

    def _read(self, words: list[str]) -> None:
        match words:
            case ["report"]:
                pass
            case ["event", name, value] if name in _EVENT | _OF_MATCHES:
                self._event |= _setting(name, value)
            case ["playoff", "rapid" | "armageddon" as kind]:
                self._event["playoff"] = Playoff(kind)
            case ["rating_order", order] if order in list(RatingOrder):
                self._event["rating_order"] = RatingOrder(order)
            case [name, value] if name in KEIZER_SETTINGS:
                kind, option = kind_of(name), OPTIONS[name]
                self._event[name] = (
                    read_share(value) if kind is Fraction else kind(whole_number(value, name, 0, option.most))
                )
            case ["club_ratings"]:
                self._club_ratings = True
            case ["opened", count]:
                self.opened = whole_number(count, tr("the number of rounds"), most=999)
            case ["player", number, name, value] if name in _PLAYER:
                self._players.setdefault(named_key(self.rows, number), {}).update(_setting(name, value))
            case ["unconfirmed", *players]:
                self._unconfirmed.update(named_key(self.rows, number) for number in players)
            case ["passing", *players]:
                self.passing = tuple(named_key(self.rows, number) for number in players)
            case ["game", stage, "rapid" | "blitz" | "armageddon" as kind, white, black, *result]:
                one, other = named_key(self.rows, white), named_key(self.rows, black)
                game = Game(0, one, other, read_result(result[0]) if result else None, playoff=Playoff(kind))
                self._last_playoffs = self.playoffs.setdefault(whole_number(stage, tr("the stage")), [])
                self._last_playoffs.append(game)
            case ["intervention", "in", "round", round, "at", time, *what]:
                in_round, when = whole_number(round, tr("the round"), most=999), tidy(time[:40].strip("-"))
                self._log.append(LogEntry(when, "", in_round, tidy(" ".join(what)[:2000])))
            case ["score" | "board" | "member", *_] if self.rows is not self.people:
                self._read_of_teams(words)
            case _:
                raise Refused(tr(UNKNOWN_NOTE))

    def _read_of_teams(self, words: list[str]) -> None:
        match words, self._last_playoffs:
            case ["member", number, "withdrawn_from" as name, value], _:
                self._players[named_key(self.people, number)] = dict(_setting(name, value))
            case ["score", first, second], [*_, last]:
                self._last_playoffs[-1] = last._replace(stated=(hundredths(first), hundredths(second)))
            case ["board", white, black, colours, *result], [*_, last]:
                one, other = (NOBODY if number == "0" else named_key(self.people, number) for number in (white, black))
                board = Game(0, one, other, read_result(result[0]) if result else None, swapped=colours == "swapped")
                self._last_playoffs[-1] = last._replace(boards=(*last.boards, board))
            case _:
                raise Refused(tr(UNKNOWN_NOTE))

    def applied(self, tournament: Tournament) -> Tournament:
        event = tournament.event._replace(**self._event)  # type: ignore[arg-type]
        players = dict(tournament.everybody)
        for key, details in self._players.items():
            players[key] = tournament.player(key)._replace(**details)  # type: ignore[arg-type]
        for key in self._unconfirmed:  # their absence was written for other programs, and ends with checking in
            absence = tournament.current + 1, Outcome.ZERO_BYE
            players[key] = players[key]._replace(byes=tuple(bye for bye in players[key].byes if bye != absence))
        if self._club_ratings:
            players |= {key: player._replace(fide_rating=None) for key, player in players.items() if player.rating}
        rounds = self._noted(tournament.rounds)
        return tournament._replace(event=event, rounds=rounds, log=tuple(self._log)).with_players(players)

    def _noted(self, stated: tuple[Round, ...]) -> tuple[Round, ...]:
        rounds = [NotedRound(round, self.rows) for round in stated]
        for line, number, words in self._about_rounds:
            with line.naming_the_line():
                rounds[whole_number(number, tr("the round"), 1, len(rounds)) - 1].read(words)
        return tuple(noted.round for noted in rounds)


def _setting(name: str, text: str) -> dict[str, int]:
    least, most = (_EVENT | _OF_MATCHES | _PLAYER)[name]
    value = whole_number(text, name, least, most)
    return {name: True if most == 1 else value}
