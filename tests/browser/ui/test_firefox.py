from tests.browser.browser import until
from tests.browser.sites import LISBON


def test_the_toolbar_popup_names_the_task_and_downloads_it(firefox):
    def in_popup(script):
        find = "const popup = api.extension.getViews({type: 'popup'})[0]?.document;"
        return firefox.run(find + script)

    def press(selector):
        script = f"const it = popup?.querySelector('{selector}'); it?.click(); return !!it"
        until(lambda: in_popup(script))

    firefox.browse(LISBON)
    firefox.call("decide", kind="move", urls=LISBON, task="new", name="Holiday")
    firefox.api("action.openPopup")
    heading = "return popup?.querySelector('.current h2')?.textContent"
    until(lambda: in_popup(heading) == "Holiday", firefox.state)

    press("[data-key=export]")
    press("dialog .primary")

    def saved():
        texts = [file.read_text("utf-8") for file in firefox.folder.glob("**/tabkin-*.md")]
        return any(all(part in text for part in ("# Holiday", *LISBON)) for text in texts)

    until(saved)
    in_popup("popup?.defaultView.close()")
