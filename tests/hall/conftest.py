import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import sync_playwright

from tests.helpers import saved
from touchmove.core.storage.following import Publication
from touchmove.core.storage.site import write_site

PHONE = {"width": 390, "height": 760}


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = shutil.which("chromium") or shutil.which("google-chrome") or playwright.chromium.executable_path
        if not Path(chromium).exists():
            pytest.skip("Chromium is not installed")
        yield playwright.chromium.launch(
            executable_path=chromium, args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        )


@pytest.fixture
def phone(browser):
    """phone(address) is a page in a browser of its own. Its clock can be put forward. A script must not fail."""
    contexts, errors = [], []

    def phone(address, viewport=PHONE, **options):
        contexts.append(browser.new_context(viewport=viewport, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.clock.install()
        page.goto(address)
        return page

    yield phone
    for context in contexts:
        context.close()
    assert not errors


class Files(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("cache-control", "max-age=3600")  # as many hosts do
        super().end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def publish(tmp_path):
    """publish(tournament) writes its site onto a plain web host, and returns the address."""
    host = ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=tmp_path / "site"))
    Thread(target=host.serve_forever, args=[0.02]).start()

    def publish(tournament):
        write_site(Publication(saved(tournament, tmp_path / "event.toml")), tmp_path / "site")
        return f"http://127.0.0.1:{host.server_port}/"

    yield publish
    host.shutdown()
    host.server_close()
