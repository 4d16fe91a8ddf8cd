import asyncio
import json
import subprocess
from random import Random

import aiohttp
import pytest

from tests.hall.hall import Phone, ask, report_every_game, serving
from tests.helpers import do, event, loaded, pair, result_edit, saved
from tests.teams import league
from touchmove.core.edits import rounds
from touchmove.core.model.event import ReportsCount
from touchmove.core.model.results import SHOWN, read_result
from touchmove.core.storage.open_event import OpenEvent
from touchmove.core.storage.private import PrivateFolder

WHITE_WINS, DRAW, BLACK_WINS = map(read_result, ("1-0", "1/2", "0-1"))


@pytest.fixture
def path(tmp_path):
    """1-3 and 4-2."""
    return saved(pair(event(4)), tmp_path / "event.toml")


@pytest.fixture
def phones(path):
    with serving(path, reports=True) as hall:
        yield {n: Phone(hall.address, path, f"p{n}") for n in range(1, 5)}


def results(path):
    return [game.result for game in loaded(path).round(1).games]


def test_it_listens_on_this_machine_and_serves_nothing_but_the_site(path):
    with serving(path) as hall:
        assert hall.socket.getsockname()[0] == "127.0.0.1"
        assert "Player 03" in ask(hall.address, "/")[1]
        assert "<svg" in ask(hall.address, "/poster.html")[1]
        for other in "/event.toml", "/../event.toml", "/%2e%2e/event.toml", f"/{path}", "/.git/HEAD", "/report.html":
            status, text = ask(hall.address, other)
            assert status == 404 and "Player" not in text
        assert ask(hall.address, "/report", "{}")[0] == 405
        assert ask(hall.address, "/", Host="elsewhere.example")[0] == 400


def test_a_port_in_use_is_named(run, path):
    with serving(path) as hall:
        status, _, errors = run("serve", path, "--port", port := hall.socket.getsockname()[1])
    assert status and f"port {port} cannot be used" in errors


def test_a_broken_file_leaves_the_pages_as_they_were(path):
    with serving(path) as hall:
        path.write_text("[event")
        hall.site.look()
        assert "Player 03" in ask(hall.address, "/")[1]


def test_a_claim_counts_when_both_agree(path, phones):
    phones[2].report("win")
    assert results(path) == [None, None]
    phones[4].report("loss")
    assert results(path) == [None, BLACK_WINS]
    assert not PrivateFolder(path).claims()


def test_a_conflict_waits_until_one_corrects(run, path, phones):
    phones[1].report("win")
    assert "otherwise" in phones[3].report("win")[1]["games"][0]["state"]
    assert "Ask them" in run("claims", path, "--accept", 1)[2]
    assert results(path) == [None, None]
    phones[1].report("draw"), phones[3].report("draw")
    assert results(path) == [DRAW, None]


def test_an_event_may_leave_every_claim_to_the_arbiter(run, tmp_path):
    path = saved(pair(event(4, reports_count=ReportsCount.ACCEPTED)), tmp_path / "event.toml")
    with serving(path, reports=True) as hall:
        Phone(hall.address, path, "p1").report("win"), Phone(hall.address, path, "p3").report("loss")
    assert results(path) == [None, None]
    assert SHOWN[WHITE_WINS] in run("claims", path)[1]
    assert run("claims", path, "--accept", 1)[0] == 0
    assert results(path) == [WHITE_WINS, None]


def test_a_claim_never_replaces_a_result(path, phones):
    phones[1].report("win")
    OpenEvent(path).apply(result_edit(1, "1/2"))
    assert phones[3].report("loss")[0] == 409
    assert results(path) == [DRAW, None]


def test_a_player_reports_no_game_but_the_own_of_now(path, phones):
    assert phones[1].report("win", phones[2].game)[0] == 409
    game = phones[1].game
    saved(do(loaded(path), rounds.unpair), path)
    assert phones[1].report("win", game)[0] == 409
    assert not PrivateFolder(path).claims()


def test_with_no_server_running_a_settled_claim_does_not_come_back(run, path):
    with serving(path, reports=True) as hall:
        Phone(hall.address, path, "p1").report("win")
    run("result", path, 1, "0-1"), run("result", path, 1, "clear", "--yes")
    assert results(path) == [None, None] and not PrivateFolder(path).claims()


def test_a_new_event_inherits_no_badge_from_an_old_one_of_its_name(run, path):
    secret = PrivateFolder(path).secrets_for(["p1"])["p1"]
    path.unlink()
    assert run("new", path)[0] == 0
    assert not PrivateFolder(path).holder_of(secret)


def test_a_team_s_member_reports_the_own_board(tmp_path):
    path = saved(pair(league(2)), tmp_path / "event.toml")
    with serving(path, reports=True) as hall:
        Phone(hall.address, path, "t1-2").report("win"), Phone(hall.address, path, "t2-2").report("loss")
    assert [board.result for board in loaded(path).game(1, 1).boards] == [None, BLACK_WINS, None, None]


def test_in_a_festival_a_badge_belongs_to_its_own_section(tmp_path):
    open, minor = (saved(pair(event(4)), tmp_path / f"{name}.toml") for name in ("open", "minor"))
    with serving(tmp_path, reports=True) as hall:
        Phone(hall.address, open, "p1").report("win"), Phone(hall.address, minor, "p3").report("loss")
        assert results(open) == results(minor) == [None, None]
        Phone(hall.address, minor, "p1").report("win")
        assert SHOWN[WHITE_WINS] in ask(hall.address, "/minor/")[1]
    assert (results(open), results(minor)) == ([None, None], [WHITE_WINS, None])


def test_a_revoked_badge_is_refused_and_its_claim_goes(run, path, phones):
    phones[1].report("win")
    assert run("badges", path, "Player 01", "--revoke", "--address", phones[1].address)[0] == 0
    assert phones[1].send()[0] == 403
    phones[3].report("loss")
    assert results(path) == [None, None]
    assert Phone(phones[1].address, path, "p1").send()[0] == 200


def test_secrets_stay_out_of_the_event_s_folder_and_the_pages(run, path, phones, tmp_path):
    subprocess.run(["git", "init", "-q", tmp_path], check=True)
    address = phones[1].address
    phones[1].report("win"), phones[3].report("loss")
    assert "hold secrets" in run("badges", path, "-o", "badges.html", "--address", address)[2]
    run("export", path, "--to", "html", "-o", "site")
    texts = [each.read_text(errors="replace") for each in tmp_path.rglob("*") if each.is_file()]
    texts += [ask(address, page)[1] for page in ("/report.html", "/player-p1.html", "/players.js")]
    secrets = {phone.secret for phone in phones.values()}
    assert len(secrets) == 4 and all(len(secret) >= 22 for secret in secrets)
    assert not [secret for secret in secrets for text in texts if secret in text]
    assert not (tmp_path / "badges.html").exists() and PrivateFolder(path).folder.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("body", "status"),
    [("x" * 5000, 413), ("[" * 900, 400), ("[]", 400), ("{}", 403), (r'{"secret": "\ud800"}', 403)],
    ids=range(5),
)
def test_a_bad_request_is_refused(phones, body, status):
    assert ask(phones[1].address, "/report", body)[0] == status


def test_too_many_requests_are_refused_without_holding_up_the_others(phones):
    assert 429 in {phones[1].send()[0] for _ in range(90)}
    assert 429 in {ask(phones[1].address, "/report", json.dumps({"secret": n}))[0] for n in range(50)}
    assert phones[2].send()[0] == 200


def test_forty_phones_play_a_marathon_to_its_end(tmp_path, how_many):
    count, keys = how_many(6, 39), [f"p{n}" for n in range(1, 41)]
    path = saved(pair(event(40, "marathon", auto_open=True, round_count=count)), tmp_path / "event.toml")

    def winner(white, black):
        return Random(f"{white} {black}").choice([white, black, None])

    def outcome_for(key):
        return lambda game: {None: "draw", key: "win"}.get(winner(*game.split()[2:]), "loss")

    async def evening(address):
        async with aiohttp.ClientSession() as session, asyncio.timeout(300):
            secrets = PrivateFolder(path).secrets_for(keys)
            await asyncio.gather(
                *(report_every_game(session, address, secrets[k], outcome_for(k), count) for k in keys)
            )

    with serving(path, reports=True) as hall:
        asyncio.run(evening(hall.address))
    games = [game for round in loaded(path).rounds for game in round.games]
    assert len({frozenset(game.players) for game in games}) == 20 * count
    for game in games:
        assert game.result == {game.white: WHITE_WINS, game.black: BLACK_WINS, None: DRAW}[winner(*game.players)]
