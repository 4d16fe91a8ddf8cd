"""What a step takes away, and putting back what a change from outside took."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from touchmove.core.edits.change import Change
from touchmove.core.edits.facts import NUMBERS, About, Facts, Subject, assembled, differences, facts
from touchmove.core.edits.gate import rulings
from touchmove.core.edits.summary import Summary
from touchmove.core.language.messages import in_english, tr
from touchmove.core.model.boards import match_number
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Tournament
from touchmove.core.systems.consistency import contradictions

_OF_PLAY = (About.GAME, About.PAIRING, About.BYE)


class Loss(NamedTuple):
    before: Tournament
    after: Tournament
    lost: Facts

    def outstanding(self, now: Tournament) -> Facts:
        """Without what has been entered or changed again since."""
        since = differences(self.after, now)
        return {subject: value for subject, value in self.lost.items() if subject not in since}


def replaced(before: Tournament, after: Tournament) -> Facts:
    """The facts that a step removes or gives another value. Numbers that only shift are not among them."""
    found = {}
    for subject, (old, _) in differences(before, after).items():
        is_empty_game = subject.about == About.GAME and old and not old.result
        if old is not None and subject.about != About.MEMORY and not is_empty_game:
            found[subject] = old
    if before.players.keys() != after.players.keys():
        found.pop(NUMBERS, None)
    return found


def takes_away(before: Tournament, after: Tournament) -> bool:
    """More than a detail that gets another value."""
    changes = differences(before, after)
    return any(subject.about in _OF_PLAY or changes[subject].new is None for subject in replaced(before, after))


def loss_in(before: Tournament, after: Tournament, outdated: Container[tuple[Subject, object]]) -> Loss | None:
    """What a change from outside took away, unless its own lines in the log account for it.

    A detail with a new value was corrected, and is no loss. It is one if the value is `outdated`, as in an editor's
    stale buffer, or breaks a rule.
    """
    changes, gone = differences(before, after), replaced(before, after)
    broken = {ruling.subject for ruling in rulings(before, after) if ruling.refused}
    lost = {subject: changes[subject].old for subject in broken if subject in changes}
    for subject, old in gone.items():
        new = changes[subject].new
        if new is None or subject.about in _OF_PLAY or (subject, new) in outdated:
            lost[subject] = old
    if not lost or _is_logged(before, after, lost):
        return None
    return Loss(before, after, lost)


def _is_logged(before: Tournament, after: Tournament, lost: Facts) -> bool:
    changes = differences(before, after)
    lines = [change for subject, change in changes.items() if subject.field == "log"]
    repaired = {subject.round for subject in changes if subject.about in (About.PAIRING, About.OPENED)}
    boards = [(each.round, old.board) for each, old in lost.items() if each.about == About.GAME and old]
    # One line may account for several boards of a team match.
    games = {(round, match_number(board)) for round, board in boards if round not in repaired}
    return all(line.old is None for line in lines) and len(lines) >= max(1, len(games))


def told(losses: Sequence[Loss], now: Tournament) -> str:
    from touchmove.core.edits.wording import Wording  # a plain save does without

    lost = {subject: value for loss in losses for subject, value in loss.outstanding(now).items()}
    return Wording(now, *(each for loss in losses for each in (loss.before, loss.after))).summary(lost) if lost else ""


def put_back(now: Tournament, losses: Sequence[Loss]) -> Change:
    """Whatever else the outside change did stays, and so does all that has been done since."""
    if not any(loss.outstanding(now) for loss in losses):
        raise Refused(tr("no change from outside has taken anything away"))
    back, shown = _with_losses_back(now, losses)
    with in_english():  # a merge words its clashes as it goes
        _, english = _with_losses_back(now, losses)
    return Change(back, Summary.of(shown, english), logged=True, verbatim=True)


def _with_losses_back(now: Tournament, losses: Sequence[Loss]) -> tuple[Tournament, str]:
    from touchmove.core.edits.merge import merge  # a plain save does without

    back, sentences = now, [tr("Put back: {lost}", lost=told(losses, now))]
    for loss in reversed(losses):
        merged = merge(loss.after, back, _without_the_loss(loss))
        back = merged.tournament
        if merged.clashes:
            sentences.append(tr("Not all of it fits, and H has the rest: {clash}", clash=merged.clashes[-1]))
    return back, ". ".join(sentences)


def _without_the_loss(loss: Loss) -> Tournament:
    changes = differences(loss.before, loss.after)
    bookkeeping = {each: old for each, (old, _) in changes.items() if each.about in (About.MEMORY, About.NUMBERS)}
    playoffs = {each: old for each, (old, _) in changes.items() if each.about == About.GAME and old and old.playoff}
    whole, homeless = assembled(facts(loss.after) | bookkeeping | playoffs | loss.lost)
    whole = whole._replace(log=tuple(sorted(whole.log, key=lambda entry: entry.time)))
    return loss.before if homeless or contradictions(whole) else whole
