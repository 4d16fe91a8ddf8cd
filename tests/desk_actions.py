"""Random things that an arbiter does, and an account of a tournament by names that owes nothing to the merge."""

from contextlib import suppress
from functools import partial

from tests.helpers import PAIRED_FORMATS, event, loaded, play, propose, saved
from touchmove.core.edits import attendance, entries, results, rounds, ties
from touchmove.core.edits.apart import forbid
from touchmove.core.edits.change import Change, Question
from touchmove.core.edits.event import change_setting, read_scoring, set_scoring
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Adjustment, Player
from touchmove.core.model.results import REQUESTED_BYES, Result
from touchmove.core.pairing import by_hand
from touchmove.core.reports.check import pairing_differences
from touchmove.core.systems.registry import system_of

NEWCOMERS = [f"Silva, {given}" for given in "Abel Ana Anabela Artur Aurora".split()]
BY_SCORE = "swiss", "keizer"
USUAL = [Result.WHITE_WINS, Result.DRAW, Result.BLACK_WINS]


def random_event(random):
    format = random.choice(["swiss"] * 4 + ["round-robin", "knockout", "keizer", "marathon"])
    rules = (
        {"round_count": 6, "games_a_round": random.choice([1, 1, 2])}
        if format == "swiss"
        else {"match_games": random.randint(1, 2)}
    )
    start = event(random.randint(7, 10), format, fide_rated=random.random() < 0.3, **rules)
    return play(start, random.choice([0, 0, 1, 2]))


def agreeing(desk, edit):
    try:
        return desk.apply(edit)
    except Question as question:
        return desk.apply(edit, str(question))


def random_edit(random, tournament):
    key, other = random.sample(sorted(tournament.players), 2)
    round = max(1, tournament.current - random.choice([0, 0, 0, 1, 2]))
    board, result = random.randint(1, 4), random.choice([*USUAL, *USUAL, *Result, None])
    newcomer = Player(name := random.choice(NEWCOMERS), rating=2400 + 17 * NEWCOMERS.index(name))
    bye = random.choice([None, *REQUESTED_BYES.values()])

    def finish(now):
        for game in now.round(now.current).open_games:
            now = results.record(now, now.current, game.board, USUAL[(game.board + now.current) % 3]).tournament
        return Change(now, "Results")

    def enter(now):
        if newcomer.name in [player.name for player in now.players.values()]:
            raise Refused("entered")
        return entries.add_player(now, newcomer)

    def swap(now):
        seen = now.round(now.current)
        if now.event.format not in BY_SCORE or not {key, other} <= set(seen.players):
            raise Refused("not by hand")
        return rounds.amend(now, now.current, seen, by_hand.swap_players(seen, key, other))

    def penalise(now):
        now.player(key)
        return Change(now._replace(adjustments=(Adjustment(key, 9, -50 * board),)), "Penalty")

    common = [
        *[lambda now: rounds.publish(now, propose(now))] * 3,
        *[finish, partial(results.record, round=round, board=board, result=result)] * 3,
        *[enter, partial(attendance.withdraw, keys=[key])],
        partial(attendance.book_bye, key=key, rounds=[tournament.current + random.choice([0, 1, 1])], bye=bye),
        rounds.unpair,
    ]
    rare = [
        swap,
        penalise,
        partial(results.swap_colours, round=round, board=board),
        partial(attendance.reinstate, key=key),
        partial(entries.remove_player, key=key),
        partial(entries.move_to_number, key=key, number=board),
        partial(entries.correct_players, changes={key: {"club": f"Club {board}"}}, summary="Club"),
        partial(change_setting, name="format", value=random.choice(PAIRED_FORMATS)),
        partial(change_setting, name="fide_rated", value=True),
        partial(set_scoring, scoring=read_scoring("3-1-0")),
        partial(ties.set_tiebreaks, codes=random.sample(["DE", "SB", "WIN", "BH"], 2)),
        partial(forbid, text=f"{board} 7"),
        partial(change_setting, name="round_count", value=max(1, tournament.current + board - 2)),
    ]
    return random.choice(common if random.random() < 0.7 else rare)


def act(desk, random):
    with suppress(Refused):
        agreeing(desk, random_edit(random, desk.tournament))


def account(tournament):
    name = tournament.name
    told = {"format": tournament.event.format, "scoring": tournament.scoring, "order": tournament.event.tiebreaks}
    for player in tournament.players.values():
        told |= {("entered", player.name): player.rating, ("club", player.name): player.club or None}
        told[("withdrawn", player.name)] = bool(player.withdrawn_from) or None
        told |= {("bye", player.name, round): bye for round, bye in player.byes}
    for entry in tournament.adjustments:
        told["penalty", name(entry.player)] = told.get(("penalty", name(entry.player)), 0) + entry.points
    for number, round in enumerate(tournament.rounds, 1):
        told |= {("result", number, g.board, name(g.white), name(g.black)): g.result for g in round.games}
        if tournament.event.format in BY_SCORE:
            told["pairs", number] = {frozenset(map(name, g.players)) for g in round.games}, list(map(name, round.byes))
    return {fact: value for fact, value in told.items() if value is not None}


def changes(before, after):
    old, new = account(before), account(after)
    return {fact: new.get(fact) for fact in old | new if old.get(fact) != new.get(fact)}


def assert_all_survives(base, ours, theirs, merged):
    """What either side did holds for the same people, and nothing else has changed but by the rules."""
    done, outcome = changes(base, ours) | changes(base, theirs), account(merged)
    for side in ours, theirs:
        for fact, value in changes(base, side).items():
            assert outcome.get(fact) == value or follows_from_a_withdrawal(merged, fact), (fact, value)
    for fact in changes(base, merged).keys() - done.keys():
        assert follows_from_a_withdrawal(merged, fact), fact


def follows_from_a_withdrawal(tournament, fact):
    gone = {player.name for player in tournament.players.values() if player.withdrawn_from}
    now = account(tournament).get(fact)
    is_walkover = fact[0] == "result" and tournament.event.format not in BY_SCORE and "F" in (now or "")
    return bool(gone & set(fact)) and (is_walkover or (fact[0] == "bye" and not now))


def assert_obeys_the_rules(tournament, folder):
    assert loaded(saved(tournament, folder / "copy.toml")) == tournament
    assert len({player.name for player in tournament.players.values()}) == len(tournament.players)
    if tournament.event.format in BY_SCORE:
        assert all("by hand" in line for line in pairing_differences(tournament))
        assert not any(round.open_games for round in tournament.rounds[:-1])
        for number, round in enumerate(tournament.rounds, 1):
            assert round.opened and not any(tournament.players[key].gone_by(number) for key in round.players)
    elif tournament.event.format.endswith("robin") and tournament.rounds:
        pairs = [frozenset(game.players) for round in tournament.rounds for game in round.games]
        size = len(tournament.rounds[0].players)
        assert (
            len(pairs)
            == system_of(tournament).cycles * len(set(pairs))
            == system_of(tournament).cycles * size * (size - 1) / 2
        )
