"""Title norms: each candidate's conditions with their figures, and what the next round must bring."""

from collections.abc import Iterator

from touchmove.core.language.lists import listed
from touchmove.core.language.messages import mark, tr, trn
from touchmove.core.model.event import RatingKind
from touchmove.core.model.points import HALF, POINT, spoken
from touchmove.core.model.records import Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.players.numbering import numbers
from touchmove.core.reports.table import (
    Column,
    Report,
    Row,
    Sheet,
    Table,
    cell,
    name_column,
    paragraph,
    points_cell,
    whole,
)
from touchmove.core.scoring.team_scores import individuals
from touchmove.core.standings import norm_records
from touchmove.core.standings.norm_records import RESULTS, Candidate, candidates
from touchmove.core.standings.norms import LEAST_GAMES, Condition, Rule, usual_required_titles
from touchmove.core.systems.registry import system_of

_RULES = {  # with their articles
    Rule.GAMES: (mark("Games"), "1.4.1"),
    Rule.FEDERATIONS: (mark("Other federations"), "1.4.3"),
    Rule.OWN_FEDERATION: (mark("From the player's federation"), "1.4.4"),
    Rule.ONE_FEDERATION: (mark("From any one federation"), "1.4.4"),
    Rule.TITLED: (mark("Titled opponents"), "1.4.5a"),
    Rule.REQUIRED_TITLES: (mark("Opponents who are {titles}"), "1.4.5b-e"),
    Rule.AVERAGE: (mark("Average rating, Ra"), "1.4.8a"),
    Rule.PERFORMANCE: (mark("Performance, Rp"), "1.4.8"),
    Rule.SCORE: (mark("Score, 35%"), "1.4.8b"),
}
_RESULT_NAMES = {POINT: mark("A win"), HALF: mark("A draw"), 0: mark("A loss")}


def _row(rule: Rule, condition: Condition, titles: str) -> Row:
    (label, article), shown = _RULES[rule], spoken if rule == Rule.SCORE else str
    limit = shown(condition.limit)
    needed = tr("at most {limit}", limit=limit) if condition.is_most else tr("at least {limit}", limit=limit)
    state = cell(tr("met"), "good") if condition.is_reached else cell(tr("not met"), "bad")
    if condition.is_met and not condition.is_reached:
        state = cell(tr("waived"), "notice")
    return Row((tr(label, titles=titles), shown(condition.figure), needed, state, article))


def remarks_on(tournament: Tournament, candidate: Candidate) -> Iterator[str]:
    """The concessions that the verdict uses."""
    record, verdict = candidate.record, candidate.verdict
    used = []
    if verdict.dropped:
        rounds = listed(verdict.dropped, between=", ")
        text = trn(
            "Round {rounds} is left out (1.4.1e, f).",
            "Rounds {rounds} are left out (1.4.1e, f).",
            len(verdict.dropped),
            rounds=rounds,
        )
        used.append(text)
    if record.last_forfeit in verdict.games:
        used.append(tr("The last round's forfeit counts as a game lost (1.4.2c)."))
    elif verdict.is_made and len(verdict.games) < LEAST_GAMES:
        used.append(tr("Eight games count as nine, beside a forfeit win or the bye (1.4.1c)."))
    if any(condition.is_met and not condition.is_reached for condition in verdict.conditions.values()):
        is_declared = norm_records.is_declared_exempt(tournament, tournament.player(candidate.key))
        article = "1.4.3a-c" if is_declared else "1.4.3d"
        used.append(tr("The rules on federations are waived by {article}.", article=article))
    yield from (f"{text} {tr('This rests on one source.')}" for text in used)


def _cautions(tournament: Tournament, candidate: Candidate) -> Iterator[str]:
    record, verdict = candidate.record, candidate.verdict
    titles = verdict.conditions[Rule.REQUIRED_TITLES]
    if not titles.is_met and titles.figure >= usual_required_titles(len(verdict.games)):
        yield tr("The sources differ on titles in a double round robin; by the milder one, these would do.")
    if not record.federation or not all(game.federation for game in verdict.games):
        yield tr("A federation is missing, and is taken to be the least favourable. Fill it in.")
    if verdict.is_search_cut_short:
        yield tr("There are too many ways of leaving games out to try them all.")


def _next_round(tournament: Tournament, candidate: Candidate) -> Iterator[str]:
    waiting = [seat for seat in candidate.seats if seat.outcome in (Outcome.OPEN, Outcome.ADJOURNED)]
    if waiting:
        yield tr(
            "Round {round}, against {player}:", round=waiting[0].round, player=tournament.name(waiting[0].opponent)
        )
        for score in RESULTS:
            verdict = norm_records.after(candidate, norm_records.as_game(tournament, waiting[0], score))
            values = {"result": tr(_RESULT_NAMES[score]), "performance": verdict.performance}
            if verdict.is_made:
                yield tr("{result} makes the norm, with Rp {performance}.", **values)
            else:
                rules = (_RULES[rule][1] for rule, condition in verdict.conditions.items() if not condition.is_met)
                missed = listed(dict.fromkeys(rules), between=", ")
                yield tr("{result} gives Rp {performance}; not met: {articles}.", articles=missed, **values)
    elif (round := tournament.current + 1) <= system_of(tournament).round_count and not candidate.verdict.is_made:
        least = {score: norm_records.least_opponent(candidate, round, score) for score in RESULTS}
        if not any(least.values()):
            yield tr("Round {round} cannot complete this norm.", round=round)
            return
        yield tr("Round {round}, if the opponent's title and federation fit:", round=round)
        for score, rating in least.items():
            if rating:
                yield tr(
                    "{result} makes the norm against {rating} or more.", result=tr(_RESULT_NAMES[score]), rating=rating
                )


def _table(tournament: Tournament, candidate: Candidate) -> Table:
    verdict, values = candidate.verdict, {"player": tournament.player(candidate.key).titled_name}
    if verdict.is_made:
        title = tr("{player}: {title} norm made", title=verdict.norm.title, **values)
    elif not system_of(tournament).is_over:
        title = tr("{player}: {title} norm not made so far", title=verdict.norm.title, **values)
    else:
        title = tr("{player}: {title} norm not made", title=verdict.norm.title, **values)
    columns = [name_column(tr("Condition")), Column(tr("Has"), tone="strong"), Column(tr("Needs"), "<")]
    columns += Column("", "<", meaning="State"), Column("B.01", "<", "faint")  # not translated: CSV
    titles = "/".join(verdict.norm.required_titles)
    rows = [_row(rule, condition, titles) for rule, condition in verdict.conditions.items()]
    notes = [*remarks_on(tournament, candidate), *_cautions(tournament, candidate)]
    if (required := verdict.score_required) is not None:
        notes.insert(0, tr("Against these opponents the performance takes {points} points.", points=spoken(required)))
    if not verdict.is_made:
        notes.append(" ".join(_next_round(tournament, candidate)))
    return Table(columns, rows, title, list(filter(None, notes)))


def _games_a_player(tournament: Tournament) -> int:
    return system_of(tournament).round_count * system_of(tournament).games_a_match


def _about(tournament: Tournament, has_candidates: bool) -> Table:
    lines = [] if has_candidates else [tr("Nobody has made a norm, or is within 100 rating points of one.")]
    if tournament.event.rating_list != RatingKind.STANDARD:
        lines = [tr("Rapid and blitz events give no norms.")]
    elif _games_a_player(tournament) < LEAST_GAMES:
        lines = [tr("An event of fewer than {games} games gives no norms.", games=LEAST_GAMES)]
    elif not any(player.fide_rating for player in tournament.people.values()):
        lines.append(tr("Nobody has a FIDE rating, and club ratings do not count."))
    return paragraph(
        "",
        *lines,
        tr(
            "The claim is the arbiter's. The rules are those of two programs that cite B.01 of 2024, not FIDE's own "
            "text. Not checked: registration, playing hours, the rate of play and the arbiter's title (1.1)."
        ),
    )


def norms(tournament: Tournament, with_missed: bool = False) -> Report:
    """People also see who is near a norm. Programs get those made, or all."""
    everybody, number = candidates(tournament), numbers(individuals(tournament))
    is_long_enough = _games_a_player(tournament) >= LEAST_GAMES
    shown = [each for each in everybody if with_missed or each.verdict.is_made or (is_long_enough and each.is_near)]
    shown.sort(key=lambda each: not each.verdict.is_made)
    reported = [each for each in everybody if with_missed or each.verdict.is_made]

    def data() -> list[dict[str, object]]:
        return [
            {"number": number[key], "name": tournament.name(key), "norm": verdict.norm.title, "made": verdict.is_made}
            | {"games": len(verdict.games), "score": verdict.score / POINT}
            | {"ra": verdict.average, "rp": verdict.performance, "dropped": verdict.dropped}
            | {"fails": [rule for rule, condition in verdict.conditions.items() if not condition.is_met]}
            for key, _, verdict, _ in reported
        ]

    def sheet(shown: Report) -> Sheet:
        rows = []
        for key, _, verdict, _ in reported:
            who = (
                whole(number[key]),
                tournament.name(key),
                verdict.norm.title,
                tr("yes") if verdict.is_made else tr("no"),
            )
            games = whole(len(verdict.games)), points_cell(verdict.score)
            rows.append([*who, *games, whole(verdict.average), whole(verdict.performance)])
        return Sheet(["No", "Name", "Norm", "Made", "Games", "Score", "Ra", "Rp"], rows)  # not translated: CSV

    tables = [*(_table(tournament, each) for each in shown), _about(tournament, bool(shown))]
    return Report(tr("Title norms"), tables, tournament.event.name, data, sheet)
