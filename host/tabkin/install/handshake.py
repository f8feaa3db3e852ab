"""A `hello` to the host, sent the way a browser would send it."""

import json
import os
import subprocess
from pathlib import Path

from tabkin.errors import TabkinError
from tabkin.live.messages import PROTOCOL
from tabkin.live.port import LENGTH

SECONDS_TO_ANSWER = 30


def hello(launcher: Path) -> str:
    """The version of the host that the launcher starts."""
    run = _run(launcher, json.dumps({"v": PROTOCOL, "id": 1, "type": "hello"}).encode())
    if not run.stdout:
        said = run.stderr.decode(errors="replace").strip().splitlines() or ["it said nothing"]
        raise TabkinError(f"The host quit with code {run.returncode}: {said[-1]}")
    header, frame = run.stdout[: LENGTH.size], run.stdout[LENGTH.size :]
    if header != LENGTH.pack(len(frame)):
        raise TabkinError(f"Something printed {run.stdout[:60]!r} where a browser expects a frame.")
    reply = json.loads(frame)
    if "error" in reply:
        raise TabkinError(f"The host refused: {reply['error']['message']}")
    return str(reply["result"]["version"])


def _run(launcher: Path, request: bytes) -> subprocess.CompletedProcess[bytes]:
    # A browser started from the desktop has none of what a shell's start-up files set.
    bare = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    try:
        return subprocess.run(
            [launcher],
            input=LENGTH.pack(len(request)) + request,
            capture_output=True,
            cwd=launcher.parent,
            env=bare | {"PATH": os.defpath},
            timeout=SECONDS_TO_ANSWER,
        )
    except OSError as error:
        raise TabkinError(f"The launcher cannot be run: {error.strerror}.") from error
    except subprocess.TimeoutExpired as error:
        raise TabkinError(f"The host did not answer in {SECONDS_TO_ANSWER} s.") from error
