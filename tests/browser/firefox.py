import json
import shutil
import subprocess
from contextlib import suppress

from marionette_driver.addons import Addons
from marionette_driver.errors import JavascriptException
from marionette_driver.marionette import Marionette

from tests.browser.browser import CONSOLE, EXTENSION, PATIENCE, Browser, until

_UUID = "7ab1c1e0-0000-4000-8000-000000000001"
_PREFERENCES = {
    "marionette.port": 0,
    "xpinstall.signatures.required": False,
    "extensions.webextensions.uuids": json.dumps({"tabkin@tabkin.invalid": _UUID}),
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "dom.security.https_first": False,
    "privacy.userContext.enabled": True,
    "browser.startup.page": 3,
    "browser.tabs.groups.smart.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
}


class Firefox(Browser):
    name = "firefox"
    executable = shutil.which("firefox-esr") or shutil.which("firefox")
    origin = f"moz-extension://{_UUID}"

    def install_options(self):
        return ["--browser", "firefox"]

    def storage(self):
        return list(self.profile.glob(f"storage/default/moz-extension+++{_UUID}*"))

    def launch(self, restore=False):
        ports = {f"network.proxy.{scheme}_port": self.sites.port for scheme in ("http", "ssl")}
        lines = (f'user_pref("{k}", {json.dumps(v)});' for k, v in (_PREFERENCES | ports).items())
        (self.profile / "user.js").write_text("\n".join(lines))
        port_file = self.profile / "MarionetteActivePort"
        port_file.unlink(missing_ok=True)
        # Marionette keeps out of an extension's pages unless it is given system access.
        flags = ["--headless", "--marionette", "--remote-allow-system-access", "--no-remote"]
        self._process = subprocess.Popen(
            [self.executable, *flags, "--profile", self.profile],
            env=self.environment | {"MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        port = until(lambda: port_file.exists() and port_file.read_text().strip())
        self.marionette = Marionette("127.0.0.1", port=int(port))
        self.marionette.start_session()
        self.marionette.timeout.script = PATIENCE
        if not restore:
            # Installed for good, as a temporary add-on would not be there after a restart.
            archive = shutil.make_archive(self.folder / "tabkin", "zip", EXTENSION)
            Addons(self.marionette).install(archive)
        until(self._find_console)
        self._pin_console()

    def quit(self):
        try:
            self.marionette._send_message("Marionette:Quit", {"flags": ["eForceQuit"]})
            self._process.wait(PATIENCE)
        finally:
            self._process.kill()
            self.marionette.delete_session(send_request=False)

    def _find_console(self):
        for handle in self.marionette.window_handles:
            self.marionette.switch_to_window(handle, focus=False)
            if self.marionette.get_url() == f"{self.origin}/{CONSOLE}":
                # A restored tab has its address before its page, and may change page mid-call.
                with suppress(JavascriptException):
                    return self.marionette.execute_script("return !!browser.tabs", sandbox=None)
        return False

    def _evaluate(self, function, args):
        script = f"""
            const [args, done] = arguments;
            ({function})(JSON.parse(args)).then(
                (value) => done(JSON.stringify({{value}})),
                (error) => done(JSON.stringify({{error: String(error)}})));"""
        reply = self.marionette.execute_async_script(script, [json.dumps(args)], sandbox=None)
        outcome = json.loads(reply)
        if "error" in outcome:
            raise RuntimeError(outcome["error"])
        return outcome.get("value")
