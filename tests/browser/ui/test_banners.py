import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tabkin.store.files import NOTE
from tests.browser.browser import until
from tests.browser.ui.helpers import press


@pytest.fixture
def starter(chromium):
    """The script that the browser starts the host with. It is put right after the test."""
    (manifest,) = (chromium.profile / "NativeMessagingHosts").glob("*.json")
    script = Path(json.loads(manifest.read_text("utf-8"))["path"])
    original = script.read_bytes()
    yield script
    script.write_bytes(original)
    chromium.call("retry")
    chromium.wait_for_host("ready")


def test_a_stopped_host_a_missing_model_and_a_note_are_shown(chromium, starter, show, tmp_path):
    status = show("popup").locator("#status")
    script, model = starter.read_text("utf-8"), chromium.environment["TABKIN_MODEL"]
    starter.write_text("#!/bin/sh\nexit 1\n", "utf-8")
    chromium.hosts()[0].kill()
    expect(status).to_contain_text("program has stopped")
    expect(status.get_by_role("code")).to_have_text("tabkin doctor")

    (store,) = (chromium.data / "profiles").iterdir()
    (store / NOTE).write_text("The backup was restored.", "utf-8")
    starter.write_text(script.replace(model, str(tmp_path)), "utf-8")
    chromium.call("retry")
    expect(status).to_contain_text("goes by words alone")
    expect(status).to_contain_text("The backup was restored.")
    expect(status).not_to_contain_text("program has stopped")

    press(status, "Dismiss")
    expect(status).not_to_contain_text("backup")
    until(lambda: chromium.api("storage.session.get", "notes") == {"notes": []})
