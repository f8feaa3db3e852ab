"""The wheel and the store zips."""

import json
import os
import site
import subprocess
import sys
import venv
from pathlib import Path
from zipfile import ZipFile

import pytest

from tabkin.install import extension
from tabkin.install.trial import samples

ROOT = Path(__file__).parents[3]
NO_INDEX = ("--no-index", "--no-deps", "--disable-pip-version-check")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.strip()


def test_the_wheel_works_away_from_the_checkout(user, script, tmp_path):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    folder = tmp_path / "mon environnement à moi"
    venv.create(folder, symlinks=True)
    python, tabkin = folder / "bin/python", folder / "bin/tabkin"
    [packages] = folder.glob("lib/*/site-packages")
    [wheel] = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "pip", "--python", python, "install", *NO_INDEX, wheel)
    # Lends it our dependencies. Their folder's own .pth files, which name the checkout, go unread.
    (packages / "lent.pth").write_text("\n".join(site.getsitepackages()))
    script("chromium")
    run(tabkin, "install", cwd=user)
    assert "ok    handshake" in run(tabkin, "doctor", cwd=user)
    assert extension.contents(Path(run(tabkin, "where", "extension"))) == extension.contents()
    code = "from tabkin.install.trial import samples as s; print(s.__file__, len(s.PAGES))"
    expected = f"{packages}/tabkin/install/trial/samples.py {len(samples.PAGES)}"
    assert run(python, "-c", code, cwd=user) == expected


@pytest.fixture(scope="module")
def zips(tmp_path_factory):
    made = run(sys.executable, ROOT / "scripts/package.py", tmp_path_factory.mktemp("dist"))
    return dict(zip(("chrome", "firefox"), made.splitlines(), strict=True))


@pytest.mark.parametrize(("store", "start"), [("chrome", "service_worker"), ("firefox", "scripts")])
def test_a_store_zip_holds_the_extension_with_that_browsers_keys(zips, store, start):
    with ZipFile(zips[store]) as archive:
        assert set(archive.namelist()) == set(extension.contents())
        manifest = json.loads(archive.read("manifest.json"))
    assert "key" not in manifest
    assert set(manifest["background"]) == {start, "type"}
    assert ("browser_specific_settings" in manifest) == (store == "firefox")
    assert ("cookies" in manifest["permissions"]) == (store == "firefox")


def test_web_ext_finds_no_error_in_the_firefox_zip(zips):
    web_ext = ROOT / "node_modules/.bin/web-ext"
    if not web_ext.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("web-ext is not installed")
    options = ("--no-config-discovery", "--output", "json", "--source-dir", zips["firefox"])
    report = run(web_ext, "lint", *options, env=os.environ | {"NO_UPDATE_NOTIFIER": "1"})
    assert json.loads(report)["errors"] == []
