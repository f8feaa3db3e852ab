"""What a test can do in either browser: act as the user does, and look at the strip.

Scripts run in one of the extension's pages, pinned at the start of the strip. To Tabkin, changes
made from there are the user's or another extension's, as it cannot tell who calls the browser.
"""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress

import psutil

from tabkin import paths

EXTENSION = paths.bundled("extension")
CONSOLE = "pages/welcome/welcome.html"
PATIENCE = 60


def until(condition, what=None, timeout=PATIENCE):
    """Waits for a true result, and returns it. `what` describes the state if none comes."""
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Timed out: {what() if what else condition}"
        time.sleep(0.05)
    return result


class ActionError(Exception):
    def __init__(self, code, message):
        super().__init__(f"{code}: {message}")
        self.code = code


class Browser:
    """Subclasses supply `launch`, `quit`, `_evaluate`, `install_options` and `storage`."""

    name = ""

    def __init__(self, folder, sites):
        self.folder, self.sites = folder, sites
        self.data, self.profile = folder / "data", folder / "profile"
        self.profile.mkdir(parents=True)
        self.environment = os.environ | {
            "HOME": str(folder),
            "XDG_CONFIG_HOME": str(folder / ".config"),
            "TABKIN_HOME": str(self.data),
            "TABKIN_MODEL": str(paths.model()),
        }

    def cli(self, *arguments):
        """Runs `tabkin` on this browser's data folder, and returns what it printed."""
        command = [sys.executable, "-m", "tabkin", *map(str, arguments)]
        done = subprocess.run(command, env=self.environment, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout

    def install_host(self):
        self.cli("install", *self.install_options())

    def hosts(self):
        """The host processes that this browser has started."""
        found = []
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                ours = process.environ().get("TABKIN_HOME") == str(self.data)
                if ours and "tabkin.live" in process.cmdline():
                    found.append(process)
        return found

    def restart(self):
        """Quits, and starts again with the last session restored."""
        self.quit()
        self.launch(restore=True)

    def run(self, body, *args):
        """Runs the body of an async function, with `api` and `args` in scope."""
        return self._evaluate(
            f"async (args) => {{ const api = globalThis.browser ?? chrome; {body} }}", list(args)
        )

    def api(self, method, *args):
        return self.run(f"return api.{method}(...args)", *args)

    def call(self, action, **args):
        """Runs an action, as the extension's pages do."""
        reply = self.api("runtime.sendMessage", {"action": action, "args": args})
        if reply.get("error"):
            raise ActionError(**reply["error"])
        return reply.get("result")

    def ask(self, request, **fields):
        return self.call("host", type=request, **fields)

    def state(self):
        return self.run("""
            const port = api.runtime.connect({name: "state"});
            const state = await new Promise((resolve) => port.onMessage.addListener(resolve));
            port.disconnect();
            return state;""")

    def start(self):
        self.call("start")
        self.wait_for_host("ready")

    def wait_for_host(self, status):
        until(lambda: self.state()["host"]["status"] == status, lambda: self.state()["host"])

    def open(self, url, **properties):
        """Opens a tab, and returns its id once it has loaded."""
        return self._loaded(self.api("tabs.create", {"url": url, **properties})["id"])

    def go(self, tab, url):
        self.api("tabs.update", tab, {"url": url})
        until(lambda: self.tab(tab)["url"] == url)
        self._loaded(tab)

    def _loaded(self, tab):
        until(
            lambda: (now := self.tab(tab))["status"] == "complete" and now["url"] != "about:blank"
        )
        return tab

    def switch(self, tab):
        self.api("tabs.update", tab, {"active": True})

    def tab(self, tab):
        return self.api("tabs.get", tab)

    def tabs(self, **query):
        """The tabs that show web pages, in order."""
        return [tab for tab in self.api("tabs.query", query) if tab["url"].startswith("http")]

    def groups(self):
        """The groups, each with its `urls` in order."""
        groups, tabs = self.run("return Promise.all([api.tabGroups.query({}), api.tabs.query({})])")
        return [
            {**group, "urls": [tab["url"] for tab in tabs if tab["groupId"] == group["id"]]}
            for group in groups
        ]

    def group_of(self, url):
        return next((group for group in self.groups() if url in group["urls"]), None)

    def task_of(self, url):
        tasks = self.state()["tasks"]
        return next((t for t in tasks if any(tab["url"] == url for tab in t["tabs"])), None)

    def wait_for_groups(self, *expected):
        """Waits until these lists of addresses are the groups, and returns those in that order.

        It waits for their names too: a browser makes a group in one call and names it in another.
        """

        def found():
            groups = {tuple(sorted(group["urls"])): group for group in self.groups()}
            wanted = [tuple(sorted(urls)) for urls in expected]
            named = all(group["title"] for group in groups.values())
            return named and sorted(groups) == sorted(wanted) and [[groups[u] for u in wanted]]

        return until(found, lambda: (self.groups(), self.state()))[0]

    def wait_until_read(self, *tabs):
        """Waits until the host has had the text of these tabs' pages."""
        script = """
            const {tabs = {}} = await api.storage.session.get("tabs");
            return args.every((id) => tabs[id]?.read?.startsWith(tabs[id].url));"""
        until(lambda: self.run(script, *tabs), self.state)

    def browse(self, urls, **properties):
        """Opens each page in turn, and waits until all have been read. Returns the tabs' ids."""
        tabs = [self.open(url, **properties) for url in urls]
        self.wait_until_read(*tabs)
        return tabs

    def settle(self):
        """Returns once Tabkin has looked at the strip as it now is, and done all it meant to."""
        for _ in range(2):
            # Passes do not overlap, so the second to notice a new tab follows a finished one.
            tab = self.api("tabs.create", {"url": "about:blank", "active": False})["id"]
            script = "return args[0] in (await api.storage.session.get('known')).known.tabs"
            until(lambda tab=tab, script=script: self.run(script, tab))
            self.api("tabs.remove", tab)

    def reset(self):
        """Back to a browser that has just been started, at a fraction of the cost."""
        self.run("""
            const own = await api.tabs.getCurrent();
            const others = (await api.tabs.query({})).filter((tab) => tab.id !== own.id);
            await api.tabs.remove(others.map((tab) => tab.id));""")
        self.call("pause", paused=False)
        defaults = {"automatic": True, "collapseOthers": False, "excludedSites": []}
        self.call("settings", changes=defaults)
        self.ask("forget", all=True)

    def visits(self):
        """The visits that the host has committed, oldest first, as in a trace."""
        trace = self.ask("export", format="trace", scope="all")["text"]
        return [json.loads(line) for line in trace.splitlines()]

    def _pin_console(self):
        self.run("await api.tabs.update((await api.tabs.getCurrent()).id, {pinned: true})")

    def traces_of(self, marker):
        """The files of the data folder and of the extension's storage that hold this text."""
        needles = [marker.encode(encoding) for encoding in ("utf-8", "utf-16-le")]
        found = []
        for path in (path for root in (self.data, *self.storage()) for path in root.rglob("*")):
            with suppress(FileNotFoundError, IsADirectoryError):
                content = path.read_bytes().lower()
                if any(needle in content for needle in needles):
                    found.append(path)
        stored = self.run("return JSON.stringify(await api.storage.local.get())")
        return found + ["storage.local"] * (marker in stored.lower())
