"""Entering players, correcting their details, and their pairing numbers (C.04.2 2)."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random

from touchmove.core.edits.change import Change
from touchmove.core.edits.details import Detail
from touchmove.core.edits.gate import LAST_ROUND_TO_RENUMBER, NUMBERS_ARE_FIXED
from touchmove.core.edits.possible import insist, why_not
from touchmove.core.edits.summary import bilingual
from touchmove.core.formats.spellings import read_rating
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import mark, tr, trn
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import RatingOrder
from touchmove.core.model.records import MOST_PLAYERS, TITLES, Departed, Player, PlayerKey, Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.model.typed import read_name, tidy
from touchmove.core.players.identity import is_same_person
from touchmove.core.players.keys import new_key
from touchmove.core.players.numbering import has_stored_numbers, initial_order, numbered, numbers, ratings, unnumbered
from touchmove.core.systems.registry import has_setting, system_of
from touchmove.core.systems.system import Action

RANKING_DATA = frozenset({"name", "title", "rating", "fide_rating"})  # 2.2

_ADDED_LATE = {
    Outcome.ZERO_BYE: mark("Added {player} as number {number}"),
    Outcome.HALF_BYE: mark("Added {player} as number {number}, with a half-point bye for each round missed"),
    Outcome.FULL_BYE: mark("Added {player} as number {number}, with a full-point bye for each round missed"),
}


def read_entry(line: str, order: RatingOrder = RatingOrder.CLUB_THEN_FIDE) -> Player:
    """`Almeida, Rita 2310`, with a title before or after the name if there is one."""
    if re.search(r"\w@\w+\.\w", line := tidy(line)):
        raise Refused(tr("type a name and a rating; an e-mail address has no place in the tournament file"))
    rated = re.search(r"(?:^|[ ,;(])([0-9]{3,}(?:\.0)?)\)?$", line)
    rating, title = read_rating(rated[1]) if rated else None, ""
    parts = (line[: rated.start()] if rated else line).split()
    for end in 0, -1:
        if len(parts) > 1 and not title and parts[end].strip(",;") in TITLES:
            title = parts.pop(end).strip(",;")
    name = read_name(" ".join(parts).strip(",;( "))
    if order == RatingOrder.FIDE:
        return Player(name, title=title, fide_rating=rating)
    return Player(name, title=title, rating=rating)


def has_a_double(player: Player, others: Iterable[Player]) -> bool:
    """Somebody with the same FIDE ID, or with the same name and nothing to tell them apart."""
    return any(is_same_person(player, other) or (player.fide_id or -1) == other.fide_id for other in others)


def add_player(tournament: Tournament, player: Player, missed: Outcome = Outcome.ZERO_BYE) -> Change:
    change = enter_players(tournament, [player], missed)
    key = next(reversed(list(change.tournament.players)))
    if tournament.rounds:
        number = numbers(change.tournament)[key]
        summary = bilingual(lambda: tr(_ADDED_LATE[missed], player=player.name, number=number))
    else:
        summary = bilingual(lambda: tr("Added {player}", player=player.name))
    question = ""
    if has_a_double(player, tournament.players.values()):
        question = tr("{player} is already entered. Add a second player of that name?", player=player.name)
    return change._replace(summary=summary, question=question)


def enter_players(tournament: Tournament, players: Sequence[Player], missed: Outcome = Outcome.ZERO_BYE) -> Change:
    """2.4: a late entry takes its proper place in the order, in any round."""
    if len(tournament.players) + len(players) > MOST_PLAYERS:
        raise Refused(
            trn(
                "that would be more than the limit of {count} player",
                "that would be more than the limit of {count} players",
                MOST_PLAYERS,
            )
        )
    byes = tuple((round, missed) for round in range(1, tournament.current + 1) if missed != Outcome.ZERO_BYE)
    everybody = dict(tournament.everybody)
    joined_in = tournament.current + 1 if tournament.rounds and has_setting(tournament, "joined_in") else None
    for player in players:
        present = player.checked_in or (bool(tournament.rounds) and tournament.event.check_in)
        own_byes = tuple(sorted((dict(byes) | dict(player.byes)).items()))
        everybody[new_key(player.name, everybody)] = player._replace(
            byes=own_byes, checked_in=present, joined_in=joined_in
        )
    entered = tournament.with_players(everybody)
    return Change(numbered(entered) if has_stored_numbers(tournament) else entered, "", logged=bool(tournament.rounds))


def remove_player(tournament: Tournament, key: PlayerKey) -> Change:
    name = tournament.name(key)
    members = {other: member for other, member in tournament.members.items() if member.team != key}
    if any(key in round.players for round in tournament.rounds):
        raise Refused(tr("{player} has been paired, and can be withdrawn but not removed", player=name))
    if tournament.has_teams and any(
        key in (round.paired_order or list(numbers(tournament)))[:-1] for round in tournament.rounds
    ):
        raise Refused(tr("rounds were paired with {team} in its number; withdraw it instead", team=name))
    rounds = (
        round._replace(
            paired_order=tuple(other for other in round.paired_order if other != key),
            paired_knowing=tuple(known for known in round.paired_knowing if known.player != key),
        )
        for round in tournament.rounds
    )
    groups = (rule._replace(players=tuple(k for k in rule.players if k != key)) for rule in tournament.forbidden)
    rest = tournament._replace(
        players={other: player for other, player in tournament.players.items() if other != key},
        members=members,
        rounds=tuple(rounds),
        forbidden=tuple(rule for rule in groups if rule.binds_anybody),
        adjustments=tuple(entry for entry in tournament.adjustments if entry.player != key),
    )
    rest = numbered(rest, list(numbers(rest))) if has_stored_numbers(rest) else rest
    if tournament.event.section:
        for gone in sorted(tournament.people.keys() - rest.people.keys()):
            rest = remembering(rest, tournament.player(gone))
    question = tr("Remove {team} with all its players?", team=name) if members != tournament.members else ""
    return Change(
        rest, bilingual(lambda: tr("Removed {player}", player=name)), question, logged=bool(tournament.rounds)
    )


def remembering(tournament: Tournament, player: Player) -> Tournament:
    """So that importing the list again does not enter this player anew."""
    departed = (*tournament.departed, Departed(player.name, player.fide_id, player.born))
    return tournament._replace(departed=tuple(dict.fromkeys(departed)))


def correct_players(tournament: Tournament, changes: Mapping[PlayerKey, Mapping[str, object]], summary: str) -> Change:
    """Numbers stay as they are; `may_renumber` tells whether to offer new ones. Make the summary with `bilingual`."""
    corrected = {key: tournament.player(key)._replace(**details) for key, details in changes.items()}  # type: ignore[arg-type]
    ranking_data = any(RANKING_DATA & details.keys() for details in changes.values())
    return Change(tournament.with_players(corrected), summary, logged=bool(tournament.rounds) and ranking_data)


def correct_detail(tournament: Tournament, key: PlayerKey, detail: Detail, value: object) -> Change:
    old = tournament.player(key)
    summary = bilingual(lambda: detail.change_text(old, value))
    if (
        tournament.event.section
        and detail.name in Departed._fields
        and getattr(old, detail.name) not in (None, "", value)
    ):
        tournament = remembering(tournament, old)
    return correct_players(tournament, {key: {detail.name: value}}, summary)


def may_renumber(tournament: Tournament) -> bool:
    """The numbers no longer follow the initial order, and may still be changed."""
    is_in_time = tournament.current <= LAST_ROUND_TO_RENUMBER and system_of(tournament).allows(Action.RENUMBER)
    return is_in_time and list(numbers(tournament)) != initial_order(tournament)


def renumber(tournament: Tournament) -> Change:
    if not tournament.rounds:
        return Change(unnumbered(tournament), bilingual(lambda: tr("Numbers follow the ratings")))
    return _reordered(tournament, initial_order(tournament), lambda: tr("Renumbered by rating"))


def number_by_lot(tournament: Tournament, random: Random) -> Change:
    """Where pairings go by strength, the lot only takes the alphabet's place among the unrated (C.04.2 2.2)."""
    insist(why_not(tournament, Action.NUMBER_BY_LOT))
    rating = ratings(tournament)
    rated = [key for key in numbers(tournament) if rating[key]] if system_of(tournament).pairs_by_score else []
    drawn = sorted(tournament.players.keys() - set(rated))
    if len(drawn) < 2 and rated:
        raise Refused(tr("rated players are numbered by rating (C.04.2 2.2); lots are for the unrated"))
    random.shuffle(drawn)
    done = mark("The unrated are numbered by lot, after the rated") if rated else mark("Numbers drawn by lot")
    return _reordered(tournament, rated + drawn, lambda: tr(done))


def move_to_number(tournament: Tournament, key: PlayerKey, number: int) -> Change:
    order = [other for other in numbers(tournament) if other != key]
    number = max(1, min(number, len(order) + 1))
    order.insert(number - 1, key)
    name = tournament.name(key)
    return _reordered(tournament, order, lambda: tr("{player} is number {number}", player=name, number=number))


def _reordered(tournament: Tournament, order: list[PlayerKey], done: Callable[[], str]) -> Change:
    if not tournament.rounds:
        return Change(numbered(tournament, order), bilingual(done))
    summary = bilingual(lambda: _with_the_moves(done(), tournament, order))
    question = tr("{change}.\nPaired rounds stay as they are. Change the numbers?", change=summary)
    return Change(numbered(tournament, order), summary, question, logged=True)


def _with_the_moves(change: str, tournament: Tournament, order: list[PlayerKey]) -> str:
    old = numbers(tournament)
    moved = (
        tr("{player} {old} to {new}", player=tournament.name(key), old=old[key], new=new)
        for new, key in enumerate(order, 1)
        if old[key] != new
    )
    moves = listed(moved, most=6)
    if tournament.current > LAST_ROUND_TO_RENUMBER:
        return tr("{change}, although {rule}: {moves}", change=change, rule=tr(NUMBERS_ARE_FIXED), moves=moves)
    return f"{change}: {moves}"
