"""Speaks to a real host process as the extension does."""

import itertools
import json
import struct
import subprocess
import sys
import threading
import time
import uuid

PATIENCE = 90


class RefusedError(Exception):
    def __init__(self, error):
        super().__init__(error["message"])
        self.code = error["code"]


class GoneError(Exception):
    pass


def frame(payload):
    return struct.pack("=I", len(payload)) + payload


class Host:
    def __init__(self, command=(sys.executable, "-m", "tabkin.live"), **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.process = subprocess.Popen(command, **pipes, **options)
        self.stream, self.seq = uuid.uuid4().hex, 0
        self.largest_frame = 0
        self._ids = itertools.count(1)
        self._inbox, self._arrived, self._gone = [], threading.Condition(), False
        threading.Thread(target=self._listen, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def _listen(self):
        parts = []
        while len(header := self.process.stdout.read(4)) == 4:
            (length,) = struct.unpack("=I", header)
            self.largest_frame = max(self.largest_frame, length)
            if len(body := self.process.stdout.read(length)) < length:
                break
            message = json.loads(body)
            if "part" in message:
                parts.append(message["part"])
                if message["more"]:
                    continue
                message, parts = json.loads("".join(parts)), []
            with self._arrived:
                self._inbox.append(message)
                self._arrived.notify_all()
        with self._arrived:
            self._gone = True
            self._arrived.notify_all()

    def write(self, data):
        try:
            self.process.stdin.write(data)
            self.process.stdin.flush()
        except BrokenPipeError as error:
            raise GoneError from error

    def take(self, wanted, patience=PATIENCE):
        """Removes and returns the first message that `wanted` accepts."""
        deadline = time.monotonic() + patience
        with self._arrived:
            while not (found := next(filter(wanted, self._inbox), None)):
                if self._gone:
                    raise GoneError(self.process.stderr.read().decode())
                if not self._arrived.wait(deadline - time.monotonic()):
                    raise TimeoutError(str(self._inbox[-3:])[:3000])
            self._inbox.remove(found)
            return found

    def clear_notices(self):
        with self._arrived:
            self._inbox = [message for message in self._inbox if "type" not in message]

    def send(self, kind, /, **fields):
        number = next(self._ids)
        self.write(frame(json.dumps({"v": 1, "id": number, "type": kind, **fields}).encode()))
        return number

    def result(self, number, patience=PATIENCE):
        reply = self.take(lambda m: "type" not in m and m["id"] == number, patience)
        if "error" in reply:
            raise RefusedError(reply["error"])
        return reply["result"]

    def request(self, kind, /, **fields):
        return self.result(self.send(kind, **fields))

    def notice(self, kind, wanted=lambda _: True):
        return self.take(lambda message: message.get("type") == kind and wanted(message))

    def open(self, profile="test", browser="chromium", **fields):
        return self.request("open", profile=profile, browser=browser, **fields)

    def send_events(self, *events):
        numbered = [
            {"seq": self.seq + index, "time": time.time(), **event}
            for index, event in enumerate(events, 1)
        ]
        self.seq += len(events)
        return self.send("events", stream=self.stream, events=numbered)

    def events(self, *events):
        return self.result(self.send_events(*events))

    def stop(self):
        """Ends the input as a quitting browser does; returns the exit code and stderr."""
        self.process.stdin.close()
        return self.process.wait(PATIENCE), self.process.stderr.read().decode()
