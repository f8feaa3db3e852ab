"""Each test plants a marker, and searches every byte that Tabkin keeps for it."""

import re

import pytest

from tests.browser.browser import ActionError, until
from tests.browser.sites import BREAD, LISBON


def marked(sites, marker, site="plain.test"):
    """A page with the marker in its address, its title and its text."""
    text = f"<p>All about the {marker}, and how the {marker} is kept.</p>"
    return sites.add(f"http://{site}/{marker}", f"The {marker}", text)


def test_nothing_is_kept_before_consent_and_open_tabs_are_grouped_after_it(launch, sites):
    browser = launch("chromium")
    browser.wait_for_host("ready")
    earlier = browser.open(marked(sites, "quokka"))
    for url in BREAD + LISBON:
        browser.open(url)
    browser.api("tabs.remove", earlier)
    with pytest.raises(ActionError, match="not_open"):
        browser.call("groupNow")
    assert not (browser.data / "profiles").exists()
    assert browser.traces_of("answers.test") == browser.groups() == []

    browser.console.get_by_role("checkbox").first.uncheck()
    browser.console.get_by_role("button", name="Start grouping").click()
    browser.wait_for_groups(BREAD, LISBON)
    assert browser.traces_of("quokka") == []

    browser.call("undo")
    assert browser.groups() == []


def test_nothing_is_kept_while_paused_or_on_an_excluded_site(browser, sites):
    browser.call("pause", paused=True)
    unrecorded = browser.open(marked(sites, "wombat"))
    browser.settle()
    browser.api("tabs.remove", unrecorded)
    browser.call("pause", paused=False)
    browser.call("settings", changes={"excludedSites": ["bank.test"]})
    excluded = browser.open(marked(sites, "numbat", "my.bank.test"))
    linked = browser.open(marked(sites, "dunnart"), openerTabId=excluded, active=False)
    browser.switch(linked)
    browser.wait_until_read(linked)

    assert browser.traces_of("dunnart")
    assert browser.traces_of("wombat") == browser.traces_of("numbat") == []


def test_only_what_a_page_shows_is_kept_and_never_a_token(browser, sites):
    shadow = "<template shadowrootmode=open>{}</template>"
    form = sites.add(
        "http://forms.test/compose",
        "Compose",
        f"""<article><p>Notes on the echidna, which lays eggs.</p>
        <div>{shadow.format("<p>So does the platypus.</p>")}</div>
        <input value="zqinput"><input type="hidden" value="zqfield"><textarea>zqarea</textarea>
        <select><option>zqoption</select><p contenteditable>zqdraft</p><p hidden>zqhidden</p>
        <p style="display: none">zqnone</p><p style="visibility: hidden">zqunseen</p>
        <a href="/?zqlink">More</a></article>""",
    )
    guarded = [
        sites.add(f"http://forms.test/{number}", "Bilby account", f"<p>Your zqsecret.</p>{field}")
        for number, field in enumerate(
            [
                "<input type=password>",
                "<input autocomplete=cc-number>",
                f"<div>{shadow.format('<input type=password>')}</div>",
            ]
        )
    ]
    untitled = sites.add("http://forms.test/back?access_token=zqtoken&lang=en", "", "<p>Done.</p>")
    browser.browse([form, *guarded, untitled])

    for marker in ("echidna", "platypus", "bilby", "back?lang=en"):
        assert browser.traces_of(marker), marker
    planted = set(re.findall(r"zq\w+", f"{sites.pages['forms.test', '/compose']} zqsecret zqtoken"))
    assert len(planted) == 11
    assert [marker for marker in planted if browser.traces_of(marker)] == []


def test_forgetting_and_clearing_history_leave_no_trace(browser, sites):
    urls = {marker: marked(sites, marker) for marker in ("potoroo", "bettong", "antechinus")}
    browser.browse(urls.values())
    assert all(browser.traces_of(marker) for marker in urls)

    # The tabs stay open throughout, and must not bring their pages back.
    browser.ask("forget", url=urls["potoroo"])
    browser.api("history.deleteUrl", {"url": urls["bettong"]})
    until(lambda: not browser.traces_of("bettong"), lambda: browser.traces_of("bettong"))
    browser.call("retry")
    browser.browse(BREAD[:1])
    assert browser.traces_of("potoroo") == browser.traces_of("bettong") == []
    assert browser.traces_of("antechinus")

    browser.api("history.deleteAll")
    until(lambda: not browser.traces_of("antechinus"), lambda: browser.traces_of("antechinus"))


def test_web_pages_and_injected_scripts_cannot_send_commands(browser):
    (tab,) = browser.browse(BREAD[:1])
    outcomes = browser.run(
        """const func = async () => {
            const {runtime} = globalThis.browser ?? globalThis.chrome ?? {};
            if (!runtime?.sendMessage) return "no way in";
            const port = runtime.connect({name: "state"});
            const watched = new Promise((resolve) => {
                port.onMessage.addListener(() => resolve("shown the state"));
                port.onDisconnect.addListener(() => resolve("turned away"));
            });
            const message = {action: "pause", args: {paused: true}};
            return (await runtime.sendMessage(message).catch(() => {})) ? "obeyed" : watched;
        };
        const run = (world) => api.scripting.executeScript({target: {tabId: args[0]}, func, world});
        return [(await run("MAIN"))[0].result, (await run("ISOLATED"))[0].result];""",
        tab,
    )
    assert outcomes == ["no way in", "turned away"]
    assert not browser.state()["paused"]
    with pytest.raises(ActionError, match="invalid"):
        browser.call("goToPage", url="javascript:alert(1)")
