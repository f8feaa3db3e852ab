import subprocess
import sys

from tabkin import __version__
from tabkin.install import extension


def test_the_extension_and_the_host_have_one_version():
    assert extension.manifest()["version"] == __version__
    # Were it to differ from the manifest's, the background would reload itself without end.
    assert f'VERSION = "{__version__}"' in extension.contents()["background/version.js"].decode()


def test_even_a_host_that_stops_at_once_brings_an_old_copy_up_to_date():
    folder = extension.copy()
    untouched = (folder / "icons/16.png").stat().st_ino
    (folder / "manifest.json").write_text('{"version": "0.0.1"}')
    (folder / "retired.js").touch()
    (folder / "icons/32.png").unlink()
    subprocess.run([sys.executable, "-m", "tabkin.live"], input=b"", check=True)
    assert extension.contents(folder) == extension.contents()
    assert (folder / "icons/16.png").stat().st_ino == untouched


def test_refreshing_makes_no_copy_where_there_was_none(home):
    extension.refresh()
    assert not home.exists()
