"""Every tie-break system. A new one is a function in its family's module and an entry here."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from touchmove.core.language.messages import mark
from touchmove.core.model.points import POINT
from touchmove.core.scoring.competitors import CompetitorKey
from touchmove.core.tiebreaks import buchholz, counts, progressive, rating
from touchmove.core.tiebreaks.code import Code
from touchmove.core.tiebreaks.field import Field
from touchmove.core.tiebreaks.working import Working


class Family(Enum):
    BUCHHOLZ = mark("Buchholz")
    SONNEBORN_BERGER = mark("Sonneborn-Berger")
    WINS = mark("Wins")
    PROGRESSIVE = mark("Progressive")
    RATING = mark("Rating")
    OTHER = mark("Other")


class Tiebreak(NamedTuple):
    code: str
    name: str
    family: Family
    article: str  # of C.07; empty for a system outside it
    meaning: str
    work_out: Callable[[Field, CompetitorKey, Code], Working] | None  # None: direct encounter, which ranks a group
    unit: int = 1  # what a value of one is stored as
    variants: str = ""  # the modifiers that the catalogue lists; a code may use any of the same kinds
    lower_is_better: bool = False
    aliases: str = ""


# fmt: off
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
             counts.wins, aliases="wins"),
    Tiebreak("WON", mark("Games won"), Family.WINS, "7.2",
             mark("Games won over the board"),
             counts.games_won),
    Tiebreak("BWG", mark("Games won with Black"), Family.WINS, "7.4",
             mark("Games won over the board with Black"),
             counts.games_won_with_black),
    Tiebreak("PS", mark("Progressive score"), Family.PROGRESSIVE, "7.5",
             mark("Sum of the score after each round"),
             progressive.progressive, POINT, "C1 C2 M1 M2", aliases="progressive cumulative"),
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
)}
# fmt: on


def name_of(code: Code) -> str:
    parts = [
        TIEBREAKS[code.system].name,
        f"Median-{code.high}" if code.high else f"Cut-{code.low}" if code.low else "",
        f"with the limit moved by {code.limit / 2:+g}" if code.limit else "",
        "with forfeits as played" * code.forfeits,
        "on Fore Buchholz" * code.fore,
        "reversed" * code.reverse,
    ]
    return " ".join(filter(None, parts))


def meaning_of(code: Code) -> str:
    many = {1: "", 2: "two "}.get(code.low, f"{code.low} ")
    low, high = ("first", "last") if code.system == "PS" else ("lowest", "highest")
    cut = f", less the {many}{low}{f' and {high}' * bool(code.high)}" if code.low else ""
    return TIEBREAKS[code.system].meaning + cut + "; the order reversed" * code.reverse


def article_of(code: Code) -> str:
    article = TIEBREAKS[code.system].article
    modifier = ", 14" if code.low or code.limit else ""
    return f"C.07 {article}{modifier}" if article else "not in C.07"
