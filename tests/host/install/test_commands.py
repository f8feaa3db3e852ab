"""install, uninstall and where, as a person runs them."""

import json
import stat

from tabkin import __version__, paths
from tests.support.host import Host

FIREFOX = ".mozilla/native-messaging-hosts/org.tabkin.host.json"


def test_the_launcher_starts_the_host_from_an_odd_path_with_an_empty_environment(
    cli, user, script, tmp_path
):
    script("firefox")
    run = cli("install")
    assert run.returncode == 0
    assert "about:debugging" in run.stdout and str(paths.data() / "extension") in run.stdout
    assert stat.S_IMODE(paths.data().stat().st_mode) == 0o700
    (tmp_path / "tabkin.py").write_text("raise SystemExit('imported from the working folder')")
    launcher = json.loads((user / FIREFOX).read_bytes())["path"]
    with Host([launcher], env={}, cwd=tmp_path) as host:
        assert host.request("hello") == {"version": __version__}
        host.open()
    assert len(list(paths.data().glob("profiles/*/store.sqlite"))) == 1


def test_a_failed_download_does_not_fail_the_install(cli, user, monkeypatch):
    monkeypatch.delenv("TABKIN_MODEL")
    for name in ("HF_HOME", "HF_HUB_CACHE"):
        monkeypatch.setenv(name, str(user / "hub"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    run = cli("install", "--browser", "firefox")
    assert run.returncode == 0 and "words alone" in run.stderr
    assert (user / FIREFOX).is_file()


def test_a_place_that_cannot_be_written_is_named(cli, user):
    (user / ".mozilla").touch()
    run = cli("install", "--browser", "firefox")
    assert run.returncode == 1
    assert ".mozilla" in run.stderr and "Traceback" not in run.stderr


def test_uninstalling_keeps_the_data_unless_asked_and_then_deletes_only_ours(
    cli, user, stock_model
):
    cli("install", "--browser", "firefox")
    store = paths.private("profiles", "firefox-1") / "store.sqlite"
    for file in (store, paths.data() / "host.log", paths.data() / "diary.txt"):
        file.touch()
    assert cli("uninstall", "--delete-data", input="n\n").returncode == 1
    assert (user / FIREFOX).exists()
    assert cli("uninstall").returncode == 0
    assert not (user / FIREFOX).exists() and store.exists() and stock_model.exists()
    assert cli("uninstall", "--delete-data", "--browser", "edge", "--yes").returncode == 2
    assert cli("uninstall", "--delete-data", input="y\n").returncode == 0
    assert [file.name for file in paths.data().iterdir()] == ["diary.txt"]
    assert not stock_model.exists()


def test_deleting_the_data_spares_a_model_of_the_users_own(cli, user, monkeypatch):
    (user / "model").mkdir()
    monkeypatch.setenv("TABKIN_MODEL", str(user / "model"))
    assert cli("uninstall", "--delete-data", "--yes").returncode == 0
    assert (user / "model").exists()


def test_where_prints_a_folder_and_nothing_else(cli, user):
    assert cli("where", "data").stdout == f"{paths.data()}\n"
    assert not paths.data().exists()
    assert cli("where", "extension").stdout == f"{paths.data() / 'extension'}\n"
    assert (paths.data() / "extension" / "manifest.json").is_file()
