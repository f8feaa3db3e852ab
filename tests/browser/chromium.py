import shutil

from tests.browser.browser import CONSOLE, EXTENSION, PATIENCE, Browser, until


class Chromium(Browser):
    """`context` is Playwright's, and `origin` that of the extension's pages."""

    name = "chromium"
    executable = shutil.which("chromium") or shutil.which("chromium-browser")

    def __init__(self, folder, sites, playwright, **options):
        super().__init__(folder, sites)
        self._playwright, self._options = playwright, options

    def install_options(self):
        return ["--user-data-dir", self.profile]

    def storage(self):
        kinds = ("*Extension*", "File System", "WebStorage", "IndexedDB", "Local Storage")
        return [path for kind in kinds for path in (self.profile / "Default").glob(kind)]

    def flags(self, restore):
        return [
            f"--load-extension={EXTENSION}",
            f"--disable-extensions-except={EXTENSION}",
            f"--host-resolver-rules=MAP *.test 127.0.0.1:{self.sites.port}, MAP * ~NOTFOUND",
            "--no-proxy-server",
            *["--restore-last-session"] * restore,
        ]

    def launch(self, restore=False):
        self.context = self._playwright.chromium.launch_persistent_context(
            self.profile,
            executable_path=self.executable,
            env=self.environment,
            args=self.flags(restore),
            **self._options,
        )
        self.context.set_default_timeout(PATIENCE * 1000)
        workers = self.context.service_workers
        worker = workers[0] if workers else self.context.wait_for_event("serviceworker")
        self.origin = worker.url.removesuffix("/background/main.js")
        self.console = self.page_at(f"{self.origin}/{CONSOLE}")
        self._pin_console()

    def quit(self):
        self.context.close()

    def page_at(self, url):
        """Playwright's page for a tab that is open, or about to be."""

        def find():
            self.context.cookies()  # Playwright hears of new pages only during a call.
            return next((page for page in self.context.pages if page.url == url), None)

        page = until(find, lambda: self.context.pages)
        page.wait_for_load_state()
        return page

    def open_page(self, name):
        """Opens `popup`, `dashboard` or `settings` in a tab, and returns Playwright's page."""
        page = self.context.new_page()
        page.goto(f"{self.origin}/pages/{name}/{name}.html")
        return page

    def stop_background(self):
        session = self.context.new_cdp_session(self.console)
        session.send("ServiceWorker.enable")
        session.send("ServiceWorker.stopAllWorkers")
        session.detach()

    def _evaluate(self, function, args):
        return self.console.evaluate(function, args)
