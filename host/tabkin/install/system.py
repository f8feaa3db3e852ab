"""What differs between Linux, macOS and Windows, as a value that a test can make up."""

import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol


class Registry(Protocol):
    """The default values of keys under HKEY_CURRENT_USER."""

    def read(self, key: str) -> str | None: ...
    def write(self, key: str, value: str) -> None: ...
    def delete(self, key: str) -> None: ...


@dataclass(frozen=True)
class System:
    name: str
    home: Path
    environment: Mapping[str, str] = field(default_factory=dict)
    root: Path = Path("/")
    registry: Registry | None = None

    def expand(self, pattern: str) -> list[Path]:
        """The paths that a `{folder}/…` of the table of browsers stands for."""
        folder, rest = pattern.split("/", 1)
        return [base / rest for base in self._folders()[folder.strip("{}")]]

    def _folders(self) -> dict[str, list[Path]]:
        local = self._chosen("LOCALAPPDATA") or [self.home / "AppData/Local"]
        if self.name == "windows":
            apps = self._chosen("PROGRAMFILES", "PROGRAMFILES(X86)") + local
        else:
            apps = [self.root / "Applications", self.home / "Applications"]
        return {
            "home": [self.home],
            "config": self._chosen("XDG_CONFIG_HOME") or [self.home / ".config"],
            "support": [self.home / "Library/Application Support"],
            "local": local,
            "roaming": self._chosen("APPDATA") or [self.home / "AppData/Roaming"],
            "apps": apps,
            "snap": [self.root / "snap", self.root / "var/lib/snapd/snap"],
            "flatpak": [self.root / "var/lib/flatpak/app", self.home / ".local/share/flatpak/app"],
        }

    def _chosen(self, *variables: str) -> list[Path]:
        return [Path(value) for name in variables if (value := self.environment.get(name))]


def current() -> System:
    if sys.platform == "win32":
        return System("windows", Path.home(), os.environ, registry=WindowsRegistry())
    return System("macos" if sys.platform == "darwin" else "linux", Path.home(), os.environ)


if sys.platform == "win32":
    import winreg

    class WindowsRegistry:
        def read(self, key: str) -> str | None:
            with suppress(FileNotFoundError):
                return winreg.QueryValue(winreg.HKEY_CURRENT_USER, key)
            return None

        def write(self, key: str, value: str) -> None:
            winreg.SetValue(winreg.HKEY_CURRENT_USER, key, winreg.REG_SZ, value)

        def delete(self, key: str) -> None:
            with suppress(FileNotFoundError):
                winreg.DeleteKey(winreg.HKEY_CURRENT_USER, key)
