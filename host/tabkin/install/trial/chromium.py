"""The Chromium family. Branded Chrome ignores --load-extension, so DevTools loads it."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import BinaryIO

from tabkin.install import extension
from tabkin.install.files import put
from tabkin.install.trial.process import SECONDS_TO_QUIT, Launch, Process

FLAGS = (
    *("--remote-debugging-pipe", "--enable-unsafe-extension-debugging"),
    *("--no-first-run", "--no-default-browser-check", "--disable-search-engine-choice-screen"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    *("--disable-default-apps", "--password-store=basic", "--use-mock-keychain"),
    "--window-size=1400,900",
)


@contextmanager
def start(launch: Launch) -> Iterator[Process]:
    pinned = {"extensions": {"pinned_extensions": [extension.chromium_id()]}}
    put(launch.profile / "Default" / "Preferences", json.dumps(pinned).encode())
    command = [str(launch.program), f"--user-data-dir={launch.profile}", *FLAGS]
    if launch.proxy_port:
        command.append(f"--proxy-server=http://127.0.0.1:{launch.proxy_port}")
    if sys.platform != "win32" and os.geteuid() == 0:
        command.append("--no-sandbox")  # Chromium will not start as root without it.
    with _piped(launch, [*command, *launch.urls]) as (process, requests, replies):
        path = str(launch.extension)
        _call(launch, requests, replies, "Extensions.loadUnpacked", path=path)
        try:
            yield process
        finally:
            # At the pipe's end it quits as from its menu, and removes its temporary files.
            requests.close()
            with suppress(subprocess.TimeoutExpired):
                process.wait(SECONDS_TO_QUIT)


def _call(
    launch: Launch, requests: BinaryIO, replies: BinaryIO, method: str, **params: str
) -> None:
    with suppress(BrokenPipeError):
        requests.write(json.dumps({"id": 1, "method": method, "params": params}).encode() + b"\0")
    reply = b""
    while (byte := replies.read(1)) != b"\0":
        if not byte:
            raise launch.failure("quit as it started")
        reply += byte
    if error := json.loads(reply).get("error"):
        raise launch.failure(f"did not load the extension ({error['message']})")


@contextmanager
def _piped(launch: Launch, command: list[str]) -> Iterator[tuple[Process, BinaryIO, BinaryIO]]:
    its_input, requests = os.pipe()
    replies, its_output = os.pipe()
    with ExitStack() as stack:
        if sys.platform == "win32":
            import msvcrt

            handles = [msvcrt.get_osfhandle(end) for end in (its_input, its_output)]
            for handle in handles:
                os.set_handle_inheritable(handle, True)
            command = [*command, f"--remote-debugging-io-pipes={handles[0]},{handles[1]}"]
            inherited = subprocess.STARTUPINFO(lpAttributeList={"handle_list": handles})
            running = launch.run(command, startupinfo=inherited)
        else:
            # The browser expects the pipe at descriptors 3 and 4, which Popen cannot arrange.
            shell = ["/bin/sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >&2', "sh"]
            running = launch.run([*shell, *command], stdin=its_input, stdout=its_output)
        process = stack.enter_context(running)
        os.close(its_input)
        os.close(its_output)
        with os.fdopen(requests, "wb", buffering=0) as writer, os.fdopen(replies, "rb") as reader:
            yield process, writer, reader
