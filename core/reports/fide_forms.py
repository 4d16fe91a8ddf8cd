"""The facts of FIDE's forms IT1 and IT3, to print and sign. What the file does not know is a line to write on."""

from collections import Counter
from collections.abc import Iterable, Iterator

from touchmove.core.language.messages import mark_as, tr
from touchmove.core.language.notation import day_text
from touchmove.core.model.points import spoken
from touchmove.core.model.records import Player, Tournament
from touchmove.core.model.results import PLAYED, Outcome
from touchmove.core.reports.norms import remarks_on
from touchmove.core.reports.table import Column, Report, Row, Table, name_column, paragraph, whole
from touchmove.core.scoring.rating_tables import RATED_SCORE
from touchmove.core.standings.norm_records import Candidate, candidates, federation_of, foreigners, host_of
from touchmove.core.standings.norms import NO_FEDERATION, TITLED, Rule, counted_ratings
from touchmove.core.systems.registry import system_of

_BLANK = "_" * 30
_UNPLAYED = {Outcome.FORFEIT_WIN: "+", Outcome.PAIRING_BYE: "+", Outcome.FULL_BYE: "+", Outcome.HALF_BYE: "="}


def _facts(facts: Iterable[tuple[str, object]], title: str = "", starts_a_page: bool = False) -> Table:
    columns = [Column("", "<", "faint", meaning="Item"), Column("", "<", meaning="Value")]  # not translated: CSV
    rows = [Row((label, _BLANK if value in (None, "") else str(value))) for label, value in facts]
    return Table(columns, rows, title, kind="certificate" if starts_a_page else "form")


def _of_the_event(tournament: Tournament) -> list[tuple[str, object]]:
    event = tournament.event
    return [
        (tr("Event"), event.name),
        (tr("First day"), day_text(event.start)),
        (tr("Last day"), day_text(event.end)),
        (tr("Rate of play"), event.time_control),
        (tr("Chief arbiter, with ID"), event.arbiter),
    ]


def certificates(tournament: Tournament) -> Report:
    """IT1 (B.01 1.8), one for each norm made."""
    made = [each for each in candidates(tournament) if each.verdict.is_made]
    tables = [table for each in made for table in _certificate(tournament, each)]
    nobody = [paragraph("", tr("Nobody has made a norm."))]
    return Report(tr("Certificates of title results (IT1)"), tables or nobody, tournament.event.name)


def _certificate(tournament: Tournament, candidate: Candidate) -> Iterator[Table]:
    player, verdict = tournament.player(candidate.key), candidate.verdict
    games, required, host = verdict.games, verdict.score_required or 0, host_of(tournament)
    federations = Counter(game.federation for game in games if game.federation not in ("", NO_FEDERATION))
    titles, abroad = Counter(game.title for game in games), foreigners(tournament)
    opponents = tr(
        "{federations} federations, {foreign} not of the player's, {rated} rated, {host} of the host's",
        federations=len(federations),
        foreign=federations.total() - federations[candidate.record.federation],
        rated=sum(bool(game.rating) for game in games),
        host=federations[host] if host else "__",
    )
    facts = [
        (tr("Player"), player.name),
        (tr("FIDE ID"), player.fide_id),
        (tr("Federation"), player.federation),
        *_of_the_event(tournament),
        (tr("Games"), len(games)),
        (tr("Opponents"), opponents),
        (tr("Titled"), f"{verdict.conditions[Rule.TITLED].figure}: " + ", ".join(f"{titles[t]} {t}" for t in TITLED)),
    ]
    if abroad.exempt_the_event:
        figures = tr("{federations} federations, {rated} rated foreigners, {titled} of them titled", **abroad._asdict())
        facts.append((tr("In every round (1.4.3d)"), figures))
    title = tr("Certificate of title result (IT1): {title} norm", title=verdict.norm.title)
    yield _facts(facts, title, starts_a_page=True)
    yield _games(tournament, candidate)
    outcome = tr(
        "Ra {average}, Rp {performance}. Score required {required}, made {score}, exceeded by {excess}.",
        average=verdict.average,
        performance=verdict.performance,
        required=spoken(required),
        score=spoken(verdict.score),
        excess=spoken(verdict.score - required),
    )
    yield paragraph("", outcome, *remarks_on(tournament, candidate))
    yield _facts([(tr("Chief arbiter's signature"), ""), (tr("Host federation's official"), ""), (tr("Date"), "")])


def _games(tournament: Tournament, candidate: Candidate) -> Table:
    """Every round, also those that do not count."""
    games = candidate.verdict.games
    used = {
        (game.round, game.opponent): own for game, own in zip(games, counted_ratings(games, candidate.verdict.norm))
    }
    columns = [Column(tr("Rd")), name_column(tr("Opponent")), Column(tr("FIDE ID")), Column(tr("Fed"), "<")]
    columns += Column(tr("Rating")), Column(tr("Counts as")), Column(tr("Title"), "<"), Column(tr("Score"))
    rows = []
    for round, outcome, key in candidate.seats:
        if outcome not in (Outcome.OPEN, Outcome.ADJOURNED, Outcome.REST):
            other = tournament.player(key) if key else Player("")
            score = spoken(RATED_SCORE[outcome]) if outcome in PLAYED else _UNPLAYED.get(outcome, "-")
            ratings = whole(other.fide_rating), whole(used.get((round, key)))
            rows.append(
                Row((whole(round), other.name, whole(other.fide_id), other.federation, *ratings, other.title, score))
            )
    return Table(columns, rows)


def tournament_report(tournament: Tournament) -> Report:
    """IT3."""
    event, system = tournament.event, system_of(tournament)
    by_hand = ", ".join(str(number) for number, round in enumerate(tournament.rounds, 1) if round.by_hand)
    days = [event.day_of(round) for round in range(1, system.round_count + 1)]
    facts = [
        (tr("Federation"), event.federation),
        (tr("FIDE's event ID"), ""),
        *_of_the_event(tournament),
        (tr("Chief arbiter's e-mail"), ""),
        (tr("Deputies, with IDs"), "; ".join(event.deputies)),
        (tr("Organiser, with ID and e-mail"), ""),
        (tr(mark_as("the town", "Place")), ", ".join(filter(None, [event.venue, event.city]))),
        (tr("Rounds"), system.round_count),
        (tr("Rounds each day"), "-".join(map(str, Counter(days).values())) if all(days) else ""),
        (tr("Type"), tr(system.label)),
        (tr("Pairing system"), event.system_code or system.code_in_reports(event)),
        (tr("Accelerated"), tr("yes") if tournament.accelerations else tr("no")),
        (tr("Program"), "touchmove"),  # not translated
        (tr("Rounds paired by hand"), by_hand or tr(mark_as("no round", "none"))),
        (
            tr("Remarks"),
            tr("FIDE mode was left in round {round}.", round=event.left_fide_mode) if event.left_fide_mode else "",
        ),
        (tr("Chief arbiter's signature"), ""),
    ]
    return Report(tr("Tournament report (IT3)"), [_facts(facts), _field(tournament)], event.name)


def _field(tournament: Tournament) -> Table:
    """Those who were paired."""
    seated = {key for round in tournament.rounds for game in round.boards for key in game.players if key}
    players, host = [tournament.player(key) for key in seated], host_of(tournament)
    groups = {
        tr("Rated"): [player for player in players if player.fide_rating],
        tr("Unrated"): [player for player in players if not player.fide_rating],
        **{title: [player for player in players if player.title == title] for title in TITLED},
    }
    rows = []
    for label, group in groups.items():
        federations = Counter(federation_of(player) for player in group if player.federation)
        split = (whole(federations[host]), whole(len(group) - federations[host])) if host else ("__", "__")
        rows.append(Row((label, whole(len(group)), whole(len(federations)), *split)))
    headings = tr("Players"), tr("Federations"), tr("Of the host's"), tr("Others")
    return Table([Column("", "<", meaning="Group"), *map(Column, headings)], rows)  # not translated: CSV
