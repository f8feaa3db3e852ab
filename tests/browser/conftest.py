"""Real browsers, each with the extension and a real host on a data folder of its own."""

import os
from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import Chromium
from tests.browser.firefox import Firefox
from tests.browser.sites import Sites


@pytest.fixture(scope="session")
def sites():
    served = Sites()
    yield served
    served.close()


@pytest.fixture(scope="package")
def launcher(sites, tmp_path_factory):
    """`with launcher("firefox") as browser`: at first run, before the user has agreed."""

    @contextmanager
    def launch(name, host=True, **options):
        kind = {"chromium": Chromium, "firefox": Firefox}[name]
        if not kind.executable:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
        driver = [playwright] if kind is Chromium else []
        browser = kind(tmp_path_factory.mktemp(name), sites, *driver, **options)
        if host:
            browser.install_host()
        browser.launch()
        try:
            yield browser
        finally:
            browser.quit()

    with sync_playwright() as playwright:
        yield launch


@pytest.fixture
def launch(launcher):
    """`launch("chromium")`: a browser for this test alone."""
    with ExitStack() as stack:
        yield lambda name, **options: stack.enter_context(launcher(name, **options))


@pytest.fixture(scope="package")
def started(launcher):
    """`started("chromium")`: the browser that tests share, grouping, with no tabs or history."""
    running = {}

    def get(name):
        if name in running:
            running[name].reset()
        else:
            running[name] = stack.enter_context(launcher(name))
            running[name].start()
        return running[name]

    with ExitStack() as stack:
        yield get


@pytest.fixture(params=["chromium", "firefox"])
def browser(request, started):
    return started(request.param)


@pytest.fixture
def chromium(started):
    return started("chromium")


@pytest.fixture
def firefox(started):
    return started("firefox")
