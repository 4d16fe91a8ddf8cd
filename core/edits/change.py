"""What an edit returns, and the steps that every edit ends with."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from touchmove.core.consistency import insist_consistent
from touchmove.core.errors import Refused
from touchmove.core.model import Game, LogEntry, Tournament
from touchmove.core.pairing.consequences import with_consequences
from touchmove.core.pairing.knockout import lost_results
from touchmove.core.pairing.replay import remembering
from touchmove.core.results import SHOWN
from touchmove.core.text import counted


class Change(NamedTuple):
    tournament: Tournament
    summary: str  # what was done, for the screen, the log and undo
    question: str = ""  # if any, the arbiter must agree first
    logged: bool = False  # it bears on the event's integrity
    checkpoint: bool = False  # keep a restore point of what it replaces
    verbatim: bool = False  # a whole earlier state, to which nothing is added


Edit: TypeAlias = Callable[[Tournament], Change]


class Question(Refused):
    """The change was not made, because the arbiter has yet to agree to this."""


def game_line(tournament: Tournament, game: Game) -> str:
    result = f"{SHOWN[game.result] or '-'}{' (unrated)' * game.unrated}"
    return f"{tournament.name(game.white)} {result} {tournament.name(game.black)}"


def forbid_if_rated(tournament: Tournament, reason: str) -> None:
    if tournament.event.fide_rated:
        raise Refused(f"not in a FIDE-rated event: {reason}")


def completed(before: Tournament, change: Change, author: str, time: str) -> Change:
    """Add what follows from a change: walkovers and play-offs, what paired rounds must remember, the log."""
    after, question, logged = change.tournament, change.question, change.logged
    if after == before:
        return Change(before, change.summary)
    if not change.verbatim:
        after = remembering(before, with_consequences(after))
    if after.format.is_knockout and (lost := lost_results(change.tournament, after)):
        games = [f"  Stage {stage}: {game_line(before, game)}" for stage, game in lost]
        question = "\n".join([question or change.summary, f"This undoes {counted(len(lost), 'later game')}:", *games])
        logged = True
    if after.players is not before.players or len(after.rounds) != len(before.rounds) or change.checkpoint:
        insist_consistent(after)
    if logged:
        entry = LogEntry(time, author, max(before.current, after.current), change.summary[:2000])
        after = after._replace(log=(*after.log, entry))
    return change._replace(tournament=after, question=question)
