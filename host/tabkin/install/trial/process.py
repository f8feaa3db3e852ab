"""Starting a browser, and leaving none of it running."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tabkin.errors import TabkinError

SECONDS_TO_QUIT = 10
Process = subprocess.Popen[bytes]


@dataclass(frozen=True)
class Launch:
    program: Path
    environment: Mapping[str, str]
    folder: Path
    urls: Sequence[str] = ()
    proxy_port: int | None = None

    @property
    def profile(self) -> Path:
        return self.folder / "profile"

    @property
    def extension(self) -> Path:
        return self.folder / "extension"

    @contextmanager
    def run(self, command: Sequence[str | Path], **options: Any) -> Iterator[Process]:
        with self._log.open("wb") as log:
            streams: dict[str, Any] = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            # A session of its own, so that Ctrl-C reaches us alone and we stop it in order.
            process = subprocess.Popen(
                command, env=self.environment, start_new_session=True, **streams | options
            )
        try:
            yield process
        finally:
            _stop(process)

    def failure(self, what: str) -> TabkinError:
        said = self._log.read_text("utf-8", "replace").strip().splitlines()[-5:]
        return TabkinError("\n  ".join([f"{self.program} {what}.", *said]))

    @property
    def _log(self) -> Path:
        return self.folder / "browser.log"


def _stop(process: Process) -> None:
    process.terminate()
    with suppress(subprocess.TimeoutExpired):
        process.wait(SECONDS_TO_QUIT)
    if sys.platform != "win32":
        # Its children, the host among them, would write to the folder while it is being removed.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
