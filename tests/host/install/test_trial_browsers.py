"""`tabkin try` on a virtual display. A script on PATH adds the flag that lets a test look in."""

import os
import shutil
import socket
import sqlite3
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import closing, contextmanager
from pathlib import Path

import psutil
import pytest
from marionette_driver import By
from marionette_driver.marionette import Marionette
from playwright.sync_api import sync_playwright

from tabkin import paths
from tabkin.install.trial import firefox, samples
from tests.browser.browser import PATIENCE, until

REAL_PATH = os.environ["PATH"]
GROUPED_TITLES = """async () => {
  const tabs = await chrome.tabs.query({});
  return tabs.filter((tab) => tab.groupId !== -1).map((tab) => [tab.groupId, tab.title]);
}"""


def installed(*names):
    if found := next(filter(None, (shutil.which(name, path=REAL_PATH) for name in names)), None):
        return found
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")


def sets(pairs):
    found = defaultdict(set)
    for label, title in pairs:
        found[label].add(title)
    return sorted(map(sorted, found.values()))


WANTED = sets((page["task"], page["title"]) for page in samples.PAGES if "task" in page)


def becomes(read, wanted):
    until(lambda: read() == wanted, read)


@pytest.fixture(scope="module")
def display():
    command = [installed("Xvfb"), "-displayfd", "1", "-screen", "0", "1440x900x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


@pytest.fixture
def trial(user, display):
    """Runs the command; once it has ended, nothing of it may be left."""

    @contextmanager
    def run(name):
        # Not under tmp_path, which is too long for the name of Chromium's socket.
        with tempfile.TemporaryDirectory() as scratch:
            added = {"DISPLAY": display, "TMPDIR": scratch, "PATH": f"{user / 'bin'}:{REAL_PATH}"}
            command = [sys.executable, "-m", "tabkin", "try", "--browser", name]
            process = psutil.Popen(command, env=os.environ | added, stderr=subprocess.PIPE)
            try:
                assert any(b"Start grouping" in line for line in process.stderr)
                yield process
                assert process.wait(PATIENCE) == 0
            finally:
                if process.is_running():
                    process.terminate()
                    process.wait(PATIENCE)
            becomes(lambda: running_in(scratch), [])
            assert list(Path(scratch).iterdir()) == []
        assert [file.name for file in user.iterdir()] == ["bin"]
        assert not paths.data().exists()

    return run


def all_are_read(process):
    """Until the host has every page's text, right groups could be a passing state."""
    [store] = Path(process.environ()["TMPDIR"]).glob("*/data/profiles/*/store.sqlite")
    with closing(sqlite3.connect(store)) as connection:
        return connection.execute("SELECT sum(read) FROM pages").fetchone() == (len(samples.PAGES),)


def ends_in_the_right_groups(process, grouped_titles):
    until(grouped_titles)
    until(lambda: all_are_read(process))
    becomes(lambda: sets(grouped_titles()), WANTED)


def running_in(scratch):
    everything = psutil.process_iter(["name", "environ"])
    return [each for each in everything if (each.info["environ"] or {}).get("TMPDIR") == scratch]


def test_in_chromium_the_samples_fall_into_groups_and_sigterm_cleans_up(trial, script, port):
    program = installed("chromium", "chromium-browser", "google-chrome")
    script("chromium", f'exec {program} --remote-debugging-port={port} "$@"')
    with sync_playwright() as playwright, trial("chromium") as process:
        [context] = playwright.chromium.connect_over_cdp(f"http://127.0.0.1:{port}").contexts

        def welcome_pages():
            context.pages[0].evaluate("0")  # Playwright learns of new pages only during a call.
            return [page for page in context.pages if page.url.endswith("/welcome.html")]

        [page] = until(welcome_pages)
        page.get_by_role("button", name="Start grouping").wait_for()
        assert page.evaluate("chrome.tabs.getCurrent()")["active"]
        page.get_by_role("button", name="Start grouping").click()
        ends_in_the_right_groups(process, lambda: page.evaluate(GROUPED_TITLES))
        assert "--online" in page.goto("http://elsewhere.test/").text()
        process.terminate()


def test_in_firefox_the_samples_fall_into_groups_and_quitting_cleans_up(trial, script, port):
    program = installed("firefox", "firefox-esr")
    script(
        "firefox",
        f"""echo 'user_pref("marionette.port", {port});' >> "$3/user.js"
        echo 'user_pref("remote.prefs.recommended", false);' >> "$3/user.js"
        exec {program} --marionette --remote-allow-system-access "$@" """,
    )
    with trial("firefox") as process:
        driver = Marionette(port=port)
        driver.start_session()

        def in_window(code):
            with driver.using_context("chrome"):
                return driver.execute_script(code)

        becomes(lambda: in_window("return gBrowser.selectedTab.label"), "Welcome to Tabkin")
        assert in_window(f"return Services.prefs.getBoolPref({firefox.ASK_BEFORE_DEBUGGING!r})")
        driver.switch_to_window(driver.window_handles[-1])
        becomes(lambda: driver.find_element(By.ID, "start").text, "Start grouping")
        driver.find_element(By.ID, "start").click()
        grouped = "return gBrowser.tabs.filter((t) => t.group).map((t) => [t.group.id, t.label])"
        ends_in_the_right_groups(process, lambda: in_window(grouped))
        in_window("setTimeout(() => Services.startup.quit(Ci.nsIAppStartup.eForceQuit))")
        driver.delete_session(send_request=False)
