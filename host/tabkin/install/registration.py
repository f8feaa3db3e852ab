"""Host manifests, put where a browser looks for them."""

import json
from dataclasses import dataclass
from pathlib import Path

from tabkin.install import extension, launcher
from tabkin.install.browsers import Browser
from tabkin.install.files import fill, put
from tabkin.install.system import System

HOST_NAME = "org.tabkin.host"


@dataclass(frozen=True)
class Registration:
    """A host by name, and the data folder that holds its launcher."""

    system: System
    data: Path
    name: str = HOST_NAME

    @property
    def launcher(self) -> Path:
        return launcher.path(self.system, self.data)

    def manifest(self, family: str) -> str:
        values = {
            "name": self.name,
            "launcher": str(self.launcher),
            "chromium_id": extension.chromium_id(),
            "firefox_id": extension.firefox_id(),
        }
        return fill(f"{family}.json", {k: json.dumps(value)[1:-1] for k, value in values.items()})

    def add(self, browser: Browser) -> None:
        launcher.write(self.system, self.data)
        manifest = self.manifest(browser.family).encode()
        for place in browser.hosts:
            if registry := self.system.registry:
                file = self.launcher.with_name(f"{browser.family}.json")
                put(file, manifest)
                registry.write(self._entry(place), str(file))
            else:
                put(Path(self._entry(place)), manifest)

    def find(self, place: str) -> Path | None:
        """The manifest that a browser would be led to from one of its places."""
        if registry := self.system.registry:
            value = registry.read(self._entry(place))
            return Path(value) if value else None
        file = Path(self._entry(place))
        return file if file.exists() else None

    def remove(self, place: str) -> None:
        if registry := self.system.registry:
            registry.delete(self._entry(place))
        else:
            Path(self._entry(place)).unlink(missing_ok=True)

    def _entry(self, place: str) -> str:
        return f"{place}\\{self.name}" if self.system.registry else f"{place}/{self.name}.json"
