"""A real drag, with a real pointer, in a browser on a virtual screen."""

import itertools
import os
import shutil
import subprocess

import pytest

from tests.browser.browser import until
from tests.browser.screen import virtual_screen
from tests.browser.sites import BREAD, LISBON


@pytest.fixture
def pointer(monkeypatch):
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Xvfb or xdotool is not installed")
    with virtual_screen() as display:
        monkeypatch.setenv("DISPLAY", display)
        yield lambda *action: subprocess.run(["xdotool", *map(str, action)], check=True)


def test_nothing_shifts_during_a_drag(pointer, launch):
    browser = launch("chromium", headless=False, no_viewport=True)
    browser.start()
    browser.call("settings", changes={"automatic": False})
    tabs = browser.browse([BREAD[0], LISBON[0], BREAD[1], LISBON[1]])
    until(lambda: browser.state()["pending"] == 4, browser.state)
    window = browser.api("windows.getCurrent")
    x, y = window["left"] + window["width"] // 2, window["top"] + 20

    pointer("mousemove", x, y, "mousedown", 1)
    offsets = itertools.cycle([10, 20, 30, 40, 30, 20])

    def strip_is_locked():
        pointer("mousemove", x + next(offsets), y)
        return browser.run(
            "return api.tabs.ungroup(args[0]).then(() => false, () => true)", tabs[0]
        )

    until(strip_is_locked)
    browser.call("settings", changes={"automatic": True})
    browser.call("groupNow")
    assert browser.groups() == []

    pointer("mouseup", 1)
    browser.wait_for_groups(BREAD[:2], LISBON[:2])
