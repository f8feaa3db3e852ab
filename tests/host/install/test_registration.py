"""The logic of all three systems, on temporary folders and a stand-in registry."""

import json
import sys
from pathlib import Path

import pytest

from tabkin.errors import TabkinError
from tabkin.install import browsers, installer, launcher

MANIFEST = "NativeMessagingHosts/org.tabkin.host.json"
SUPPORT = "Library/Application Support"
FILES = {
    ("linux", "chrome"): [f".config/google-chrome/{MANIFEST}"],
    ("linux", "chromium"): [f".config/chromium/{MANIFEST}"],
    ("linux", "edge"): [f".config/microsoft-edge/{MANIFEST}"],
    ("linux", "brave"): [f".config/BraveSoftware/Brave-Browser/{MANIFEST}"],
    ("linux", "vivaldi"): [f".config/vivaldi/{MANIFEST}"],
    ("linux", "firefox"): [".mozilla/native-messaging-hosts/org.tabkin.host.json"],
    ("macos", "chrome"): [f"{SUPPORT}/Google/Chrome/{MANIFEST}"],
    ("macos", "chromium"): [f"{SUPPORT}/Chromium/{MANIFEST}"],
    ("macos", "edge"): [f"{SUPPORT}/Microsoft Edge/{MANIFEST}"],
    ("macos", "brave"): [
        f"{SUPPORT}/BraveSoftware/Brave-Browser/{MANIFEST}",
        f"{SUPPORT}/Google/Chrome/{MANIFEST}",
    ],
    ("macos", "vivaldi"): [f"{SUPPORT}/Vivaldi/{MANIFEST}"],
    ("macos", "firefox"): [f"{SUPPORT}/Mozilla/{MANIFEST}"],
}
KEYS = {
    "chrome": r"Google\Chrome",
    "chromium": "Chromium",
    "edge": r"Microsoft\Edge",
    "brave": r"Google\Chrome",
    "vivaldi": r"Google\Chrome",
    "firefox": "Mozilla",
}


def files_under(folder):
    return sorted(str(file.relative_to(folder)) for file in folder.rglob("*") if file.is_file())


def names(found):
    return [browser.name for browser in found]


def check_manifest(file, name, suffix):
    manifest = json.loads(Path(file).read_bytes())
    assert manifest["name"] == "org.tabkin.host"
    assert manifest["path"].endswith(suffix) and Path(manifest["path"]).is_file()
    allowed = {key: value for key, value in manifest.items() if key.startswith("allowed")}
    if name == "firefox":
        assert allowed == {"allowed_extensions": ["tabkin@tabkin.invalid"]}
    else:
        origin = "chrome-extension://hlkingjcpannofhcollglhillahikmlj/"
        assert allowed == {"allowed_origins": [origin]}


@pytest.mark.parametrize(("kind", "name"), FILES)
def test_the_manifest_goes_where_the_browser_looks_and_twice_is_harmless(made_up, kind, name):
    system = made_up(kind)
    for _ in range(2):
        installer.install(system, name)
        assert files_under(system.home) == FILES[kind, name]
    check_manifest(system.home / FILES[kind, name][0], name, ".sh")
    assert name in names(installer.uninstall(system))
    assert installer.uninstall(system) == []
    assert files_under(system.home) == []


@pytest.mark.parametrize("name", KEYS)
def test_on_windows_a_key_of_the_user_names_the_manifest(made_up, name, home):
    system = made_up("windows")
    key = rf"Software\{KEYS[name]}\NativeMessagingHosts\org.tabkin.host"
    for _ in range(2):
        installer.install(system, name)
        assert set(system.registry) == {"other", key}
    check_manifest(system.registry[key], name, ".bat")
    for _ in range(2):
        installer.uninstall(system)
        assert system.registry == {"other": "kept"}
    assert files_under(home) == []


def test_the_windows_launcher_keeps_spaces_accents_and_percent_signs(made_up):
    lines = launcher.script(made_up("windows"), Path("/Zoë & 100% Ü")).decode().split("\r\n")
    assert lines[0] == "@echo off"
    assert 'set "TABKIN_HOME=/Zoë & 100%% Ü"' in lines
    assert f'"{sys.executable}" -P -m tabkin.live' in lines


@pytest.mark.parametrize(
    ("kind", "sign", "name"),
    [
        ("linux", "Zoë Smith/.config/vivaldi/Local State", "vivaldi"),
        ("linux", "Zoë Smith/.config/mozilla/firefox/profiles.ini", "firefox"),
        ("linux", "root/snap/firefox/current", "firefox"),
        ("macos", "root/Applications/Firefox.app/Contents/MacOS/firefox", "firefox"),
        ("macos", "Zoë Smith/Applications/Vivaldi.app/Contents/MacOS/Vivaldi", "vivaldi"),
        ("windows", "x86/Microsoft/Edge/Application/msedge.exe", "edge"),
        ("windows", "Zoë Smith/AppData/Local/Google/Chrome/Application/chrome.exe", "chrome"),
        ("windows", "Zoë Smith/AppData/Roaming/Mozilla/Firefox/profiles.ini", "firefox"),
    ],
)
def test_a_browser_is_found_by_its_program_or_its_data(made_up, tmp_path, kind, sign, name):
    system = made_up(kind, **{"PROGRAMFILES(X86)": str(tmp_path / "x86")})
    with pytest.raises(TabkinError, match="--browser"):
        installer.install(system)
    (tmp_path / sign).parent.mkdir(parents=True)
    (tmp_path / sign).touch()
    assert names(installer.install(system)) == [name]


def test_chromium_follows_the_config_folder_and_firefox_does_not(made_up, tmp_path):
    known = browsers.known(made_up("linux", XDG_CONFIG_HOME=str(tmp_path / "elsewhere")))
    assert known["chromium"].hosts == (f"{tmp_path}/elsewhere/chromium/NativeMessagingHosts",)
    assert "elsewhere" not in known["firefox"].hosts[0]


def test_uninstalling_from_one_browser_leaves_the_others_working(made_up):
    system = made_up("linux")
    for name in ("chrome", "firefox"):
        installer.install(system, name)
    assert names(installer.uninstall(system, "chrome")) == ["chrome"]
    check_manifest(system.home / FILES["linux", "firefox"][0], "firefox", ".sh")


def test_uninstalling_names_the_browsers_that_shared_the_key(made_up):
    system = made_up("windows")
    installer.install(system, "chrome")
    assert names(installer.uninstall(system, "brave")) == ["chrome", "brave", "vivaldi"]


def test_named_data_folders_are_remembered_until_uninstalled(made_up, tmp_path):
    system = made_up("linux")
    for folder in ("work", "play"):
        installer.install(system, folder=tmp_path / folder)
    installer.uninstall(system, folder=tmp_path / "work")
    assert files_under(tmp_path) == [f"play/{MANIFEST}"]
    assert [browser.folder for browser in installer.custom(system)] == [tmp_path / "play"]
    installer.uninstall(system)
    assert files_under(tmp_path) == []


def test_firefox_has_no_data_folder_to_name(made_up, tmp_path):
    with pytest.raises(TabkinError, match="Chromium family"):
        installer.install(made_up("linux"), "firefox", tmp_path)
