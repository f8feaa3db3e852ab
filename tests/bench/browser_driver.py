"""Chromium over its own debugging pipe. Playwright would hold up every new page to attach to it."""

import itertools
import json
import subprocess
from contextlib import contextmanager

from tests.browser.browser import CONSOLE, until
from tests.browser.chromium import Chromium

FLAGS = ["--no-sandbox", "--no-first-run", "--disable-gpu", "--disable-background-networking"]
# Chromium reads descriptor 3 and writes descriptor 4.
ON_THE_PIPE = 'exec "$@" 3<&0 4>&1 >/dev/null 2>&1'


class BareChromium(Chromium):
    def __init__(self, folder, sites, *flags):
        super().__init__(folder, sites, None)
        self._flags, self._ids = [*FLAGS, *flags, "--remote-debugging-pipe"], itertools.count(1)

    @contextmanager
    def running(self, restore=False):
        try:
            self.launch(restore)
            yield self
        finally:
            self.quit()

    def launch(self, restore=False):
        command = [self.executable, f"--user-data-dir={self.profile}", *self.flags(restore)]
        self.process = subprocess.Popen(
            ["sh", "-c", ON_THE_PIPE, "sh", *command, *self._flags],
            env=self.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self._replies = self._read()
        worker = until(lambda: self.target("/background/main.js"))
        self.origin = worker["url"].removesuffix("/background/main.js")
        self.worker, self._console = self.attach(worker), None
        until(lambda: self.evaluate(self.worker, "Boolean(globalThis.chrome?.tabs)"))

    def quit(self):
        self.process.terminate()
        self.process.communicate()

    def send(self, method, session=None, **params):
        number = next(self._ids)
        message = {"id": number, "method": method, "params": params}
        message |= {"sessionId": session} if session else {}
        self.process.stdin.write(json.dumps(message).encode() + b"\0")
        self.process.stdin.flush()
        reply = next(reply for reply in self._replies if reply.get("id") == number)
        assert "error" not in reply, reply
        return reply["result"]

    def _read(self):
        rest = b""
        while chunk := self.process.stdout.read1():
            *whole, rest = (rest + chunk).split(b"\0")
            yield from map(json.loads, whole)

    def target(self, ending):
        targets = self.send("Target.getTargets")["targetInfos"]
        return next((target for target in targets if target["url"].endswith(ending)), None)

    def attach(self, target):
        reply = self.send("Target.attachToTarget", targetId=target["targetId"], flatten=True)
        return reply["sessionId"]

    def evaluate(self, session, expression):
        options = {"awaitPromise": True, "returnByValue": True}
        reply = self.send("Runtime.evaluate", session, expression=expression, **options)
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def _evaluate(self, function, args):
        if not self._console:
            page = self.send("Target.createTarget", url=f"{self.origin}/{CONSOLE}")
            self._console = self.attach(page)
            until(lambda: self.evaluate(self._console, "Boolean(globalThis.chrome?.tabs)"))
        return self.evaluate(self._console, f"({function})({json.dumps(args)})")
