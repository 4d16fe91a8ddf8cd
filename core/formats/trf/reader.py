"""A FIDE report as a tournament, with a list of all that had to be interpreted."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from touchmove.core.formats.trf import conditions, header, systems
from touchmove.core.formats.trf.games import Rounds
from touchmove.core.formats.trf.lines import OWN_NOTE, Records
from touchmove.core.formats.trf.mending import complete_the_games
from touchmove.core.formats.trf.own_notes import OwnNotes
from touchmove.core.formats.trf.players import Row, read_rows
from touchmove.core.formats.trf.totals import reconciled
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import tr, trn
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import TeamScore
from touchmove.core.model.points import amount_text
from touchmove.core.model.records import Player, PlayerKey, Round, Scoring, Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.model.typed import tidy
from touchmove.core.players.numbering import numbered
from touchmove.core.scoring.team_matches import with_matches_summed_up
from touchmove.core.systems.consistency import insist_consistent
from touchmove.core.systems.registry import REPORTED_FORMATS, TEAM_FORMATS, USUAL_FORMAT, system_of
from touchmove.core.systems.system import Action, Reported, System

if TYPE_CHECKING:
    from touchmove.core.formats.trf.team_boards import TeamRounds


class Imported(NamedTuple):
    tournament: Tournament
    notes: list[str]
    stated_ranks: dict[PlayerKey, int]  # empty unless the report states its tie-breaks
    starting_ranks: dict[PlayerKey, int]  # the report's own numbers; under XXC rank they are not the pairing numbers
    caution: str = ""  # the note that even a command that only reads must pass on
    repairs: Sequence[str] = ()


def read_trf(text: str, round_count: int | None = None, mend: bool = False) -> Imported:
    """`round_count` is for a Swiss whose report does not state one. Only who shows the notes may ask to `mend`."""
    records = Records(text)
    notes: list[str] = []
    has_teams, is_foreign = systems.is_of_teams(records, notes), not records[OWN_NOTE]
    repairs: list[str] | None = [] if mend and not has_teams else None
    people = read_rows(records, notes, repairs) if records["001"] or not has_teams else {}
    scoring = header.stated_scoring(records)
    rounds: Rounds | TeamRounds
    if has_teams:
        from touchmove.core.formats.trf import team_reader  # most reports do without

        rounds = team_reader.read_matches(records, people, scoring or Scoring(), is_foreign, notes)
    else:
        if repairs is not None:
            complete_the_games(people, repairs)
        rounds = Rounds(people, notes, may_have_dummy=is_foreign)
    rows, known = rounds.rows, TEAM_FORMATS if has_teams else REPORTED_FORMATS
    own = OwnNotes(records, rows, people)
    system = systems.stated_system(records, known, notes) or _evident_system(rounds, known, notes)
    if Action.PAIR_BY_HAND not in system.refuses and own.opened:  # a round made by hand may have no game
        rounds.paired = max(rounds.paired, min(own.opened, len(rounds.games)))
    by_lines = any("rank" in line.rest.lower() for line in records["XXC"])
    order = sorted(rows.values(), key=lambda row: row.line.number) if by_lines else list(rows.values())
    tournament = Tournament(
        header.read_event(records, system, notes),
        scoring or Scoring(),
        players=_players(records, rows, rounds, system),
        rounds=tuple(_round(rounds, index) for index in range(rounds.paired)),
        accelerations=conditions.accelerations(records, rows, order, by_match_points=has_teams),
        forbidden=conditions.forbidden(records, rows),
    )
    tournament = system(tournament).with_reported_byes()
    if isinstance(rounds, Rounds):
        tournament = tournament._replace(adjustments=conditions.adjustments(records, rows, scoring or Scoring()))
        tournament = reconciled(tournament, list(rows.values()), rounds.uncoded, scoring is not None, notes, repairs)
    else:
        tournament = team_reader.with_teams(tournament, records, rounds, notes)
    tournament = tournament.with_event(
        tournament.event._replace(system_code=systems.code_to_keep(records, tournament.event))
    )
    tournament = _with_tiebreaks(own.applied(tournament), records, notes)
    if by_lines:
        tournament = numbered(tournament, [row.key for row in order])
        notes.append(tr("XXC rank: the pairing numbers follow the order of the lines."))
    reported = Reported(is_foreign, round_count, own.opened, own.passing, own.playoffs)
    tournament = with_matches_summed_up(system(with_matches_summed_up(tournament)).carried_on(reported, notes))
    insist_consistent(tournament)
    notes += _remarks(tournament)
    stated = {row.key: row.rank for row in rows.values() if row.rank} if records["202"] + records["212"] else {}
    if unread := records.unread():
        lines = listed(unread, between=", ")
        notes.append(tr("These lines hold no record that is used, and are left out: {lines}.", lines=lines))
    starting_ranks = {row.key: number for number, row in rows.items()}
    return Imported(system_of(tournament).with_consequences(), notes, stated, starting_ranks, repairs=repairs or ())


def _remarks(tournament: Tournament) -> Iterator[str]:
    """On whatever makes the points differ from the sum of the results in the player records."""
    if tournament.rounds and (missing := len(tournament.round(tournament.current).open_boards)):
        yield trn(
            "Round {round} is in progress, with {count} result missing.",
            "Round {round} is in progress, with {count} results missing.",
            missing,
            round=tournament.current,
        )
    current = tournament.current
    if booked := [
        tr("{player} in round {round}", player=player.name, round=round)
        for player in tournament.players.values()
        for round, bye in player.byes
        if round > current and bye != Outcome.ZERO_BYE
    ]:
        yield tr("Byes booked ahead, whose points count once their round is paired: {byes}.", byes=listed(booked))
    if tournament.adjustments:
        each = (
            tr(
                "{points} for {player} in round {round}",
                points=amount_text(points),
                player=tournament.name(key),
                round=n,
            )
            for key, n, points, *_ in tournament.adjustments
        )
        yield tr("Bonus and penalty points, which count from the end of their round: {points}.", points=listed(each))
    if corrected := [
        tr("{player} in round {round}", player=tournament.name(game.white), round=number)
        for number, round in enumerate(tournament.rounds, 1)
        for game in round.boards
        if game.for_rating
    ]:
        yield tr(
            "Games corrected for rating only, whose first result counts in the standings: {games}.",
            games=listed(corrected),
        )


def _evident_system(rounds: "Rounds | TeamRounds", known: systems.Systems, notes: list[str]) -> type[System]:
    games = [game for round in rounds.games for game in round]
    for system in known.values():
        if reason := system.why_evident(len(rounds.rows), games):
            notes.append(reason)
            return system
    notes.append(tr("The report names no system, and is read as a Swiss."))
    return known[USUAL_FORMAT.code]


def _round(rounds: "Rounds | TeamRounds", index: int) -> Round:
    byes = tuple(key for key, bye in rounds.byes[index].items() if bye == Outcome.PAIRING_BYE)
    return Round(tuple(rounds.games[index]), byes)


def _players(
    records: Records, rows: dict[int, Row], rounds: "Rounds | TeamRounds", system: type[System]
) -> dict[PlayerKey, Player]:
    """An absence in a past round needs no entry; other byes, which only a Swiss has, are kept with the player.

    So is the pairing's bye of a round that is not yet paired.
    """
    paired = rounds.paired
    stated = [(key, index + 1, bye) for index, byes in enumerate(rounds.byes) for key, bye in byes.items()]
    playing = [{key for game in games for key in game.players} for games in rounds.games[:paired]]
    byes: dict[PlayerKey, dict[int, Outcome]] = {}
    booked = []
    if Action.REQUEST_A_BYE not in system.refuses:
        booked = [each[1:] for each in conditions.booked_byes(records, rows, paired)] + stated
    for key, round, bye in booked:
        if round <= paired and (bye in (Outcome.PAIRING_BYE, Outcome.ZERO_BYE) or key in playing[round - 1]):
            byes.get(key, {}).pop(round, None)
        else:
            byes.setdefault(key, {})[round] = bye
    players = {row.key: row.player for row in rows.values()}
    players |= {key: players[key]._replace(byes=tuple(sorted(own.items()))) for key, own in byes.items()}
    return players | {rows[number].key: rows[number].player._replace(withdrawn_from=1) for number in rounds.nobody}


def _with_tiebreaks(tournament: Tournament, records: Records, notes: list[str]) -> Tournament:
    if not records["202"] + records["212"]:
        return tournament
    from touchmove.core.systems.tiebreak_order import usable_code  # pairing a report needs no tie-break

    codes = []
    scores = {"PTS", "GPTS" if tournament.event.primary_score == TeamScore.GAME_POINTS else "MPTS"}
    if records["212"] and records.text("212").upper().partition(",")[0].strip() not in scores:
        notes.append(tr("The report's order does not start with the points; here they always come first."))
    for word in (records.text("212") or records.text("202")).split(","):
        try:
            if word.strip() and word.strip().upper() not in scores:
                codes.append(usable_code(tournament.event, word))
        except Refused as reason:
            notes.append(tr("The tie-break {tiebreak} is left out: {reason}", tiebreak=tidy(word), reason=reason))
    return tournament.with_event(tournament.event._replace(tiebreaks=tuple(codes)))
