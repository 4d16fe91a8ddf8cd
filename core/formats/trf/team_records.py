"""Reading the teams (310, or the older 013) and the rules that they play by."""

import re
from collections.abc import Iterator

from touchmove.core.formats.spellings import read_rating
from touchmove.core.formats.trf.lines import RANK, ROUND, Line, Records
from touchmove.core.formats.trf.players import Row, key_of
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import mark, tr
from touchmove.core.model.boards import MOST_BOARDS, read_colours
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import ColourRule, Event, TeamScore
from touchmove.core.model.points import POINT, Points, hundredths
from touchmove.core.model.records import MATCH_POINTS, Adjustment, Player, PlayerKey, Tournament
from touchmove.core.model.typed import tidy
from touchmove.core.players.keys import new_key
from touchmove.core.scoring.team_matches import board_colours
from touchmove.core.scoring.team_scores import secondary_score
from touchmove.core.systems.registry import system_of

MOST_TEAMS = 999
TEAM_NUMBER = mark("the team's number in columns {columns}")
MATCH_POINT_CODES = {"TW": "win", "TD": "draw", "TL": "loss"}


def team_key(teams: dict[int, Row], number: int) -> PlayerKey:
    if number not in teams:
        raise Refused(tr("no team has the number {number}", number=number))
    return teams[number].key


def read_teams(
    records: Records, rows: dict[int, Row], notes: list[str]
) -> tuple[dict[int, Row], dict[PlayerKey, Player]]:
    """The teams by their numbers, and the members."""
    older, lines = records["013"], records["310"] or records["013"]
    if len(lines) > MOST_TEAMS:
        raise Refused(tr("there are more teams than the limit of {limit}", limit=MOST_TEAMS))
    teams: dict[int, Row] = {}
    members: dict[PlayerKey, Player] = {}
    taken = {row.key for row in rows.values()}
    for position, line in enumerate(lines, 1):
        with line.naming_the_line():
            team, rank, roster = _older_team(line, position) if lines is older else _team(line)
            if (number := team.number or 0) in teams:
                raise Refused(tr("team {number} is also on line {line}", number=number, line=teams[number].line.number))
            taken.add(key := new_key(team.name, taken))
            teams[number] = Row(line, key, team, None, rank, [])
            for place, player in enumerate(filter(None, roster), 1):
                if (member := key_of(rows, player)) in members:
                    raise Refused(tr("player {rank} is in a roster twice", rank=player))
                members[member] = rows[player].player._replace(team=key, place=place)
    if idle := [row.player.name for row in rows.values() if row.key not in members]:
        notes.append(tr("In no team, and left out: {players}.", players=listed(idle)))
    return dict(sorted(teams.items())), members


def _team(line: Line) -> tuple[Player, int, list[int]]:
    number, strength = line.whole(5, 7, TEAM_NUMBER, least=1), line.field(48, 53)
    rating = read_rating(strength.partition(".")[0]) if re.fullmatch(r"[0-9]{3,4}(\.[0-9]*)?", strength) else None
    team = Player(_name(line.field(9, 40), number), number, rating=rating)
    return team, line.whole(69, 71, RANK), line.numbers_from(73)


def _older_team(line: Line, number: int) -> tuple[Player, int, list[int]]:
    return Player(_name(line.field(5, 36), number), number), 0, line.numbers_from(37)


def _name(text: str, number: int) -> str:
    return tidy(text) or f"Team {number}"  # not translated: the name and its key go into the tournament file


def stated_colours(records: Records) -> str:
    """Record 352, which also gives the number of boards. The White team is the one with White on board 1."""
    colours = ""
    for line in records["352"]:
        with line.naming_the_line():
            colours = read_colours(line.rest)
    return colours


def with_team_rules(event: Event, records: Records, colours: str) -> Event:
    if len(colours) > MOST_BOARDS:
        raise Refused(tr("there are more boards than the limit of {limit}", limit=MOST_BOARDS))
    code = records.text("192").upper().removesuffix("_BAKU")
    scores = re.findall(r"_([MG])P(?=_|$)", code) or re.findall(r"^\s*([MG])PTS", records.text("212").upper())
    rule = ColourRule.TYPE_B if "_TYPEB" in code else ColourRule.TYPE_A
    is_fides_swiss = bool(re.match("FIDE_TEAM_(TYPE|[MG]P)", code))
    return event._replace(
        boards=len(colours),
        board_colours="" if ("WB" * MOST_BOARDS).startswith(colours) else colours,
        primary_score=TeamScore.GAME_POINTS if scores[:1] == ["G"] else TeamScore.MATCH_POINTS,
        colour_rule=ColourRule.NONE if is_fides_swiss and "_TYPE" not in code else rule,
        secondary_for_colours=not is_fides_swiss or len(scores) != 1,
    )


def _bounded(points: Points) -> Points:
    if not 0 <= points <= 100 * POINT:
        raise Refused(tr("the scoring gives points outside 0 to 100"))
    return points


def with_team_scoring(tournament: Tournament, records: Records) -> Tournament:
    """The scoring that was read so far is that of the games."""
    matches, games, values = MATCH_POINTS, tournament.scoring._replace(bye=None), {}
    for line in records["362"]:
        with line.naming_the_line():
            for code, points in re.findall(r"([A-Z]+)\s*([^A-Z\s]*)", line.rest.upper()):
                if code not in MATCH_POINT_CODES:
                    raise Refused(tr("'{code}' is not a scoring code", code=code[:20]))
                values[MATCH_POINT_CODES[code]] = _bounded(hundredths(points))
    matches = matches._replace(**values, bye=values.get("draw", matches.draw))
    for line in records["320"]:
        with line.naming_the_line():
            if line.field(5, 8):
                matches = matches._replace(bye=_bounded(line.points(5, 8)))
            if line.field(10, 13) and line.points(10, 13) != len(board_colours(tournament.event)) * games.draw:
                games = games._replace(bye=_bounded(line.points(10, 13)))
    return tournament._replace(scoring=matches, game_scoring=games)


def team_adjustments(tournament: Tournament, records: Records, teams: dict[int, Row]) -> Iterator[Adjustment]:
    """Record 299. Points for a kind of result take the place of those that the round gave."""
    system, scores = system_of(tournament), (tournament.event.primary_score, secondary_score(tournament))
    histories = {by: system.history(len(tournament.rounds), by) for by in scores} if records["299"] else {}
    columns = {TeamScore.MATCH_POINTS: (8, 11), TeamScore.GAME_POINTS: (14, 17)}
    for line in records["299"]:
        with line.naming_the_line():
            kind, round, numbers = line.field(5, 5), line.whole(20, 22, ROUND, most=999), line.numbers_from(23)
            if not numbers or (kind and not 0 < round <= len(tournament.rounds)):
                raise Refused(tr("unusual points need their teams and, for a kind of result, their round"))
            for key in (team_key(teams, number) for number in numbers):
                points = [
                    line.points(*columns[by]) - (histories[by][key][round - 1].points if kind else 0)
                    if line.field(*columns[by])
                    else 0
                    for by in scores
                ]
                if _bounded(max(map(abs, points))):
                    yield Adjustment(key, round or 1, points[0], points[1])
