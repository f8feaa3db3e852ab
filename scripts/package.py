"""Builds the zips for the Chrome and Firefox stores, in dist/ or in the folder given."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

ROOT = Path(__file__).resolve().parents[1]
SOURCE = ROOT / "extension"
Manifest = dict[str, Any]


def for_chrome(manifest: Manifest) -> None:
    del manifest["browser_specific_settings"], manifest["background"]["scripts"]
    manifest["permissions"].remove("cookies")  # Only Firefox's containers need it.


def for_firefox(manifest: Manifest) -> None:
    del manifest["minimum_chrome_version"], manifest["background"]["service_worker"]


def build(store: str, adapt: Callable[[Manifest], None], folder: Path) -> Path:
    manifest = json.loads((SOURCE / "manifest.json").read_bytes())
    del manifest["key"]  # It fixes the id of an unpacked copy; a store gives its own.
    adapt(manifest)
    files = {
        file.relative_to(SOURCE).as_posix(): file.read_bytes()
        for file in sorted(SOURCE.rglob("*"))
        if file.is_file() and not file.name.startswith(".")
    }
    files["manifest.json"] = json.dumps(manifest, indent=2).encode()
    target = folder / f"tabkin-{manifest['version']}-{store}.zip"
    with ZipFile(target, "w") as archive:
        for name, content in files.items():
            entry = ZipInfo(name)  # Undated, so that the same source gives the same zip.
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, ZIP_DEFLATED)
    return target


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "dist"
    folder.mkdir(parents=True, exist_ok=True)
    for store, adapt in (("chrome", for_chrome), ("firefox", for_firefox)):
        sys.stdout.write(f"{build(store, adapt, folder)}\n")


if __name__ == "__main__":
    main()
