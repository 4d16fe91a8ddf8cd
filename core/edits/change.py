"""What an edit returns, and the steps that every edit ends with."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

from touchmove.core.edits.gate import admit, not_if_rated, rulings
from touchmove.core.edits.reseating import following_the_rosters
from touchmove.core.edits.summary import Summary, for_the_log
from touchmove.core.language.messages import mark, tr, trn
from touchmove.core.model.errors import Refused
from touchmove.core.model.points import score_text
from touchmove.core.model.records import Game, LogEntry, Tournament
from touchmove.core.model.results import SHOWN
from touchmove.core.scoring.team_matches import with_matches_summed_up
from touchmove.core.systems.consistency import insist_consistent
from touchmove.core.systems.registry import system_of


class Change(NamedTuple):
    tournament: Tournament
    summary: str  # what was done, for the screen, the log and undo; made by `bilingual`, so that the log is English
    question: str = ""  # if any, the arbiter must agree first
    logged: bool = False  # it bears on the event's integrity
    checkpoint: bool = False  # keep a restore point of what it replaces
    verbatim: bool = False  # a whole earlier state: nothing is added to it, and the gate only warns
    last_warning: str = ""  # a second question, asked once the first is agreed to
    why_no_undo: str = ""


Edit: TypeAlias = Callable[[Tournament], Change]


class Question(Refused):
    """The change was not made, because the arbiter has yet to agree to this."""


def game_line(tournament: Tournament, game: Game) -> str:
    white, black = tournament.name(game.white), tournament.name(game.black)
    result = score_text(game.score) if game.score else tr(SHOWN[game.result]) or "-"
    if game.unrated:
        return tr("{white} {result} (unrated) {black}", white=white, result=result, black=black)
    return f"{white} {result} {black}"


def forbid_if_rated(tournament: Tournament, reason: str) -> None:
    if tournament.event.fide_rated:
        raise Refused(not_if_rated(reason))


def completed(before: Tournament, change: Change, author: str, time: str) -> Change:
    """Take a change through the gate, and add what follows: walkovers, play-offs, what rounds remember, the log."""
    after, question, logged = change.tournament, change.question, change.logged
    if after == before:
        return Change(before, change.summary)
    if change.verbatim:
        if left := before.event.left_fide_mode:  # no earlier state brings it back
            after = after.with_event(after.event._replace(fide_rated=False, left_fide_mode=left))
        if broken := dict.fromkeys(f"  {ruling.reason}" for ruling in rulings(before, after) if ruling.refused):
            question = "\n".join([question, tr("It goes against these rules:"), *broken])
    else:
        if after.members is not before.members:
            after, summary = following_the_rosters(before, after, change.summary)
            change = change._replace(summary=summary)
        after = with_matches_summed_up(after)
        logged = bool(admit(before, after)) or logged
        after = system_of(system_of(after).with_consequences()).with_basis_noted(before)
    if lost := system_of(after).undone_games(change.tournament):
        question = "\n".join([question or change.summary, *_undone(before, lost)])
        logged = True
    has_other_players = after.players is not before.players or after.members is not before.members
    if has_other_players or len(after.rounds) != len(before.rounds) or change.checkpoint:
        insist_consistent(after)
    if logged:
        round = max(before.current, after.current)
        after = with_log_entry(after, LogEntry(time, author, round, for_the_log(change.summary)))
    return change._replace(tournament=after, question=question, logged=logged)


def _undone(tournament: Tournament, lost: list[tuple[int, Game]]) -> list[str]:
    heading = trn("This undoes {count} later game:", "This undoes {count} later games:", len(lost))
    line = mark("Stage {stage}: {game}") if system_of(tournament).eliminates else mark("Round {stage}: {game}")
    games = (tr(line, stage=stage, game=game_line(tournament, game)) for stage, game in lost)
    return [heading, *(f"  {game}" for game in games)]


def with_log_entry(tournament: Tournament, entry: LogEntry) -> Tournament:
    return tournament._replace(log=(*tournament.log, entry._replace(what=entry.what.replace("\n", ". ")[:2000])))


def all_or_none(edits: list[Edit]) -> Edit:
    def edit(tournament: Tournament) -> Change:
        changes = []
        for each in edits:
            changes.append(each(tournament))
            tournament = changes[-1].tournament
        summaries = [change.summary for change in changes if change.summary]
        return Change(
            tournament,
            summary=Summary.of(_in_one_line(summaries), _in_one_line(map(for_the_log, summaries))),
            question="\n".join(change.question for change in changes if change.question),
            logged=any(change.logged for change in changes),
            checkpoint=any(change.checkpoint for change in changes),
            last_warning="\n".join(change.last_warning for change in changes if change.last_warning),
            why_no_undo=next((change.why_no_undo for change in changes if change.why_no_undo), ""),
        )

    return edit


def _in_one_line(summaries: Iterable[str]) -> str:
    return ". ".join(summaries).replace("\n", ". ")
