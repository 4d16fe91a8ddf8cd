"""Every tie-break system. A new one is a function in its family's module and an entry here."""

from collections.abc import Callable
from typing import NamedTuple

from touchmove.core.model.points import POINT
from touchmove.core.model.records import PlayerKey
from touchmove.core.tiebreaks import buchholz, counts, progressive, rating
from touchmove.core.tiebreaks.code import Code
from touchmove.core.tiebreaks.field import Field
from touchmove.core.tiebreaks.working import Working


class Tiebreak(NamedTuple):
    code: str
    name: str
    family: str
    article: str  # of C.07; empty for a system outside it
    meaning: str
    work_out: Callable[[Field, PlayerKey, Code], Working] | None  # None: direct encounter, which ranks a group
    unit: int = 1  # what a value of one is stored as
    variants: str = ""  # the modifiers that the catalogue lists; a code may use any of the same kinds
    lower_is_better: bool = False
    aliases: str = ""


# fmt: off
TIEBREAKS = {system.code: system for system in (
    Tiebreak("BH", "Buchholz", "Buchholz", "8.1", "Sum of the opponents' scores", buchholz.buchholz,
           POINT, "C1 C2 M1 M2 P", aliases="buchholz bucholz solkoff buc"),
    Tiebreak("FB", "Fore Buchholz", "Buchholz", "8.3", "Buchholz with the last round all drawn",
           buchholz.fore_buchholz, POINT, "C1 C2 M1 M2 P", aliases="forebuchholz"),
    Tiebreak("AOB", "Average of opponents' Buchholz", "Buchholz", "8.2", "Mean Buchholz of those played",
           buchholz.average_opponents_buchholz, POINT, "F"),
    Tiebreak("OTHER_SOB", "Sum of opponents' Buchholz", "Buchholz", "", "Total Buchholz of those played",
           buchholz.sum_of_opponents_buchholz, POINT, aliases="sob recursivebuchholz"),
    Tiebreak("SB", "Sonneborn-Berger", "Sonneborn-Berger", "9.1", "Opponents' scores times the points taken from them",
           buchholz.sonneborn_berger, POINT * POINT, "C1 C2 P", aliases="sonnebornberger berger neustadtl"),
    Tiebreak("DE", "Direct encounter", "Wins", "6", "The games among the tied players", None,
           variants="P", lower_is_better=True, aliases="directencounter headtohead"),
    Tiebreak("WIN", "Number of wins", "Wins", "7.1", "Rounds worth a win, played or not", counts.wins, aliases="wins"),
    Tiebreak("WON", "Games won", "Wins", "7.2", "Games won over the board", counts.games_won),
    Tiebreak("BWG", "Games won with Black", "Wins", "7.4", "Games won over the board with Black",
           counts.games_won_with_black),
    Tiebreak("PS", "Progressive score", "Progressive", "7.5", "Sum of the score after each round",
           progressive.progressive, POINT, "C1 C2 M1 M2", aliases="progressive cumulative"),
    Tiebreak("OTHER_OPS", "Opponents' cumulative score", "Progressive", "", "Total progressive score of those played",
           progressive.opponents_cumulative, POINT, aliases="ops"),
    Tiebreak("ARO", "Average rating of opponents", "Rating", "10.1", "Mean rating of those played",
           rating.average_rating, variants="C1 C2 M1 M2"),
    Tiebreak("TPR", "Tournament performance rating", "Rating", "10.2", "Opponents' mean rating, moved by the score",
           rating.performance, aliases="performance"),
    Tiebreak("PTP", "Perfect tournament performance", "Rating", "10.3", "Lowest rating expected to make this score",
           rating.perfect),
    Tiebreak("APRO", "Average performance of opponents", "Rating", "10.4", "Mean TPR of those played",
           rating.opponents_performance),
    Tiebreak("APPO", "Average perfect performance of opponents", "Rating", "10.5", "Mean PTP of those played",
           rating.opponents_perfect),
    Tiebreak("RTNG", "Rating", "Rating", "10.6", "The player's own rating", rating.own_rating,
           variants="R", aliases="rating elo"),
    Tiebreak("BPG", "Games played with Black", "Other", "7.3", "Games over the board with Black",
           counts.games_with_black),
    Tiebreak("REP", "Rounds elected to play", "Other", "7.6", "Rounds less requested byes and forfeit losses",
           counts.rounds_elected, aliases="ge"),
    Tiebreak("KS", "Koya", "Other", "9.2", "Points against those on half the maximum or more", progressive.koya,
           POINT, "L+1 L-1", aliases="koya"),
    Tiebreak("STD", "Standard points", "Other", "7.7", "The score recounted as 1, ½ and 0", counts.standard_points,
           POINT),
    Tiebreak("TPN", "Pairing number", "Other", "7.8", "The lower pairing number", counts.pairing_number,
           variants="R", lower_is_better=True),
    Tiebreak("OTHER_LOTS", "Drawing of lots", "Other", "4.2", "An order drawn once and stored", counts.lot,
           lower_is_better=True, aliases="lots"),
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
