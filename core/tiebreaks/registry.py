"""Every tie-break system. A new one is a function in its family's module and an entry here."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import NamedTuple

from touchmove.core.language.messages import mark, tr, trn
from touchmove.core.language.notation import figure
from touchmove.core.model.points import POINT
from touchmove.core.scoring.competitors import CompetitorKey
from touchmove.core.tiebreaks import buchholz, counts, progressive, rating, teams
from touchmove.core.tiebreaks.code import Code
from touchmove.core.tiebreaks.encounter import Encounter, direct_encounter
from touchmove.core.tiebreaks.field import Field
from touchmove.core.tiebreaks.working import Working


class Family(Enum):
    BUCHHOLZ = mark("Buchholz")
    SONNEBORN_BERGER = mark("Sonneborn-Berger")
    WINS = mark("Wins")
    PROGRESSIVE = mark("Progressive")
    RATING = mark("Rating")
    OTHER = mark("Other")
    TEAMS = mark("Teams")


class Tiebreak(NamedTuple):
    code: str
    name: str
    family: Family
    article: str  # of C.07; empty for a system outside it
    meaning: str
    work_out: Callable[[Field, CompetitorKey, Code], Working] | None  # None: it has no value, and orders a tied group
    unit: int = 1  # what a value of one is stored as
    variants: str = ""  # the modifiers that the catalogue lists; a code may use any of the same kinds
    lower_is_better: bool = False
    aliases: str = ""  # what people may type for it, besides its code and its English name
    order_group: Callable[[Field, Sequence[CompetitorKey], Code], Encounter] = direct_encounter


# fmt: off
# not translated: the codes, variants and aliases
TIEBREAKS = {tiebreak.code: tiebreak for tiebreak in (
    Tiebreak("BH", mark("Buchholz"), Family.BUCHHOLZ, "8.1",
             mark("Sum of the opponents' scores"),
             buchholz.buchholz, POINT, "C1 C2 M1 M2 P", aliases="buchholz bucholz solkoff buc"),
    Tiebreak("FB", mark("Fore Buchholz"), Family.BUCHHOLZ, "8.3",
             mark("Buchholz with the last round all drawn"),
             buchholz.fore_buchholz, POINT, "C1 C2 M1 M2 P", aliases="forebuchholz"),
    Tiebreak("AOB", mark("Average of opponents' Buchholz"), Family.BUCHHOLZ, "8.2",
             mark("Mean Buchholz of those played"),
             buchholz.average_opponents_buchholz, POINT, "F"),
    Tiebreak("OTHER_SOB", mark("Sum of opponents' Buchholz"), Family.BUCHHOLZ, "",
             mark("Total Buchholz of those played"),
             buchholz.sum_of_opponents_buchholz, POINT, aliases="sob recursivebuchholz"),
    Tiebreak("SB", mark("Sonneborn-Berger"), Family.SONNEBORN_BERGER, "9.1",
             mark("Opponents' scores times the points taken from them"),
             buchholz.sonneborn_berger, POINT * POINT, "C1 C2 P", aliases="sonnebornberger berger neustadtl"),
    Tiebreak("DE", mark("Direct encounter"), Family.WINS, "6",
             mark("The games among the tied players"),
             None, variants="P", lower_is_better=True, aliases="directencounter headtohead"),
    Tiebreak("WIN", mark("Number of wins"), Family.WINS, "7.1",
             mark("Rounds worth a win, played or not"),
             counts.wins, aliases="wins vitorias vittorie"),
    Tiebreak("WON", mark("Games won"), Family.WINS, "7.2",
             mark("Games won over the board"),
             counts.games_won),
    Tiebreak("BWG", mark("Games won with Black"), Family.WINS, "7.4",
             mark("Games won over the board with Black"),
             counts.games_won_with_black),
    Tiebreak("PS", mark("Progressive score"), Family.PROGRESSIVE, "7.5",
             mark("Sum of the score after each round"),
             progressive.progressive, POINT, "C1 C2 M1 M2", aliases="progressive cumulative progressivo"),
    Tiebreak("OTHER_OPS", mark("Opponents' cumulative score"), Family.PROGRESSIVE, "",
             mark("Total progressive score of those played"),
             progressive.opponents_cumulative, POINT, aliases="ops"),
    Tiebreak("ARO", mark("Average rating of opponents"), Family.RATING, "10.1",
             mark("Mean rating of those played"),
             rating.average_rating, variants="C1 C2 M1 M2"),
    Tiebreak("TPR", mark("Tournament performance rating"), Family.RATING, "10.2",
             mark("Opponents' mean rating, moved by the score"),
             rating.performance, aliases="performance"),
    Tiebreak("PTP", mark("Perfect tournament performance"), Family.RATING, "10.3",
             mark("Lowest rating expected to make this score"),
             rating.perfect),
    Tiebreak("APRO", mark("Average performance of opponents"), Family.RATING, "10.4",
             mark("Mean TPR of those played"),
             rating.opponents_performance),
    Tiebreak("APPO", mark("Average perfect performance of opponents"), Family.RATING, "10.5",
             mark("Mean PTP of those played"),
             rating.opponents_perfect),
    Tiebreak("RTNG", mark("Rating"), Family.RATING, "10.6",
             mark("The player's own rating"),
             rating.own_rating, variants="R", aliases="rating elo"),
    Tiebreak("BPG", mark("Games played with Black"), Family.OTHER, "7.3",
             mark("Games over the board with Black"),
             counts.games_with_black),
    Tiebreak("REP", mark("Rounds elected to play"), Family.OTHER, "7.6",
             mark("Rounds less requested byes and forfeit losses"),
             counts.rounds_elected, aliases="ge"),
    Tiebreak("KS", mark("Koya"), Family.OTHER, "9.2",
             mark("Points against those on half the maximum or more"),
             progressive.koya, POINT, "L+1 L-1", aliases="koya"),
    Tiebreak("STD", mark("Standard points"), Family.OTHER, "7.7",
             mark("The score recounted as 1, ½ and 0"),
             counts.standard_points, POINT),
    Tiebreak("TPN", mark("Pairing number"), Family.OTHER, "7.8",
             mark("The lower pairing number"),
             counts.pairing_number, variants="R", lower_is_better=True),
    Tiebreak("OTHER_LOTS", mark("Drawing of lots"), Family.OTHER, "4.2",
             mark("An order drawn once and stored"),
             counts.lot, lower_is_better=True, aliases="lots"),
    Tiebreak("MPvGP", mark("Secondary score"), Family.TEAMS, "13.1",
             mark("Game points after match points, or the other way round"),
             teams.secondary_score, POINT),
    Tiebreak("MPTS", mark("Match points"), Family.TEAMS, "11.1",
             mark("The points for matches won and drawn"),
             teams.match_points, POINT, aliases="mp"),
    Tiebreak("GPTS", mark("Game points"), Family.TEAMS, "11.1",
             mark("The points of all the team's games"),
             teams.game_points, POINT, aliases="gp boardpoints"),
    *(Tiebreak(code, name, Family.TEAMS, "13.2", meaning, teams.extended_sonneborn_berger, POINT * POINT, "C1 C2 P")
      for code, name, meaning in (
        ("EMMSB", mark("Sonneborn-Berger MP × MP"), mark("Opponents' match points times the match points taken")),
        ("EMGSB", mark("Sonneborn-Berger MP × GP"), mark("Opponents' match points times the game points taken")),
        ("EGMSB", mark("Sonneborn-Berger GP × MP"), mark("Opponents' game points times the match points taken")),
        ("EGGSB", mark("Sonneborn-Berger GP × GP"), mark("Opponents' game points times the game points taken")),
    )),
    *(Tiebreak(code, name, Family.TEAMS, "13.3", meaning,
               None, variants="P", lower_is_better=True, order_group=teams.extended_encounter)
      for code, name, meaning in (
        ("EDE", mark("Extended direct encounter"), mark("The matches among the tied teams, on either score")),
        ("EDEBT", mark("Encounter, board count, top boards"), mark("EDE, then BC and TBR of two teams' match")),
        ("EDEBB", mark("Encounter, board count, bottom boards"), mark("EDE, then BC and BBE of two teams' match")),
        ("EDET", mark("Encounter, top boards"), mark("EDE, then TBR of two teams' match")),
        ("EDEB", mark("Encounter, bottom boards"), mark("EDE, then BBE of two teams' match")),
    )),
    Tiebreak("SSSC", mark("Scores and schedule strength"), Family.TEAMS, "13.4",
             mark("The secondary score plus a share of Buchholz"),
             teams.strength_of_schedule, POINT, "C1 C2 P F K1"),
    Tiebreak("BC", mark("Board count"), Family.TEAMS, "12.1",
             mark("Each board's number times its game points"),
             teams.boards_counted, POINT, lower_is_better=True),
    Tiebreak("TBR", mark("Top board results"), Family.TEAMS, "12.2",
             mark("Game points on board 1, then on board 2, and so on"),
             None, lower_is_better=True, order_group=teams.board_results),
    Tiebreak("BBE", mark("Bottom board elimination"), Family.TEAMS, "12.3",
             mark("Game points without the last board, then the last two, and so on"),
             None, lower_is_better=True, order_group=teams.board_results),
)}
# fmt: on


def is_for_teams(code: Code) -> bool:
    return bool(code.score) or TIEBREAKS[code.system].family == Family.TEAMS


def name_of(code: Code) -> str:
    name = tr(TIEBREAKS[code.system].name)
    if code.high:
        name = tr("{tiebreak} Median-{cuts}", tiebreak=name, cuts=code.high)
    elif code.low:
        name = tr("{tiebreak} Cut-{cuts}", tiebreak=name, cuts=code.low)
    if code.limit:
        name = tr("{tiebreak} with the limit moved by {points}", tiebreak=name, points=figure(code.limit / 2, "+g"))
    if code.score == "MP":
        name = tr("{tiebreak} on match points", tiebreak=name)
    elif code.score:
        name = tr("{tiebreak} on game points", tiebreak=name)
    if code.divisor:
        name = tr("{tiebreak} with the divisor {divisor}", tiebreak=name, divisor=code.divisor)
    if code.forfeits:
        name = tr("{tiebreak} with forfeits as played", tiebreak=name)
    if code.fore:
        name = tr("{tiebreak} on Fore Buchholz", tiebreak=name)
    if code.reverse:
        name = tr("{tiebreak} reversed", tiebreak=name)
    return name


def meaning_of(code: Code) -> str:
    meaning = tr(TIEBREAKS[code.system].meaning)
    if code.low:
        meaning = _less_rounds(meaning, code) if code.system == "PS" else _less_values(meaning, code)
    return tr("{meaning}; the order reversed", meaning=meaning) if code.reverse else meaning


def _less_rounds(meaning: str, code: Code) -> str:
    if code.high == 2:
        return tr("{meaning}, less the two first and last", meaning=meaning)
    if code.high:
        return trn(
            "{meaning}, less the first and last",
            "{meaning}, less the {count} first and last",
            code.high,
            meaning=meaning,
        )
    if code.low == 2:
        return tr("{meaning}, less the two first", meaning=meaning)
    return trn("{meaning}, less the first", "{meaning}, less the {count} first", code.low, meaning=meaning)


def _less_values(meaning: str, code: Code) -> str:
    if code.high == 2:
        return tr("{meaning}, less the two lowest and highest", meaning=meaning)
    if code.high:
        return trn(
            "{meaning}, less the lowest and highest",
            "{meaning}, less the {count} lowest and highest",
            code.high,
            meaning=meaning,
        )
    if code.low == 2:
        return tr("{meaning}, less the two lowest", meaning=meaning)
    return trn("{meaning}, less the lowest", "{meaning}, less the {count} lowest", code.low, meaning=meaning)


def article_of(code: Code) -> str:
    article = TIEBREAKS[code.system].article
    modifier = ", 14" if code.low or code.limit else ""
    return f"C.07 {article}{modifier}" if article else tr("not in C.07")
