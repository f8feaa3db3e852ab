import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabkin_mining.describe import MAX_TERMS, describe, observe
from tabkin_mining.keys import page_key, site_of
from tabkin_mining.records import Entry
from tabkin_mining.words import words


@pytest.mark.parametrize(
    "url",
    [
        "https://shop.test/item?id=7&utm_source=mail&utm_campaign=spring",
        "https://shop.test/item?fbclid=abc&id=7",
        "https://SHOP.test:443/item?id=7#reviews",
        "https://shop.test/item?id=7#:~:text=a/b",
    ],
)
def test_tracking_parameters_and_anchors_do_not_make_another_page(url):
    assert page_key(url, "Any") == "https://shop.test/item?id=7"


def test_other_parameters_and_app_routes_do():
    urls = ["https://a.test/?id=7", "https://a.test/?id=8", "https://a.test/#/x", "https://a.test/"]
    assert len({page_key(url, "") for url in urls}) == 4


@pytest.mark.parametrize(
    "title", ["(3) Inbox - Mail", "Inbox (13,068) - Mail", "(99+) Inbox - Mail"]
)
def test_a_counter_does_not_make_another_page(title):
    assert page_key("", title) == "Inbox - Mail"


def test_a_year_is_not_a_counter():
    assert page_key("", "Dune (1984)") != page_key("", "Dune (2021)")


def test_a_broken_address_is_its_own_key_and_has_no_site():
    assert (page_key("http://[oops", ""), site_of("http://[oops")) == ("http://[oops", "")


def test_words_are_found_in_any_script():
    assert words("Größe, ПРИВЕТ हिन्दी") == ["größe", "привет", "हिन्दी"]
    assert words("東京都のホテル") == ["東京", "京都", "の", "ホテル"]


@given(st.text(), st.text(), st.text())
def test_any_entry_gives_a_page_of_few_plain_terms(url, title, text):
    (page,) = describe([Entry(url, title, text=text * 20)], None)
    assert len(page.terms) <= MAX_TERMS
    assert all(term.split() == [term] and weight >= 1 for term, weight in page.terms.items())


def test_a_query_gives_terms_and_common_words_give_none():
    (page,) = describe([Entry("https://find.test/?q=the+honey+bee")], None)
    assert set(page.terms) == {"honey", "bee"}


def test_a_page_is_described_as_fully_as_it_was_ever_seen():
    url = "https://a.test/"
    (page,), visits = observe([Entry(url), Entry(url, "Hive", text="honey"), Entry(url)], None)
    assert (set(page.terms), page.read, len(visits)) == ({"hive", "honey"}, True, 3)
