from playwright.sync_api import expect

from tests.browser.ui.helpers import choose, dialog, press

NAME = '<img src="x" onerror="alert(1)"> $1'
TITLES = ["<script>alert(1)</script> &amp; <b>", "أفضل الفنادق في لشبونة!", "Long" * 40]


def test_markup_stays_text_and_long_titles_stay_within_the_page(chromium, sites, show):
    urls = [sites.add(f"http://odd.test/{n}", title) for n, title in enumerate(TITLES)]
    chromium.browse(urls)
    chromium.call("decide", kind="move", urls=urls, task="new", name=NAME)

    for name, width in (("popup", 380), ("dashboard", 800)):
        page = show(name)
        page.set_viewport_size({"width": width, "height": 600})
        expect(page.get_by_role("heading", level=2, name=NAME, exact=True)).to_be_visible()
        for title in TITLES:
            expect(page.get_by_text(title, exact=True)).to_be_visible()
        expect(page.get_by_text(TITLES[1], exact=True)).to_have_css("direction", "rtl")

        choose(page, NAME, "Split")
        expect(dialog(page)).to_contain_text(NAME)
        expect(page.locator("main, dialog").locator("img, script, b")).to_have_count(0)
        too_wide = "(all) => all.filter((each) => each.scrollWidth > each.clientWidth).length"
        assert page.locator("html, main, dialog").evaluate_all(too_wide) == 0
        press(page, "Cancel")
