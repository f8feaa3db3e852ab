import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tabkin import model_files, paths
from tabkin.install import doctor, extension, installer, launcher
from tabkin.store import profiles

MANIFEST = ".config/chromium/NativeMessagingHosts/org.tabkin.host.json"
REINSTALL = "tabkin install --browser chromium"


@pytest.fixture
def system(made_up):
    system = made_up("linux")
    installer.install(system, "chromium")
    return system


def complaints(system, verdict="FAULT"):
    return {each.link: each for each in doctor.examine(system) if each.verdict == verdict}


def new_store():
    with closing(profiles.choose(None, create=True)) as store:
        return store.path


def test_the_command_fails_until_its_own_fix_is_run(cli, script):
    script("chromium")
    run = cli("doctor")
    assert run.returncode == 1 and f"Fix: {REINSTALL}\n" in run.stdout
    assert not paths.data().exists()
    cli(*REINSTALL.split()[1:])
    new_store()
    run = cli("doctor")
    links = ["browser", "manifest", "launcher", "handshake", "extension", "model", "store"]
    assert [line.split()[1] for line in run.stdout.splitlines() if line.startswith("ok")] == links
    assert run.returncode == 0


def test_no_browser_is_a_fault(made_up):
    assert list(complaints(made_up("linux"))) == ["browser"]


@pytest.mark.parametrize(
    ("change", "link", "words"),
    [
        (None, "manifest", "cannot be read"),
        ({"allowed_origins": ["chrome-extension://other/"]}, "manifest", "allowed_origins"),
        ({"path": "/moved/away/tabkin-host.sh"}, "launcher", "missing"),
    ],
)
def test_a_wrong_manifest_is_explained(system, change, link, words):
    file = system.home / MANIFEST
    file.write_text(json.dumps(json.loads(file.read_bytes()) | change) if change else "{")
    fault = complaints(system)[link]
    assert words in fault.text and fault.fix == REINSTALL


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (sys.executable, "/removed/python", "/removed/python"),
        ("tabkin.live", "uninstalled", "No module named"),
        ("exec ", "echo Welcome; exec ", "Welcome"),
        ("#!/bin/sh", "#!/removed/sh", "cannot be run"),
    ],
    ids=["no Python", "no package", "noise", "no shell"],
)
def test_the_handshake_goes_through_the_registered_launcher(system, old, new, words):
    file = launcher.path(system, paths.data())
    file.write_text(file.read_text().replace(old, new))
    fault = complaints(system)["handshake"]
    assert words in fault.text and fault.fix == REINSTALL


def test_a_host_of_another_version_is_a_fault(system, monkeypatch):
    monkeypatch.setattr(doctor, "__version__", "99")
    assert "not 99" in complaints(system)["handshake"].text


def test_on_windows_a_key_that_leads_nowhere_is_a_fault(made_up):
    system = made_up("windows")
    installer.install(system, "firefox")
    Path(system.registry[r"Software\Mozilla\NativeMessagingHosts\org.tabkin.host"]).unlink()
    assert complaints(system)["manifest"].fix == "tabkin install --browser firefox"


@pytest.mark.parametrize(
    ("package", "words", "usable"),
    [
        ("snap/firefox", "widget.use-xdg-desktop-portal.native-messaging", True),
        ("var/lib/flatpak/app/org.mozilla.firefox", "Firefox from Flatpak", True),
        ("snap/chromium", "Chromium from Snap is confined", False),
        ("var/lib/flatpak/app/com.brave.Browser", "Brave from Flatpak is confined", False),
    ],
)
def test_snap_and_flatpak_are_recognised(made_up, package, words, usable):
    system = made_up("linux")
    (system.root / package).mkdir(parents=True)
    findings = [each for each in doctor.examine(system) if each.link == "browser"]
    assert words in findings[-1].text + findings[-1].fix
    assert (findings[0].verdict != "FAULT") == usable


def test_a_damaged_model_is_a_fault_and_a_missing_one_a_note(made_up, stock_model):
    (stock_model / model_files.WEIGHTS).write_bytes(b"cut short")
    assert complaints(made_up("linux"))["model"].fix == "tabkin install"
    (stock_model / model_files.WEIGHTS).unlink()
    assert "words alone" in complaints(made_up("linux"), "note")["model"].text


def test_a_model_of_the_users_own_must_load(made_up, stock_model, monkeypatch):
    monkeypatch.setenv("TABKIN_MODEL", str(stock_model))
    (stock_model / model_files.WEIGHTS).write_bytes(b"no model")
    assert "cannot be loaded" in complaints(made_up("linux"))["model"].text


@pytest.mark.parametrize("words", ["damaged", "newer"])
def test_a_bad_store_is_reported_and_left_as_it_is(made_up, words):
    store = new_store()
    if words == "damaged":
        store.write_bytes(store.read_bytes()[:4096] + b"\xff" * 8192)
    else:
        with closing(sqlite3.connect(store)) as connection:
            connection.execute("PRAGMA user_version = 99")
    before = store.read_bytes()
    assert words in complaints(made_up("linux"))["store"].text.replace(str(store), "")
    assert store.read_bytes() == before and not list(store.parent.glob("damaged-*"))


def test_an_old_copy_of_the_extension_is_noted(made_up):
    (extension.copy() / "manifest.json").write_text("{}")
    assert "tabkin where extension" in complaints(made_up("linux"), "note")["extension"].fix
