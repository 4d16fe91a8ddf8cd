"""An event's settings. Each is declared here alone: the file, the console's panel and `set` follow from its line.

Field names are the keys of the tournament file, so a released name stays.
"""

from collections.abc import Mapping
from datetime import date
from enum import Enum, StrEnum
from fractions import Fraction
from types import UnionType
from typing import Annotated, Any, NamedTuple, get_args

from touchmove.core.language.catalogues import LANGUAGES
from touchmove.core.language.messages import mark, mark_as
from touchmove.core.model.boards import MOST_BOARDS

MOST_ROUNDS = 99


class Colour(StrEnum):
    WHITE = "white"
    BLACK = "black"


class RatingOrder(StrEnum):
    """Which rating gives the initial order."""

    CLUB_THEN_FIDE = "club-then-fide"
    FIDE_THEN_CLUB = "fide-then-club"
    CLUB = "club"
    FIDE = "fide"
    HIGHER = "higher"


class RatingKind(StrEnum):
    """Which of FIDE's lists an event takes ratings from."""

    STANDARD = "standard"
    RAPID = "rapid"
    BLITZ = "blitz"


class Playoff(StrEnum):
    """A kind of play-off game; for an event, the kind that a level match goes to first."""

    RAPID = "rapid"
    BLITZ = "blitz"
    ARMAGEDDON = "armageddon"


class Sharing(StrEnum):
    """How players level on points divide their prizes."""

    TIEBREAK = "tiebreak"
    EQUAL = "equal"
    HORT = "hort"


class TeamScore(StrEnum):
    MATCH_POINTS = "match-points"
    GAME_POINTS = "game-points"


class ColourRule(StrEnum):
    """When a team prefers a colour (C.04.6 1.7)."""

    TYPE_A = "type-a"
    TYPE_B = "type-b"
    NONE = "none"


class Merit(StrEnum):
    """What a board prize goes by."""

    PERCENTAGE = "percentage"
    PERFORMANCE = "performance"
    POINTS = "points"


class Exemption(StrEnum):
    """From a norm's rules on federations. The arbiter declares these (B.01 1.4.3a-c)."""

    NATIONAL_FINAL = "national-final"
    NATIONAL_TEAMS = "national-teams"
    ZONAL = "zonal"


class Affiliation(StrEnum):
    """Each is a field of a player. A school is entered as the club."""

    CLUB = "club"
    FEDERATION = "federation"


class ReportsCount(StrEnum):
    """When what the players report becomes the result."""

    AGREED = "agreed"
    ACCEPTED = "accepted"


class Group(Enum):
    """Of settings, in the order shown. A newcomer needs only the first."""

    BASICS = mark("The basics")
    PAIRING = mark("Pairing")
    RANKING = mark("Points and ranking")
    PRIZES = mark("Prize list")
    FIDE = mark("For FIDE's report")
    PUBLISHING = mark("Publishing")


class Option(NamedTuple):
    """Its texts are marked, and translated where they are shown."""

    label: str = ""  # none: the arbiter is not offered it as it stands
    help: str = ""
    choices: Mapping[Any, str] = {}  # with their labels; a switch has its own
    least: int = 1  # of a whole number
    most: int = 9999
    since: int = 1  # the first version of the file that has it
    group: Group = Group.BASICS


# fmt: off
class Event(NamedTuple):
    name: Annotated[str, Option(mark("Name"), mark("The event's name, on every report."))] = ""
    format: Annotated[str, Option(mark("Format"), mark("Fixed once round 1 is paired."))] = "swiss"  # a system's code
    round_count: Annotated[int | None, Option(
        mark("Rounds"), mark("Leave it empty for the automatic count."), most=MOST_ROUNDS,
    )] = None
    automatic_rounds: Annotated[int | None, Option(most=MOST_ROUNDS)] = None  # the automatic count, at round 1
    tiebreaks: Annotated[tuple[str, ...] | None, Option()] = None  # None: the format's preset
    tiebreak_edition: Annotated[int | None, Option(
        mark("Tie rules"), mark("Events that start before 1 March 2026 follow the 2024 edition."),
        {None: mark("by start date"), 2026: mark("2026 edition"), 2024: mark("2024 edition")}, group=Group.RANKING,
    )] = None
    unrated_rating: Annotated[int | None, Option(
        mark("Unrated count as"), mark("Without it, one unrated player's game drops every rating tie-break."),
        group=Group.RANKING,
    )] = None
    city: Annotated[str, Option(
        mark("City"), mark("Needed for the FIDE report."), group=Group.FIDE,
    )] = ""
    federation: Annotated[str, Option(
        mark("Federation"), mark("Three letters. Needed for the FIDE report."), group=Group.FIDE,
    )] = ""
    start: Annotated[date | None, Option(
        mark("Start date"), mark("As 2027-03-05, or 'today'. It also dates the age groups."), group=Group.FIDE,
    )] = None
    end: Annotated[date | None, Option(
        mark("End date"), mark("As 2027-03-07, or 'today'. Needed for the FIDE report."), group=Group.FIDE,
    )] = None
    round_dates: Annotated[tuple[date, ...], Option(
        mark("Round dates"), mark("One for each round, with spaces between. Not needed for one day."), group=Group.FIDE,
    )] = ()
    arbiter: Annotated[str, Option(
        mark("Chief arbiter"), mark("With the FIDE ID in brackets, for the FIDE report."), group=Group.FIDE,
    )] = ""
    deputies: Annotated[tuple[str, ...], Option(
        mark("Deputies"), mark("With semicolons between them."), group=Group.FIDE,
    )] = ()
    time_control: Annotated[str, Option(
        mark("Time control"), mark("In words, such as 90 minutes plus 30 seconds a move."), group=Group.FIDE,
    )] = ""
    fide_rated: Annotated[bool, Option(
        mark("FIDE-rated"), mark("Stops what FIDE forbids, and gives the reason."), group=Group.FIDE,
    )] = False
    rating_order: Annotated[RatingOrder, Option(
        mark("Rating"), mark("The rating that gives the initial order."),
        {
            RatingOrder.CLUB_THEN_FIDE: mark("club, else FIDE"),
            RatingOrder.FIDE_THEN_CLUB: mark("FIDE, else club"),
            RatingOrder.CLUB: mark("club or national"),
            RatingOrder.FIDE: mark("FIDE"),
            RatingOrder.HIGHER: mark("the higher"),
        },
        group=Group.PAIRING,
    )] = RatingOrder.CLUB_THEN_FIDE
    rating_list: Annotated[RatingKind, Option(
        mark("FIDE list"), mark("Which rating is taken from FIDE's list, and the rule for its change."),
        {RatingKind.STANDARD: mark("standard"), RatingKind.RAPID: mark("rapid"), RatingKind.BLITZ: mark("blitz")},
        group=Group.FIDE,
    )] = RatingKind.STANDARD
    check_in: Annotated[bool, Option(mark("Check-in"), mark("Pair only the players confirmed present."))] = False
    first_colour: Annotated[Colour | None, Option(
        mark("First colour"), mark("Of the top seed in round 1 (C.04.3 5.1)."),
        {None: mark("by lot"), Colour.WHITE: mark("White"), Colour.BLACK: mark("Black")}, group=Group.PAIRING,
    )] = None
    baku: Annotated[bool, Option(
        mark("Baku acceleration"), mark("Virtual points for the top half in the early rounds (C.04.7)."),
        group=Group.PAIRING,
    )] = False
    match_games: Annotated[int, Option(
        mark("Match"), mark("In a mini-match each player has White once."),
        {1: mark("one game"), 2: mark("two games")}, most=2,
    )] = 1
    playoff: Annotated[Playoff, Option(
        mark("Level match"), mark("In Armageddon White must win; a draw sends Black through."),
        {Playoff.ARMAGEDDON: mark("Armageddon"), Playoff.RAPID: mark("2 rapid, then Armageddon")},
    )] = Playoff.ARMAGEDDON
    third_place: Annotated[bool, Option(
        mark("Third place"), mark("A match between the losing semi-finalists."), group=Group.PAIRING,
    )] = False
    prize_sharing: Annotated[Sharing, Option(
        mark("Prizes go"), mark("How players level on points divide their prizes."),
        {Sharing.TIEBREAK: mark("by tie-break"), Sharing.EQUAL: mark("in equal shares"), Sharing.HORT: mark("by Hort")},
        group=Group.PRIZES,
    )] = Sharing.TIEBREAK
    one_prize_each: Annotated[bool, Option(
        mark("One prize each"), mark("A player takes the most valuable; the others pass down."), group=Group.PRIZES,
    )] = True
    site: Annotated[str, Option(
        mark("Web pages folder"), mark("Pages for the hall and for phones, rewritten there after each change."),
        group=Group.PUBLISHING,
    )] = ""
    auto_commit: Annotated[bool, Option(
        mark("Commit to git"), mark("After each pairing and each finished round. Nothing is pushed."),
        group=Group.PUBLISHING,
    )] = False
    system_code: Annotated[str, Option(since=2)] = ""  # an imported report's record 192, if not the format's own
    time_control_code: Annotated[str, Option(since=2)] = ""  # an imported report's record 222
    boards: Annotated[int | None, Option(
        mark("Boards"), mark("In each team match. Empty makes it an individual event."), most=MOST_BOARDS, since=3,
    )] = None
    primary_score: Annotated[TeamScore, Option(
        mark("Ranked by"), mark("The score that pairs and ranks the teams (C.04.6 1.2)."),
        {TeamScore.MATCH_POINTS: mark("match points"), TeamScore.GAME_POINTS: mark("game points")}, since=3,
    )] = TeamScore.MATCH_POINTS
    board_colours: Annotated[str, Option(
        mark("Board colours"), mark("The White team's, from board 1, such as WBBW. Empty alternates."),
        since=3, group=Group.PAIRING,
    )] = ""
    colour_rule: Annotated[ColourRule, Option(
        mark("Colour preference"), mark("Type B also has mild preferences (C.04.6 1.7)."),
        {
            ColourRule.TYPE_A: mark("type A"),
            ColourRule.TYPE_B: mark("type B"),
            ColourRule.NONE: mark_as("no preference", "none"),
        },
        since=3, group=Group.PAIRING,
    )] = ColourRule.TYPE_A
    secondary_for_colours: Annotated[bool, Option(
        mark("Colours by 2nd score"), mark("Of two teams that are level, it names the first for colours (C.04.6 4.2)."),
        since=3, group=Group.PAIRING,
    )] = True
    board_prizes_by: Annotated[Merit, Option(
        mark("Board prizes by"), mark("There is a list for each place in the rosters."),
        {Merit.PERCENTAGE: mark("percentage"), Merit.PERFORMANCE: mark("performance"), Merit.POINTS: mark("points")},
        since=3, group=Group.PRIZES,
    )] = Merit.PERCENTAGE
    least_games: Annotated[int | None, Option(
        mark("Least games"), mark("For a board prize. Empty is half the rounds."),
        most=999, since=3, group=Group.PRIZES,
    )] = None
    section: Annotated[str, Option(since=4)] = ""  # its name in a festival's list of entries
    first_board: Annotated[int | None, Option(
        mark("First board"), mark("Where this event's boards begin in a shared hall. Empty is 1."),
        since=4, group=Group.PAIRING,
    )] = None
    blitz_playoff: Annotated[bool, Option(
        mark("Blitz play-off"), mark("Two blitz games just before Armageddon."), since=4,
    )] = False
    venue: Annotated[str, Option(
        mark("Venue"), mark("Printed on the pairings."), since=4, group=Group.PUBLISHING,
    )] = ""
    round_times: Annotated[tuple[str, ...], Option(
        mark("Round times"), mark("One for each round, as 10:00 15:30. Printed on the pairings."),
        since=4, group=Group.PUBLISHING,
    )] = ()
    norm_exemption: Annotated[Exemption | None, Option(
        mark("Norm exemption"), mark("Waives a title norm's rules on federations (B.01 1.4.3)."),
        {
            None: mark_as("no exemption", "none"),
            Exemption.NATIONAL_FINAL: mark("national final"),
            Exemption.NATIONAL_TEAMS: mark("national teams"),
            Exemption.ZONAL: mark("zonal"),
        },
        since=4, group=Group.FIDE,
    )] = None
    left_fide_mode: Annotated[int | None, Option(most=999, since=4)] = None  # in this round, and for good
    games_a_round: Annotated[int, Option(
        mark("Games a round"), mark("With two, each pair plays twice, and both games count."),
        {1: mark("one"), 2: mark("two")}, most=2, since=5, group=Group.PAIRING,
    )] = 1
    check_in_each_round: Annotated[bool, Option(
        mark("Check in afresh"), mark("Pairing a round checks everybody out, so the next has whoever comes."),
        since=5, group=Group.PAIRING,
    )] = False
    club_scorers: Annotated[int | None, Option(
        mark("School ranking"), mark("How many of each club's or school's best players count. Empty shows none."),
        most=99, since=5, group=Group.PRIZES,
    )] = None
    club_least_scorers: Annotated[int, Option(
        mark("Least players"), mark("A club or school with fewer is not ranked."), most=99, since=5, group=Group.PRIZES,
    )] = 1
    clubs_by: Annotated[Affiliation, Option(
        mark("Groups ranked"), mark("A school is entered as the player's club."),
        {Affiliation.CLUB: mark("clubs"), Affiliation.FEDERATION: mark("federations")}, since=5, group=Group.PRIZES,
    )] = Affiliation.CLUB
    reports_count: Annotated[ReportsCount, Option(
        mark("Players' reports count"), mark("Once both players agree, or only once the arbiter accepts."),
        {ReportsCount.AGREED: mark("agreed"), ReportsCount.ACCEPTED: mark("accepted")}, since=5, group=Group.PUBLISHING,
    )] = ReportsCount.AGREED
    language: Annotated[str | None, Option(
        mark("Language of printouts"), mark("And of the site. The console keeps each arbiter's own."),
        {None: mark("the arbiter's"), **LANGUAGES}, since=6, group=Group.PUBLISHING,
    )] = None
    auto_open: Annotated[bool, Option(
        mark("Open rounds by itself"), mark("The next opens as soon as all results are in."), since=5,
    )] = False
    keizer_top_value: Annotated[int | None, Option(
        mark("Top value"), mark("Of the first in the table. Empty makes it about three times the lowest."),
        since=5, group=Group.RANKING,
    )] = None
    keizer_own_value: Annotated[bool, Option(
        mark("Own value counts"), mark("It is added once to each player's points."), since=5, group=Group.RANKING,
    )] = True
    keizer_bye: Annotated[Fraction, Option(
        mark("Bye"), mark("The odd player's share of the own value, such as 2/3."), since=5, group=Group.RANKING,
    )] = Fraction(2, 3)
    keizer_absence: Annotated[Fraction, Option(
        mark("Absence"), mark("A share of the own value, such as 1/3 or 0.35."), since=5, group=Group.RANKING,
    )] = Fraction(1, 3)
    keizer_most_absences: Annotated[int, Option(
        mark("Absences that count"), mark("Any further ones bring nothing."),
        least=0, most=MOST_ROUNDS, since=5, group=Group.RANKING,
    )] = 5
    keizer_away: Annotated[Fraction, Option(
        mark("Away for the club"), mark("A share of the own value, for playing in the club's team."),
        since=5, group=Group.RANKING,
    )] = Fraction(2, 3)
    keizer_forfeit_as_bye: Annotated[bool, Option(
        mark("Forfeit win as a bye"), mark("Otherwise it counts as a win."), since=5, group=Group.RANKING,
    )] = False
    keizer_until_stable: Annotated[bool, Option(
        mark("Rescore until stable"), mark("Up to 20 passes after each round, in place of one."),
        since=5, group=Group.RANKING,
    )] = False
    keizer_rematch_after: Annotated[int, Option(
        mark("Rounds before a rematch"), mark("So many lie between two games of a pair. 99 is only if forced."),
        least=0, most=MOST_ROUNDS, since=5, group=Group.PAIRING,
    )] = 3

    def day_of(self, round: int) -> date | None:
        if round <= len(self.round_dates):
            return self.round_dates[round - 1]
        return self.start if round == 1 or self.start == self.end else None
# fmt: on


OPTIONS: dict[str, Option] = {name: hint.__metadata__[0] for name, hint in Event.__annotations__.items()}
KEIZER_SETTINGS = tuple(name for name in OPTIONS if name.startswith("keizer_"))


def kind_of(setting: str) -> Any:
    """Its type when it is set, such as `date` or `tuple[str, ...]`."""
    kind = Event.__annotations__[setting].__origin__
    return get_args(kind)[0] if isinstance(kind, UnionType) else kind
