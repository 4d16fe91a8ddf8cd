"""The sections of a festival: their shared settings, their boards in one hall, and moving a player between them."""

from collections.abc import Iterator, Sequence

from touchmove.core.edits import entries
from touchmove.core.edits.change import Change
from touchmove.core.edits.enrolment import with_possible_byes
from touchmove.core.edits.summary import bilingual, followed_by
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import mark, tr
from touchmove.core.language.text import slug, transliterated
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Player, PlayerKey, Tournament
from touchmove.core.model.results import is_forfeit
from touchmove.core.players.identity import is_same_person, name_words
from touchmove.core.systems.registry import system_of
from touchmove.core.systems.system import Action

OWN_SETTINGS = ("name", "first-board", "site", "web-pages-folder")  # as they are typed; no two sections share them
_SIGNS = str.maketrans({"+": " plus ", "<": " under ", "≤": " under ", ">": " over ", "≥": " over "})  # not translated
_MOVE_BACK = mark("a move changes two files, and is undone by moving the player back")


def file_stem(section: str) -> str:
    return slug(transliterated(section.translate(_SIGNS)))[:60] or "section"


def section_key(name: str) -> str:
    """U1800, u 1800 and U-1800 are one section; <1800 and 1800+ are two."""
    return file_stem(name).replace("-", "")


def insist_on_shared(setting: str) -> None:
    if slug(setting) in OWN_SETTINGS:
        raise Refused(tr("each section has its own '{setting}'; set it in the section's file", setting=setting.strip()))


def new_section(model: Tournament, festival: str, section: str) -> Tournament:
    """With the settings of another, and none of what play has fixed."""
    event = model.event._replace(name=f"{festival}, {section}", section=section, first_board=None, site="")
    event = event._replace(automatic_rounds=None, left_fide_mode=None)
    kept = Tournament(event, model.scoring, game_scoring=model.game_scoring, categories=model.categories)
    return kept if model.event.section else kept._replace(prizes=model.prizes)


def tables_in_use(tournament: Tournament) -> set[int]:
    system = system_of(tournament)
    if not (round := system.round_in_play):
        return set()
    tables = system.tables(round)
    return {tables.get(game.board, game.board) for game in tournament.round(round).games}


def first_boards(sections: Sequence[Tournament]) -> Iterator[int | None]:
    """For sections in the order of the hall. Each stays where it is, unless the one before has grown into it."""
    free = 1
    for section in sections:
        first = section.event.first_board
        if first and system_of(section).allows(Action.MOVE_THE_BOARDS):
            first = max(first, free)
        yield first
        free = max(free, first + system_of(section).board_numbers_needed) if first else free


def shared_boards(tournament: Tournament, others: Sequence[Tournament]) -> str:
    """A warning, if games of another section are still going on at some of this one's boards."""
    for other in others if tournament.event.first_board else ():
        is_playing = other.rounds and other.round(system_of(other).round_in_play).open_games
        if other.event.first_board and is_playing and (both := tables_in_use(tournament) & tables_in_use(other)):
            boards, event = listed(sorted(both), between=", "), other.event.section or other.event.name
            return tr("{section} is playing on these boards too: {boards}.", section=event, boards=boards)
    return ""


def entered_twice(sections: Sequence[Tournament]) -> list[str]:
    """The names of those who are in more than one section, as a move that was cut short leaves them."""
    seen: dict[tuple[str, ...], list[tuple[int, Player]]] = {}
    twice = []
    for index, section in enumerate(sections):
        for player in section.people.values():
            if not player.withdrawn_from:
                alike = seen.setdefault(name_words(player), [])
                if any(place != index and is_same_person(player, other) for place, other in alike[:20]):
                    twice.append(player.name)
                alike.append((index, player))
    return twice


def _as_a_newcomer(player: Player) -> Player:
    return player._replace(number=None, withdrawn_from=None, playoff_place=None, lot=None)


def _entry_of(tournament: Tournament, player: Player) -> PlayerKey | None:
    """One with the same details; without the fee, if it has withdrawn and left that behind."""

    def details(each: Player) -> Player:
        return _as_a_newcomer(each)._replace(byes=(), checked_in=False)

    for key, own in tournament.players.items():
        has_left = own.withdrawn_from and not own.fee and not own.paid
        if details(own) == details(player._replace(fee=0, paid=0) if has_left else player):
            return key
    return None


def question_on_arrival(tournament: Tournament, player: Player) -> str:
    is_known = player.fide_id or player.national_id or player.born or player.rating or player.fide_rating
    if is_known or not _entry_of(tournament, player):
        return ""
    return tr(
        "The other section has {player} too, with nothing to tell them apart. "
        "If they are two people, give one a rating or birth year first.\nAre they one person?",
        player=player.name,
    )


def note_on_arrival(tournament: Tournament, player: Player) -> str:
    if _entry_of(tournament, player):
        return bilingual(lambda: tr("The entry that was there already is kept"))
    return with_possible_byes(tournament, [player])[1]


def arrive(tournament: Tournament, player: Player, origin: str) -> Change:
    """Whoever is here already, as after a move that was cut short, is not entered again."""
    if tournament.has_teams:
        raise Refused(tr("only individual events can exchange players"))
    (newcomer,), _ = with_possible_byes(tournament, [_as_a_newcomer(player)])
    note = note_on_arrival(tournament, player)
    summary = bilingual(lambda: tr("{player} came from {section}", player=player.name, section=origin))
    if (key := _entry_of(tournament, player)) is None:
        change = entries.enter_players(tournament, [newcomer])
    else:
        back = tournament.players[key]._replace(withdrawn_from=None, fee=player.fee, paid=player.paid)
        change = Change(tournament.with_players({key: back}), "", logged=bool(tournament.rounds))
    return change._replace(summary=followed_by(summary, note) if note else summary, why_no_undo=tr(_MOVE_BACK))


def leave(tournament: Tournament, key: PlayerKey, destination: str) -> Change:
    """One who has had only byes and forfeits stays in those rounds, as withdrawn."""
    player = tournament.player(key)
    if tournament.has_teams:
        raise Refused(tr("only individual events can exchange players"))
    if player.expelled:
        raise Refused(tr("{player} has been expelled", player=player.name))
    for number, round in enumerate(tournament.rounds, 1):
        if (game := round.game_of(key)) and not is_forfeit(game.result):
            if game.result:
                raise Refused(tr("{player} has played in round {round}, and stays", player=player.name, round=number))
            problem = tr("{player} is paired in round {round}; change that first", player=player.name, round=number)
            raise Refused(problem)
    if any(key in round.players for round in tournament.rounds):
        past = tuple(bye for bye in player.byes if bye[0] <= tournament.current)
        left = player._replace(withdrawn_from=player.withdrawn_from or tournament.current + 1, byes=past, fee=0, paid=0)
        rest = tournament.with_players({key: left})
    else:
        rest = entries.remembering(entries.remove_player(tournament, key).tournament, player)
    summary = bilingual(lambda: tr("{player} moved to {section}", player=player.name, section=destination))
    if any(key in rule.players for rule in tournament.forbidden) or any(
        e.player == key for e in tournament.adjustments
    ):
        summary = followed_by(summary, bilingual(lambda: tr("Penalties and pairs kept apart do not move along")))
    return Change(rest, summary, logged=bool(tournament.rounds), why_no_undo=tr(_MOVE_BACK))
