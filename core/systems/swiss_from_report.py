"""What a Swiss needs to go on that its FIDE report does not state."""

from touchmove.core.language.messages import mark, tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import MOST_ROUNDS, Colour
from touchmove.core.model.records import Player, PlayerKey, Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.pairing.swiss import accelerations_in_force, baku, on_boards, pairing_scores
from touchmove.core.players.numbering import numbers
from touchmove.core.systems.system import Reported


def carried_on(tournament: Tournament, reported: Reported, notes: list[str]) -> Tournament:
    tournament = _with_baku(_with_round_count(tournament, reported.round_count, notes), reported.is_foreign, notes)
    return _on_boards(tournament, guess_withdrawals=reported.is_foreign)


def _with_round_count(tournament: Tournament, given: int | None, notes: list[str]) -> Tournament:
    event, paired = tournament.event, len(tournament.rounds)
    if given is not None and not max(1, paired) <= given <= MOST_ROUNDS:
        raise Refused(tr("the number of rounds must be from {least} to {most}", least=max(1, paired), most=MOST_ROUNDS))
    count = given or event.round_count
    if paired > (count or 0):
        count = max(paired, len(event.round_dates))
        if count > paired:
            note = mark("The number of rounds is taken from their dates: {rounds}. `import --rounds` states another.")
        else:
            note = mark("The number of rounds is taken from the games: {rounds}. `import --rounds` states another.")
        notes.append(tr(note, rounds=count))
    return tournament.with_event(event._replace(round_count=count))


def _with_baku(tournament: Tournament, is_foreign: bool, notes: list[str]) -> Tournament:
    """Baku's points are fixed when round 1 is paired. Records of virtual points override the code."""
    event = tournament.event
    if not event.baku:
        return tournament
    if tournament.rounds:
        order = sorted(tournament.rounds[0].players, key=numbers(tournament).__getitem__)
        implied = is_foreign and order and not tournament.accelerations
        return tournament._replace(accelerations=baku(tournament, order)) if implied else tournament
    if is_foreign and tournament.accelerations not in ((), accelerations_in_force(tournament)):
        notes.append(tr("The report's virtual points are not those of Baku, and are used instead."))
        return tournament.with_event(event._replace(baku=False))
    return tournament._replace(accelerations=())


def _on_boards(tournament: Tournament, guess_withdrawals: bool) -> Tournament:
    event, paired = tournament.event, len(tournament.rounds)
    if paired and tournament.rounds[0].games and not event.first_colour:
        first = tournament.rounds[0]
        order = sorted(first.players, key=numbers(tournament).__getitem__)
        place, game = next((place, game) for place, key in enumerate(order) if (game := first.game_of(key)))
        has_white, has_first_colour = game.black != order[place], place % 2 == 0
        event = event._replace(first_colour=Colour.WHITE if has_white == has_first_colour else Colour.BLACK)
    tournament = tournament.with_event(event)
    scores = pairing_scores(tournament, paired)
    rounds = (
        round._replace(games=on_boards(tournament, round.games, {key: scores[key][index] for key in scores}))
        for index, round in enumerate(tournament.rounds)
    )
    return _with_withdrawals(tournament._replace(rounds=tuple(rounds)), guess_withdrawals)


def _with_withdrawals(tournament: Tournament, guess: bool) -> Tournament:
    """The report has no code for a withdrawal: it shows as absence from some round to the last."""
    paired, last = len(tournament.rounds), tournament.event.round_count or 0
    present = [set(round.players) for round in tournament.rounds]
    changed = {}
    for key, player in tournament.players.items():
        first = last + 1
        while guess and first > 1 and _absent(player, key, first - 1, present):
            first -= 1
        first = player.withdrawn_from or (first if first < last else 0)
        if first:
            kept = tuple((n, bye) for n, bye in player.byes if n < first or (n <= paired or bye != Outcome.ZERO_BYE))
            changed[key] = player._replace(withdrawn_from=first, byes=kept)
    return tournament.with_players(changed)


def _absent(player: Player, key: PlayerKey, round: int, present: list[set[PlayerKey]]) -> bool:
    if round > len(present):
        return player.bye_in(round) == Outcome.ZERO_BYE
    return key not in present[round - 1] and not player.bye_in(round)
