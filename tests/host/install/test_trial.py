"""`tabkin try` short of a real browser; test_trial_browsers.py has those."""

import json
import os
from dataclasses import replace
from pathlib import Path

import pytest

from tabkin.errors import TabkinError
from tabkin.install import browsers, installer
from tabkin.install.trial import stage


@pytest.fixture
def desktop(user, made_up):
    return made_up("linux", PATH=str(user / "bin"), DISPLAY=":9")


def snapshot(system):
    files = {file: file.read_bytes() for file in system.home.rglob("*") if file.is_file()}
    return files | (system.registry or {})


def test_no_browser_gets_a_message(desktop, script):
    with pytest.raises(TabkinError, match=r"no browser.*Chrome.*Firefox"):
        stage.choose(desktop, None)
    script("firefox")
    with pytest.raises(TabkinError, match=r"looked for Edge\)"):
        stage.choose(desktop, "edge")


def test_no_display_gets_a_message(cli, script, monkeypatch):
    script("firefox")
    for name in stage.DISPLAY_VARIABLES:
        monkeypatch.delenv(name, raising=False)
    run = cli("try")
    assert run.returncode == 1 and run.stderr.startswith("Error: There is no display")


def test_a_confined_browser_is_the_last_choice(desktop, script):
    for name in ("chromium", "firefox"):
        script(name)
        (desktop.root / "snap" / name).mkdir(parents=True)
    with pytest.raises(TabkinError, match="confined"):
        stage.choose(desktop, "chromium")
    assert stage.choose(desktop, None).name == "firefox"
    script("vivaldi")
    assert stage.choose(desktop, None).name == "vivaldi"


@pytest.mark.parametrize(("name", "program"), [("chrome", "google-chrome"), ("firefox",) * 2])
def test_a_browser_that_quits_is_quoted_and_leaves_nothing(
    cli, script, tmp_path_factory, name, program
):
    script(program, "echo cannot open display >&2; exit 1")
    scratch = tmp_path_factory.mktemp("scratch")
    run = cli("try", "--browser", name, env=os.environ | {"DISPLAY": ":9", "TMPDIR": str(scratch)})
    assert run.returncode == 1
    assert run.stderr.endswith("quit as it started.\n  cannot open display\n")
    assert not list(scratch.iterdir())


@pytest.mark.parametrize("kind", ["macos", "windows"])
@pytest.mark.parametrize("name", ["chrome", "firefox"])
def test_a_trial_registers_beside_the_real_host_under_its_own_name(made_up, kind, name):
    system = made_up(kind)
    installer.install(system, name)
    before = snapshot(system)
    browser = replace(browsers.known(system)[name], program=Path("browser"))
    with stage.prepared(system, browser) as launch:
        during = snapshot(system)
        assert before.items() < during.items()
        [added] = during.keys() - before.keys()
        manifest = json.loads(Path(during[added] if system.registry else added).read_bytes())
        assert Path(manifest["path"]).is_relative_to(launch.folder)
        code = "".join(file.read_text("utf-8") for file in launch.extension.rglob("*.js"))
        assert f'"{manifest["name"]}"' in code and "org.tabkin.host" not in code
    assert snapshot(system) == before and not launch.folder.exists()
