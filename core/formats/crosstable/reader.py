"""A crosstable as a tournament, with a list of all that had to be interpreted."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from touchmove.core.formats.crosstable.cells import (
    Against,
    Bye,
    Notation,
    kind_of_bye,
    notation_of,
    read_cell,
    read_square,
)
from touchmove.core.formats.crosstable.columns import cut_at_spaces, find_table
from touchmove.core.formats.crosstable.games import Meeting, Side, Written, meeting, meetings
from touchmove.core.formats.lists.columns import Column
from touchmove.core.formats.lists.headings import HEADER_WITHIN, header_score
from touchmove.core.formats.lists.players import read_players
from touchmove.core.formats.lists.sheets import Sheet, text_sheet
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import in_english, mark, tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import MOST_ROUNDS, Event
from touchmove.core.model.points import HALF, POINT, hundredths, spoken
from touchmove.core.model.records import MOST_PLAYERS, Adjustment, Player, PlayerKey, Round, Scoring, Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.pairing.berger import MOST_IN_ROUND_ROBIN
from touchmove.core.pairing.square import in_a_square
from touchmove.core.pairing.two_games import second_games, with_second_games
from touchmove.core.players.keys import new_key
from touchmove.core.players.numbering import numbered
from touchmove.core.players.opponents import Opponents
from touchmove.core.scoring.matches import has_unknown_colours
from touchmove.core.scoring.team_scores import round_scoring
from touchmove.core.systems.consistency import insist_consistent
from touchmove.core.systems.registry import SQUARE_FORMAT, format_of_a_table, has_setting, system_of
from touchmove.core.systems.system import Action
from touchmove.core.systems.tiebreak_order import default_order, objection_to
from touchmove.core.tiebreaks.order import read_code

_SCORINGS = (
    Scoring(),
    Scoring(bye=HALF),
    Scoring(bye=0),
    Scoring(3 * POINT, POINT),
    Scoring(2 * POINT, POINT),
    Scoring(3 * POINT, 2 * POINT, POINT),
)
_MOST_PROBLEMS = 20


class ReadTable(NamedTuple):
    tournament: Tournament
    notes: list[str]
    stated_ranks: dict[PlayerKey, int]


def pasted_sheet(text: str) -> Sheet:
    """With separators, or only spaces."""
    sheet = text_sheet(text, _headings_in)
    return sheet if max(map(_headings_in, sheet.rows[:HEADER_WITHIN]), default=0) > 1 else cut_at_spaces(text)


def _headings_in(row: list[str]) -> int:
    return len(row) if header_score(row)[0] else 0


def read_crosstable(sheet: Sheet, name: str) -> ReadTable:
    return _Reader(sheet).read(name)


def _insist_on_none(problems: Sequence[str]) -> None:
    if problems:
        raise Refused(listed(dict.fromkeys(problems), most=_MOST_PROBLEMS, between="\n"))


class _Reader:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.layout = sheet, find_table(sheet)
        fields = self.layout.players.fields
        details = [[cell if field else "" for cell, field in zip(row, fields)] for row in sheet.rows]
        reading = read_players(sheet._replace(rows=details), self.layout.players, lambda _: {})
        _insist_on_none(reading.problems)
        self.notes = reading.warnings
        self.players: dict[PlayerKey, Player] = {}
        self.row: dict[PlayerKey, int] = {}
        row_at = {sheet.place(index): index for index in range(len(sheet.rows))}
        for place, player, _ in reading.entries:
            key = new_key(player.name, self.players)
            self.players[key], self.row[key] = player, row_at[place]
        self.oddities: list[str] = []

    def _text(self, key: PlayerKey, column: Column | None) -> str:
        row = self.sheet.rows[self.row[key]]
        span = column and (self.layout.spans.get(column.index) or slice(column.index, column.index + 1))
        return " ".join(row[span]).strip() if span else ""

    def _written(self, key: PlayerKey, column: Column) -> Written:
        place = self.sheet.place(self.row[key], column.index)
        if not self.sheet.name:
            place = tr("{line}, column {column}", line=place, column=column.label)
        return Written(self.players[key].name, place, self._text(key, column))

    def _numbers_in(self, column: Column | None) -> dict[PlayerKey, int]:
        found = {key: re.fullmatch(r"([0-9]{1,4})(\.0?|\)|=)?", self._text(key, column)) for key in self.players}
        return {key: int(number[1]) for key, number in found.items() if number}

    def read(self, name: str) -> ReadTable:
        layout = self.layout
        ranks = self._numbers_in(layout.ranks)
        stated_numbers = self._numbers_in(layout.headed("No"))  # not translated: CSV
        order = sorted(self.players, key=lambda key: stated_numbers.get(key, MOST_PLAYERS))
        blank = numbered(Tournament(Event(name), players=self.players), order)
        tournament = self._with_points_agreeing(*(self._square(blank) if self._is_square() else self._rounds(blank)))
        tournament = self._with_tiebreaks(self._with_departures(tournament))
        insist_consistent(tournament)
        seated = {key for round in tournament.rounds for game in round.games if game.result for key in game.players}
        if idle := [player.name for key, player in self.players.items() if key not in seated]:
            self.notes.append(tr("In the table without a game: {players}.", players=listed(idle)))
        if has_unknown_colours(tournament):
            self.notes.append(tr("The colours are not given, so tie-breaks that count games with Black are dropped."))
        return ReadTable(tournament, [*self.notes, *system_of(tournament).remarks()], ranks)

    def _is_square(self) -> bool:
        """No cell names an opponent. Where the columns would do for a square, +1 is taken as two games."""
        may_be = len(self.layout.games) >= len(self.players)
        for key in self.players:
            for column in self.layout.games:
                text = self._text(key, column)
                with suppress(Refused):
                    if not (may_be and re.fullmatch("'?[-+=10] ?[-+=10?]", text)) and isinstance(
                        read_cell(text, Notation()), Against
                    ):
                        return False
        return True

    def _square_scoring(self) -> Scoring:
        """Its cells may hold the points of 3-1-0 or 2-1-0."""
        texts = {self._text(key, column).removesuffix(".0") for key in self.players for column in self.layout.games}
        digits = {text for text in texts if re.search("[0-9½=]", text)}
        return next((Scoring(int(win) * POINT, POINT) for win in "32" if win in digits <= {win, "1", "0"}), Scoring())

    def _square(self, blank: Tournament) -> tuple[Tournament, list[dict[PlayerKey, Side]]]:
        keys, problems = list(self.players), list[str]()
        if not len(keys) <= min(len(self.layout.games), MOST_IN_ROUND_ROBIN) or any(
            column.given for column in self.layout.games[len(keys) :]
        ):
            raise Refused(
                tr("a square has a column for each of its players, and {most} at most", most=MOST_IN_ROUND_ROBIN)
            )
        scoring, sides = self._square_scoring(), dict[tuple[PlayerKey, PlayerKey], Side]()
        with in_english():
            usual = {spoken(scoring.win): "1", spoken(scoring.draw): "½"}
        for key in keys:
            for other, column in zip(keys, self.layout.games):
                written = self._written(key, column)
                with _noting(written, problems):
                    if other != key and (
                        outcomes := read_square(usual.get(written.text.removesuffix(".0"), written.text))
                    ):
                        sides[key, other] = Side(written, other, outcomes)
        _insist_on_none(problems)
        games, seen = [], set()
        for (key, other), side in sides.items():
            seen.add((key, other))
            if (other, key) not in seen and (met := meeting(key, side, sides.get((other, key)), problems)):
                games += met.games
                self.oddities += filter(None, [met.oddity])
        _insist_on_none(problems)
        if not games:
            raise Refused(tr("there are no games under the headings"))
        return in_a_square(
            blank._replace(event=blank.event._replace(format=SQUARE_FORMAT.code), scoring=scoring), games
        ), []

    def _rounds(self, blank: Tournament) -> tuple[Tournament, list[dict[PlayerKey, Side]]]:
        """Also returns each round's cells, whose byes depend on the scoring."""
        columns = self.layout.games
        if len(columns) > MOST_ROUNDS:
            raise Refused(tr("a Swiss has {most} rounds at most", most=MOST_ROUNDS))
        notation, problems = (
            notation_of([self._text(key, column) for column in columns for key in self.players]),
            list[str](),
        )
        cells: list[dict[PlayerKey, tuple[Written, Against | Bye]]] = [{} for _ in columns]
        for column, own in zip(columns, cells):
            for key in self.players:
                with _noting(written := self._written(key, column), problems):
                    if read := read_cell(written.text, notation):
                        own[key] = written, read
        _insist_on_none(problems)
        while cells and not cells[-1]:
            cells.pop()
        sides, met = self._by_the_numbering_that_fits(cells)
        self.oddities = [each.oddity for round in met for each in round if each.oddity]
        return self._played(blank, met), sides

    def _by_the_numbering_that_fits(
        self, cells: list[dict[PlayerKey, tuple[Written, Against | Bye]]]
    ) -> tuple[list[dict[PlayerKey, Side]], list[list[Meeting]]]:
        """Opponents may go by rank or by starting number. Only one of them makes the two cells of a game agree."""
        numberings = {column.label: self._numbers_in(column) for column in self.layout.numberings}
        numberings = {label: own for label, own in numberings.items() if len(set(own.values())) == len(self.players)}
        if not self.layout.is_own:
            numberings[tr("the order of the rows")] = {key: number for number, key in enumerate(self.players, 1)}
        tried = []
        for label, number in numberings.items():
            finder, problems = Opponents(self.players, number), list[str]()
            sides = [_sides(round, finder, problems) for round in cells]
            tried.append((problems, label, sides, [meetings(round, problems) for round in sides]))
        if not tried:
            raise Refused(tr("the column Row must give each player a number of their own"))
        problems, label, sides, met = min(tried, key=lambda each: len(each[0]))
        _insist_on_none(problems)
        for other_problems, other, _, others in tried:
            if not other_problems and others != met:
                raise Refused(
                    tr(
                        "the opponents' numbers could go by {one} or by {other}; "
                        "fill in both cells of a game, or sort the rows",
                        one=label,
                        other=other,
                    )
                )
        return sides, met

    def _played(self, blank: Tournament, met: list[list[Meeting]]) -> Tournament:
        lengths = {len(each.games) for round in met for each in round}
        if not lengths:
            raise Refused(tr("there are no games under the headings"))
        if len(lengths) > 1:
            raise Refused(tr("some cells have one result and some two; a round has the same number of games for all"))
        rounds = []
        for round in met:
            firsts = Round(tuple(each.games[0]._replace(board=board) for board, each in enumerate(round, 1)))
            boards = (game.board for game in second_games(with_second_games(firsts))) if lengths == {2} else ()
            seconds = (each.games[1]._replace(board=board) for board, each in zip(boards, round))
            rounds.append(Round((*firsts.games, *seconds)))
        format = format_of_a_table(max(lengths), has_values=bool(self.layout.headed("Value")))  # not translated: CSV
        played = blank._replace(event=format._replace(name=blank.event.name), rounds=tuple(rounds))
        count = len(rounds) if system_of(played).allows(Action.SET_THE_ROUNDS) else None
        return played.with_event(played.event._replace(round_count=count))

    def _with_points_agreeing(self, tournament: Tournament, sides: list[dict[PlayerKey, Side]]) -> Tournament:
        """The points show the scoring. Without them it is 1, ½ and 0."""
        tournament, tried = self._with_adjustments(tournament), []
        can_be_set = has_setting(tournament, "scoring")
        is_open = can_be_set and self.layout.points and tournament.scoring == Scoring()
        for scoring in _SCORINGS if is_open else [tournament.scoring]:
            problems: list[str] = []
            scored = _with_byes(tournament._replace(scoring=scoring), sides, problems)
            tried.append((problems + self._wrong_totals(scored), scored))
        problems, scored = min(tried, key=lambda each: len(each[0]))
        if problems and not can_be_set:
            self.notes.append(
                tr("The points differ from the table's. The table cannot state a Keizer's settings; set them.")
            )
            problems = []
        _insist_on_none((self.oddities if problems or not self.layout.is_own else []) or problems)
        if scored.scoring[:3] != Scoring()[:3]:
            self.notes.append(
                tr("The points show the scoring {scoring}.", scoring="-".join(map(spoken, scored.scoring[:3])))
            )
        if scored.scoring.bye is not None:
            self.notes.append(
                tr(
                    "The pairing's bye is worth {points}.",
                    points=spoken(round_scoring(scored).worth()[Outcome.PAIRING_BYE]),
                )
            )
        return scored

    def _wrong_totals(self, tournament: Tournament) -> list[str]:
        problems: list[str] = []
        for key, points in system_of(tournament).scores().items():
            if self.layout.points and (written := self._written(key, self.layout.points)).text:
                with _noting(written, problems):
                    if hundredths(written.text.lstrip("'†")) != points:
                        problems.append(
                            tr("{cell}, but the games give {points}", cell=str(written), points=spoken(points))
                        )
        return problems

    def _with_adjustments(self, tournament: Tournament) -> Tournament:
        stated = {key: self._text(key, self.layout.headed("Adjustment")) for key in self.players}  # not translated: CSV
        last = len(tournament.rounds)
        entries = tuple(Adjustment(key, last, hundredths(text)) for key, text in stated.items() if text)
        if entries:
            self.notes.append(tr("Penalties and bonuses are counted from the last round."))
        return tournament._replace(adjustments=entries)

    def _with_departures(self, tournament: Tournament) -> Tournament:
        gone = {}
        for key, player in tournament.players.items():
            if status := self._text(key, self.layout.headed("Status")):  # not translated: CSV
                present = [n for n, round in enumerate(tournament.rounds, 1) if key in round.players]
                present += (round for round, bye in player.byes if bye != Outcome.ZERO_BYE)
                gone[key] = player._replace(withdrawn_from=max(present, default=0) + 1, expelled=status == "expelled")
        return tournament.with_players(gone)

    def _with_tiebreaks(self, tournament: Tournament) -> Tournament:
        event = tournament.event
        if not has_setting(tournament, "tiebreaks"):
            return tournament
        order = tuple(code for code in self.layout.tiebreaks if not objection_to(event, read_code(code)))
        if order or self.layout.is_own:
            note = mark("The tie-breaks are those of the headings: {tiebreaks}.")
        else:
            order, note = default_order(event), mark("The table names no tie-breaks; {tiebreaks} are used.")
        self.notes.append(tr(note, tiebreaks=", ".join(order) or tr("none")))
        return tournament.with_event(event._replace(tiebreaks=order))


@contextmanager
def _noting(written: Written, problems: list[str]) -> Iterator[None]:
    try:
        yield
    except Refused as error:
        problems.append(tr("{place} ({player}): {problem}", place=written.place, player=written.player, problem=error))


def _sides(
    cells: Mapping[PlayerKey, tuple[Written, Against | Bye]], opponents: Opponents, problems: list[str]
) -> dict[PlayerKey, Side]:
    sides = {}
    for key, (written, read) in cells.items():
        with _noting(written, problems):
            if isinstance(read, Bye):
                sides[key] = Side(written, bye=read)
            else:
                sides[key] = Side(written, opponents.find(read.opponent), read.outcomes, read.colour)
    return sides


def _with_byes(tournament: Tournament, rounds: list[dict[PlayerKey, Side]], problems: list[str]) -> Tournament:
    byes = [
        (number, key, side.written, side.bye)
        for number, sides in enumerate(rounds, 1)
        for key, side in sides.items()
        if side.bye
    ]
    stated = next((bye.points for *_, bye in byes if bye.kind == Outcome.PAIRING_BYE and bye.points is not None), None)
    if stated is not None:
        tournament = tournament._replace(
            scoring=tournament.scoring._replace(bye=stated // tournament.event.games_a_round)
        )
    booked: dict[PlayerKey, list[tuple[int, Outcome]]] = {key: [] for key in tournament.players}
    for number, key, written, bye in byes:
        with _noting(written, problems):
            kind, round = kind_of_bye(bye, round_scoring(tournament)), tournament.round(number)
            if kind == Outcome.PAIRING_BYE and (bye.kind or (tournament.scoring.bye is None and not round.byes)):
                tournament = tournament.with_round(number, round._replace(byes=(*round.byes, key)))
            else:
                booked[key].append((number, Outcome.FULL_BYE if kind == Outcome.PAIRING_BYE else kind))
    return tournament.with_players(
        {key: tournament.players[key]._replace(byes=tuple(own)) for key, own in booked.items()}
    )
