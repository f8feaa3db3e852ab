"""Firefox takes an unsigned add-on only as a temporary one, over its debugging protocol."""

import json
import socket
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from tabkin.install.trial.process import Launch, Process

SECONDS_TO_START = 120
ASK_BEFORE_DEBUGGING = "devtools.debugger.prompt-connection"
PREFERENCES: dict[str, object] = {
    "devtools.chrome.enabled": True,
    "devtools.debugger.remote-enabled": True,
    ASK_BEFORE_DEBUGGING: False,
    "browser.tabs.tabMinWidth": 50,  # So that every group fits in the strip.
    # Nothing may cover the welcome page, or report home from a profile that nobody set up.
    "browser.aboutwelcome.enabled": False,
    "browser.preonboarding.enabled": False,
    "browser.shell.checkDefaultBrowser": False,
    "browser.startup.homepage_override.mstone": "ignore",
    "browser.newtabpage.activity-stream.asrouter.userprefs.cfr.features": False,
    "termsofuse.bypassNotification": True,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "app.normandy.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "widget.use-xdg-desktop-portal.native-messaging": 2,  # When confined, and only then.
}


@contextmanager
def start(launch: Launch) -> Iterator[Process]:
    _write_preferences(launch)
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [str(launch.program), "--no-remote", "--profile", str(launch.profile)]
    if sys.platform == "win32":
        command.append("--wait-for-browser")
    with launch.run([*command, "--start-debugger-server", str(port), *launch.urls]) as process:
        with _connect(launch, process, port) as connection:
            _install(Debugger(launch, connection), launch)
        yield process


def _write_preferences(launch: Launch) -> None:
    preferences = dict(PREFERENCES)
    if launch.proxy_port:
        proxy = {"type": 1, "failover_direct": False, "allow_bypass": False}
        preferences |= {f"network.proxy.{name}": value for name, value in proxy.items()}
        for scheme in ("http", "ssl"):
            preferences[f"network.proxy.{scheme}"] = "127.0.0.1"
            preferences[f"network.proxy.{scheme}_port"] = launch.proxy_port
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items())
    launch.profile.mkdir(exist_ok=True)
    (launch.profile / "user.js").write_text("".join(lines))


def _connect(launch: Launch, process: Process, port: int) -> socket.socket:
    deadline = time.monotonic() + SECONDS_TO_START
    while process.poll() is None:
        with suppress(ConnectionRefusedError):
            return socket.create_connection(("127.0.0.1", port), SECONDS_TO_START)
        if time.monotonic() > deadline:
            raise launch.failure("did not open its debugging port")
        time.sleep(0.1)
    raise launch.failure("quit as it started")


class Debugger:
    """A packet is its length in digits, a colon and JSON; only events have a `type`."""

    def __init__(self, launch: Launch, connection: socket.socket) -> None:
        self._launch = launch
        self._connection = connection
        self._stream = connection.makefile("rb")
        self._read()  # Its greeting.

    def call(self, actor: str, kind: str, **fields: object) -> dict[str, Any]:
        request = json.dumps({"to": actor, "type": kind, **fields}).encode()
        self._connection.sendall(b"%d:%b" % (len(request), request))
        while (reply := self._read()).get("from") != actor or "type" in reply:
            pass
        if "error" in reply:
            raise self._launch.failure(f"did not load the extension ({reply.get('message')})")
        return reply

    def _read(self) -> dict[str, Any]:
        length = b""
        while (byte := self._stream.read(1)) != b":":
            if not byte:
                raise self._launch.failure("quit as it started")
            length += byte
        return dict(json.loads(self._stream.read(int(length))))


def _install(debugger: Debugger, launch: Launch) -> None:
    actors = debugger.call("root", "getRoot")
    # The port stays open, so whoever connects after us needs the person's consent.
    debugger.call(actors["preferenceActor"], "setBoolPref", name=ASK_BEFORE_DEBUGGING, value=True)
    # The welcome page opens on installing, and would lose the front to tabs that open later.
    deadline = time.monotonic() + SECONDS_TO_START
    while len(debugger.call("root", "listTabs")["tabs"]) < len(launch.urls):
        if time.monotonic() > deadline:
            raise launch.failure("did not open the sample tabs")
        time.sleep(0.1)
    debugger.call(actors["addonsActor"], "installTemporaryAddon", addonPath=str(launch.extension))
