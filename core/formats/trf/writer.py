"""Writing FIDE's report, and saying what rating still needs."""

import re
from collections.abc import Iterator

from touchmove.core.formats.trf.header import JAVAFO_CODES, RATING_METHODS
from touchmove.core.formats.trf.lines import FIRST_ROUND_COLUMN, ROUND_WIDTH, points_field
from touchmove.core.formats.trf.own_notes import own_notes
from touchmove.core.formats.trf.ratings import club_ratings_stand_in, fide_ratings
from touchmove.core.formats.trf.steering import javafo_steering_records, steering_records
from touchmove.core.formats.trf.systems import kind_of
from touchmove.core.formats.trf.team_writer import TeamRecords, team_adjustment_records, team_rules
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import tr, trn
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Colour, TeamScore
from touchmove.core.model.records import Game, PlayerKey, Round, Scoring, Tournament
from touchmove.core.model.results import Outcome, is_forfeit, is_played
from touchmove.core.players.federations import federation_code
from touchmove.core.players.numbering import numbered, numbers, ratings
from touchmove.core.scoring.matches import history, insist_on_colours
from touchmove.core.scoring.team_matches import with_matches_summed_up
from touchmove.core.scoring.team_scores import individuals
from touchmove.core.standings.ranks import latest_round, standings
from touchmove.core.systems.fide_mode import insist_on_fide_scoring
from touchmove.core.systems.registry import has_setting, system_of
from touchmove.core.systems.system import unfinished_games
from touchmove.core.systems.tiebreak_order import order_of

_UNRATED_CODES = {Outcome.WIN: "W", Outcome.DRAW: "D", Outcome.LOSS: "L"}
_WEB_ADDRESS = re.compile(r"://|\bwww\.|\w\.(com|org|net|info|[a-z]{2})(/|\s|$)", re.IGNORECASE)


def missing_for_rating(tournament: Tournament) -> list[str]:
    return [
        *_missing_of_the_event(system_of(tournament).as_reported()),
        *_missing_of_players(individuals(tournament)),
        *_missing_of_play(tournament),
    ]


def _missing_of_the_event(tournament: Tournament) -> Iterator[str]:
    event = tournament.event
    details = [
        (tr("name"), event.name),
        (tr("city"), event.city),
        (tr("federation"), event.federation),
        (tr("start date"), event.start),
        (tr("end date"), event.end),
        (tr("chief arbiter"), event.arbiter),
        (tr("time control"), event.time_control),
        (tr("round dates"), len(_round_dates(tournament)) >= len(_as_rounds(tournament))),
    ]
    if blank := [name for name, value in details if not value]:
        yield tr("The event has no {details}.", details=listed(blank, between=", "))
    if event.left_fide_mode:
        yield tr("FIDE mode was left in round {round}, and the report says so.", round=event.left_fide_mode)
    if _WEB_ADDRESS.search(event.city):
        yield tr("The city, '{city}', is a web address and not a place.", city=event.city)
    if event.federation and not federation_code(event.federation):
        yield tr(
            "The event's federation, '{federation}', has no FIDE code, and is left blank.", federation=event.federation
        )


def _missing_of_players(tournament: Tournament) -> Iterator[str]:
    """Everybody has a player record, even one who never came."""
    players = [tournament.players[key] for key in numbers(tournament)]
    if nameless := [player.name for player in players if not player.fide_id]:
        yield trn(
            "No FIDE ID for {count} player: {players}.",
            "No FIDE ID for {count} players: {players}.",
            len(nameless),
            players=listed(nameless),
        )
    unrated = [player.name for player in players if player.fide_id and player.rating and not player.fide_rating]
    if club_ratings_stand_in(tournament):
        yield tr(
            "Nobody has a FIDE rating, so the club ratings of the players with a FIDE ID are written as FIDE's. "
            "Check that they are."
        )
    elif tournament.event.fide_rated and unrated:
        yield tr(
            "These have a FIDE ID and a club rating but no FIDE rating, and go as unrated: {players}.",
            players=listed(unrated),
        )
    if stateless := [
        f"{p.name} ({p.federation})" for p in players if p.federation and not federation_code(p.federation)
    ]:
        yield tr("These federations have no FIDE code, and are left blank: {players}.", players=listed(stateless))
    if long := [player.name for player in players if len(player.name) > 33]:
        yield tr("Cut to the report's 33 columns: {players}.", players=listed(long))


def _missing_of_play(tournament: Tournament) -> Iterator[str]:
    played = (
        match for round in tournament.rounds for match in round.games if match.result and not is_forfeit(match.result)
    )
    if unknown := sum(
        not board.result or (is_played(board.result) and not all(board.players))
        for match in played
        for board in match.boards
    ):
        yield trn(
            "{count} game of a finished match lacks its result or a player, and cannot be rated.",
            "{count} games of finished matches lack their result or a player, and cannot be rated.",
            unknown,
        )
    unfinished = unfinished_games(tournament.rounds[: latest_round(tournament)])
    if unfinished and tournament.has_teams:
        yield trn(
            "{count} match without a final result, so this is an interim report.",
            "{count} matches without a final result, so this is an interim report.",
            unfinished,
        )
    elif unfinished:
        yield trn(
            "{count} game without a final result, so this is an interim report.",
            "{count} games without a final result, so this is an interim report.",
            unfinished,
        )
    if unpaired := system_of(tournament).round_count - latest_round(tournament):
        yield trn("{count} round still to be paired.", "{count} rounds still to be paired.", unpaired)


def insist_on_players(tournament: Tournament) -> None:
    if not tournament.players:
        raise Refused(tr("there are no players to report"))
    insist_on_colours(tournament)


def write_trf(tournament: Tournament, edition: int = 2026) -> str:
    """TRF26, or TRF16 with the JaVaFo and bbpPairings lines that carry what it lacks."""
    insist_on_players(tournament)
    insist_on_fide_scoring(tournament)
    if tournament.has_teams:  # record 013 numbers them by their lines
        tournament = numbered(tournament, list(numbers(tournament)))
    ranks, tournament = _ranks(tournament), system_of(tournament).as_reported()
    rounds = _as_rounds(tournament)
    lines = [*_header(tournament), *(_rules(tournament) if edition >= 2026 else _javafo_rules(tournament))]
    lines += _rules_of_either_edition(tournament)
    for_rating = tuple(map(_for_rating, rounds))
    people = individuals(tournament._replace(rounds=for_rating)) if tournament.has_teams else tournament
    lines += (
        _of_teams(tournament, rounds, people, edition) if tournament.has_teams else _players(people, for_rating, ranks)
    )
    if system_of(tournament).pairs_by_score:
        is_new = edition >= 2026 or tournament.has_teams
        lines += steering_records(tournament) if is_new else javafo_steering_records(tournament)
    lines += team_adjustment_records(tournament) if tournament.has_teams else _adjustments(tournament)
    return "".join(f"{line.rstrip()}\r\n" for line in [*lines, *own_notes(tournament, rounds, numbers(people))])


def _of_teams(tournament: Tournament, rounds: tuple[Round, ...], people: Tournament, edition: int) -> Iterator[str]:
    """The teams' totals go with the players' records, and so count a result that was corrected for rating."""
    for_rating = with_matches_summed_up(tournament._replace(rounds=tuple(map(_for_rating, rounds)))).rounds
    records = TeamRecords(tournament, for_rating, numbers(people))
    yield from team_rules(tournament)
    yield from _players(people, people.rounds, _ranks(people))
    yield from records.teams(_ranks(tournament)) if edition >= 2026 else records.older_teams()
    yield from (*records.byes(), *records.matches_of_note(), *records.summaries())


def _adjustments(tournament: Tournament) -> Iterator[str]:
    for key, round, points, *_ in tournament.adjustments:
        yield f"299{'':10}{points_field(points)}  {round:03} {numbers(tournament)[key]:4}"


def _as_rounds(tournament: Tournament) -> tuple[Round, ...]:
    return system_of(tournament).rounds_to_report(latest_round(tournament))


def _for_rating(round: Round) -> Round:
    """With the true results, even those found too late to count (C.04.2 4.3)."""
    return round._replace(games=tuple(map(_true_result, round.games)))


def _true_result(game: Game) -> Game:
    return game._replace(result=game.for_rating or game.result, boards=tuple(map(_true_result, game.boards)))


def _round_dates(tournament: Tournament) -> list[str]:
    event = tournament.event
    one_day = [event.start] * len(_as_rounds(tournament)) if event.start and event.start == event.end else []
    return [f"{day:%y/%m/%d}" for day in event.round_dates or one_day]


def _header(tournament: Tournament) -> Iterator[str]:
    event = tournament.event
    records = [
        ("022", event.city),
        ("032", federation_code(event.federation)),
        ("042", event.start and f"{event.start:%Y/%m/%d}"),
        ("052", event.end and f"{event.end:%Y/%m/%d}"),
        ("062", len(tournament.people)),
        ("072", str(sum(map(bool, _listed_ratings(individuals(tournament)).values())))),
        ("082", tournament.has_teams and len(tournament.players)),
        ("092", kind_of(event)[0]),
        ("102", event.arbiter),
        *(("112", deputy) for deputy in event.deputies),
        ("122", event.time_control),
    ]
    yield f"012 {event.name}"
    yield from (f"{record} {value}" for record, value in records if value)
    if dates := _round_dates(tournament):
        yield "132".ljust(FIRST_ROUND_COLUMN - 1) + "  ".join(dates)


def _rules(tournament: Tournament) -> Iterator[str]:
    event, scoring = tournament.event, individuals(tournament).scoring
    yield f"142 {system_of(tournament).round_count * system_of(tournament).games_a_match}"
    if event.first_colour and has_setting(tournament, "first_colour"):
        yield f"152 {'W' if event.first_colour == Colour.WHITE else 'B'}"
    if scoring != Scoring():
        values = {"W": scoring.win, "D": scoring.draw, "L": scoring.loss, "P": scoring.worth()[Outcome.PAIRING_BYE]}
        values |= {"A": scoring.absence} if scoring.absence else {}
        yield "162  " + "    ".join(f"{symbol}{points_field(points)}" for symbol, points in values.items())
    yield "182 touchmove"  # not translated
    yield f"192 {kind_of(event)[1]}"


def _javafo_rules(tournament: Tournament) -> Iterator[str]:
    """JaVaFo reads the scoring from XXS, and bbpPairings from the BB lines."""
    event = tournament.event
    yield f"XXR {system_of(tournament).round_count * system_of(tournament).games_a_match}"
    if event.first_colour and has_setting(tournament, "first_colour"):
        yield f"XXC {event.first_colour}1"
    if (scoring := individuals(tournament).scoring) != Scoring():
        scoring = scoring._replace(bye=scoring.worth()[Outcome.PAIRING_BYE])
        value = {name: points_field(points) for name, points in scoring._asdict().items()}
        pairs = (f"{code}={value[name].strip()}" for name, codes in JAVAFO_CODES.items() for code in codes.split())
        yield f"XXS {' '.join(pairs)}"
        for symbol, name in zip("WDLUZF", ("win", "draw", "loss", "bye", "absence", "absence")):
            yield f"BB{symbol} {value[name]}"
    if event.system_code or tournament.has_teams:
        yield f"192 {kind_of(event)[1]}"


def _rules_of_either_edition(tournament: Tournament) -> Iterator[str]:
    """TRF16 has no record for these, and its readers skip codes that they do not know."""
    event = tournament.event
    if _national(tournament):
        method = next(name for name, order in RATING_METHODS.items() if order == event.rating_order)
        yield f"172 {_national_code(tournament)} {method}"
    if has_setting(tournament, "tiebreaks"):
        is_unsaid = event.primary_score == TeamScore.GAME_POINTS and "_GP" not in kind_of(event)[1]
        yield f"212 {','.join(['GPTS' if is_unsaid else 'PTS', *order_of(event)])}"
    if event.time_control_code:
        yield f"222 {event.time_control_code}"


def _national(tournament: Tournament) -> bool:
    """A FIDE-rated event keeps the club ratings apart. Any other reports the rating that it goes by."""
    return tournament.event.fide_rated and any(player.rating for player in tournament.people.values())


def _national_code(tournament: Tournament) -> str:
    code = federation_code(tournament.event.federation)
    return code if code and code[:2] not in ("XX", "BB") else "NAT"


def _listed_ratings(tournament: Tournament) -> dict[PlayerKey, int | None]:
    return fide_ratings(tournament) if tournament.event.fide_rated else ratings(tournament)


def _ranks(tournament: Tournament) -> dict[PlayerKey, int]:
    """The report ranks everybody. Those whom the standings leave out, such as the expelled, come last."""
    ranks = standings(tournament).ranks
    left_out = [key for key in numbers(tournament) if key not in ranks]
    return ranks | {key: rank for rank, key in enumerate(left_out, len(ranks) + 1)}


def _players(tournament: Tournament, rounds: tuple[Round, ...], ranks: dict[PlayerKey, int]) -> Iterator[str]:
    number, rating = numbers(tournament), _listed_ratings(tournament)
    matches = history(tournament._replace(rounds=rounds), len(rounds))
    unrated = {(i, key) for i, round in enumerate(rounds) for g in round.games if g.unrated for key in g.players}
    for key in number:
        player, blocks = tournament.players[key], ""
        points = sum(match.points for match in matches[key])
        for index, (outcome, _, opponent, colour, _) in enumerate(matches[key]):
            code = _UNRATED_CODES.get(outcome, outcome) if (index, key) in unrated else outcome
            blocks += f"{number[opponent]:4} {colour or '-'} {code}  " if opponent else f"0000 - {code}  "
        for round, bye in player.byes:
            if round > len(rounds) and bye == Outcome.PAIRING_BYE:  # engines expect such a bye in the total
                blocks = blocks.ljust((round - 1) * ROUND_WIDTH) + f"0000 - {bye}"
                points += tournament.scoring.worth()[bye]
        born = (player.born.replace("-", "/") + "/00/00")[:10] if player.born else ""
        yield (
            f"001 {number[key]:4} {player.sex:1}{player.title:>3} {player.name:33.33} {rating[key] or '':4} "
            f"{federation_code(player.federation):3} {player.fide_id or '':11} {born:10} "
            f"{points_field(points)} {ranks[key]:4}  {blocks}"
        )
    for key in number if _national(tournament) else ():
        if (player := tournament.players[key]).rating:
            start = f"{_national_code(tournament)} {number[key]:4}"
            yield f"{start:48}{player.rating:4}{'':5}{player.national_id:>11.11}"
