"""The table of browsers, read for one system."""

import shutil
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tabkin import paths
from tabkin.install.system import System


@dataclass(frozen=True)
class Browser:
    name: str
    title: str
    family: str
    extensions_page: str
    hosts: tuple[str, ...]
    program: Path | None = None
    used: bool = False
    sandboxes: tuple[str, ...] = ()  # "snap", "flatpak": the confined packages that are installed
    folder: Path | None = None  # its --user-data-dir

    @property
    def found(self) -> bool:
        return bool(self.program or self.used or self.sandboxes)


def table() -> dict[str, Any]:
    return tomllib.loads((paths.bundled("manifest") / "browsers.toml").read_text("utf-8"))


def known(system: System) -> dict[str, Browser]:
    return {name: _browser(system, name, row) for name, row in table().items()}


def found(system: System) -> list[Browser]:
    return [browser for browser in known(system).values() if browser.found]


def _browser(system: System, name: str, row: dict[str, Any]) -> Browser:
    here = row[system.name]
    hosts = here["hosts"]
    if not system.registry:
        hosts = [str(folder) for pattern in hosts for folder in system.expand(pattern)]
    programs = (_program(system, pattern) for pattern in here["programs"])
    return Browser(
        name,
        row["title"],
        row["family"],
        row["extensions_page"],
        tuple(hosts),
        program=next(filter(None, programs), None),
        used=any(_existing(system, pattern) for pattern in here["data"]),
        sandboxes=tuple(
            kind
            for kind in ("snap", "flatpak")
            if kind in row and _existing(system, f"{{{kind}}}/{row[kind]}")
        ),
    )


def _program(system: System, pattern: str) -> Path | None:
    if "/" in pattern:
        return _existing(system, pattern)
    program = shutil.which(pattern, path=system.environment.get("PATH", ""))
    return Path(program) if program else None


def _existing(system: System, pattern: str) -> Path | None:
    return next((path for path in system.expand(pattern) if path.exists()), None)
