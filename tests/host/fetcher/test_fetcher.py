import gzip
import json
import socket
import ssl
import subprocess
import threading
import time
from contextlib import closing
from functools import partial

import pytest
from click.testing import CliRunner

from tabkin import fetcher, importing
from tabkin.cli import main
from tabkin.extraction import MAX_HTML
from tabkin.fetcher import Fetcher, pace
from tabkin.formats import reading
from tabkin.store import profiles, reports
from tests.support.browsing import TOPICS, article

TITLE, TEXT = TOPICS["bread"][0]
PAGE = article(TITLE, TEXT)


def loopback_only(address):
    return address == "127.0.0.1"


def fetch(url):
    return Fetcher(loopback_only).text(url)


def test_text_comes_through_redirects_without_any_credentials(site, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("machine 127.0.0.1 login me password secret")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    monkeypatch.setenv("http_proxy", site.url(""))
    site.serve("/new", gzip.compress(PAGE.encode()), Content_Encoding="gzip")
    assert TEXT in fetch(site.serve("/old", status=301, Location="/new", Set_Cookie="id=1"))
    assert site.paths == ["/old", "/new"]  # A proxy is asked for the whole address.
    for _, headers in site.requests:
        assert set(headers) == {"Host", "User-Agent", "Accept", "Accept-Encoding"}


def test_by_default_a_local_address_is_not_even_connected_to(site):
    assert Fetcher().text(site.serve("/page", PAGE)) is None
    assert site.connections == 0


def test_the_guard_is_asked_again_at_each_redirect(site):
    answers = iter([True, False])
    start = site.serve("/old", status=302, Location=site.serve("/new", PAGE))
    assert Fetcher(lambda _: next(answers)).text(start) is None
    assert (site.paths, site.connections) == (["/old"], 1)


def test_a_name_is_resolved_once_and_the_checked_address_is_the_one_connected_to(site, monkeypatch):
    asked, resolve = [], socket.getaddrinfo

    def to_loopback(host, *arguments, **options):
        asked.append(host)
        return resolve("127.0.0.1", *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", to_loopback)
    assert TEXT in fetch(site.serve("/page", PAGE).replace("127.0.0.1", "site.test"))
    assert asked == ["site.test", "127.0.0.1"]


def test_a_certificate_must_be_trusted(site, tmp_path, monkeypatch):
    key, certificate = tmp_path / "key", tmp_path / "certificate"
    request = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test"
    names = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run([*request.split(), *names], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    site.socket = context.wrap_socket(site.socket, server_side=True)
    url = site.serve("/page", PAGE).replace("http:", "https:")
    assert fetch(url) is None
    monkeypatch.setattr("requests.adapters.DEFAULT_CA_BUNDLE_PATH", str(certificate))
    assert TEXT in fetch(url)


@pytest.mark.parametrize("target", ["/login?next=1", "/unsubscribe", "file:///none", "http://["])
def test_a_redirect_to_what_may_not_be_asked_for_is_not_followed(site, target):
    assert fetch(site.serve("/page", status=302, Location=target)) is None
    assert site.paths == ["/page"]


def test_a_loop_of_redirects_ends(site):
    assert fetch(site.serve("/loop", status=302, Location="/loop")) is None
    assert len(site.paths) == fetcher.MAX_REDIRECTS + 1


@pytest.mark.parametrize(
    "answer",
    [
        {"body": PAGE, "status": 404},
        {"body": PAGE, "Content_Type": "application/pdf"},
        {"body": PAGE + '<input name="p" TYPE=Password>'},
        {"body": article("Page not found", TEXT * 3)},
        {"body": article("Shop", "Please enable JavaScript to see this page.")},
        {"body": gzip.compress(PAGE.encode())},
        {"body": "not gzip", "Content_Encoding": "gzip"},
        {"status": 302, "Location": "/"},
    ],
)
def test_a_wall_or_an_error_is_not_taken_for_the_page(site, answer):
    site.serve("/", PAGE)
    assert fetch(site.serve("/page", **answer)) is None


def test_a_long_article_about_an_error_is_a_page(site):
    body = article("Fixing error 404", " ".join(f"Step {n}: {TEXT}" for n in range(12)))
    assert TEXT in fetch(site.serve("/page", body))


def test_a_page_is_read_in_its_own_encoding(site):
    text = "Свежий хлеб на закваске пекут в горячей духовке, пока корка не станет тёмной. " * 3
    body = f'<meta charset="windows-1251">{article("Хлеб", text)}'.encode("cp1251")
    assert text.strip() in fetch(site.serve("/page", body))


def test_no_more_than_the_limit_is_decompressed(site, monkeypatch):
    sizes = []
    monkeypatch.setattr(fetcher, "extract", lambda html: sizes.append(len(html)))
    bomb = gzip.compress(b"<p></p>" * 3_000_000)
    fetch(site.serve("/page", bomb, Content_Encoding="gzip"))
    assert MAX_HTML - 10 < sizes[0] <= MAX_HTML


@pytest.mark.parametrize("opening", ["X-Slow: ", f"Content-Type: text/html\r\n\r\n{PAGE}"])
def test_a_server_that_drips_for_ever_is_cut_off(site, monkeypatch, opening):
    def drip(handler):
        handler.wfile.write(f"HTTP/1.0 200 OK\r\n{opening}".encode())
        while not gave_up.wait(0.02):
            handler.wfile.write(b"x")

    gave_up = threading.Event()
    monkeypatch.setattr(fetcher, "SECONDS_FOR_A_PAGE", 0.3)
    site.routes["/page"] = drip
    assert fetch(site.url("/page")) is None
    gave_up.set()


def test_requests_to_a_site_are_spaced_and_stop_when_it_asks(site, monkeypatch):
    monkeypatch.setattr(pace, "SECONDS_BETWEEN_REQUESTS", 0.2)
    shared, page, start = Fetcher(loopback_only), site.serve("/page", PAGE), time.monotonic()
    assert shared.text(page) and shared.text(page)
    assert shared.text(site.serve("/busy", status=429)) is None
    assert time.monotonic() - start >= 0.4
    assert shared.text(page) is None
    assert site.paths == ["/page", "/page", "/busy"]


def test_an_import_fetches_only_when_asked_and_only_what_it_may(site, monkeypatch):
    monkeypatch.setattr(fetcher, "Fetcher", partial(Fetcher, loopback_only))
    urls = [site.serve("/a", PAGE), site.url("/gone"), site.url("/b?access_token=0123456789abcdef")]
    listed = "\n".join(urls).encode()
    with closing(profiles.choose(None, create=True)) as store:
        importing.import_bytes(store, "list", listed, lambda *_: None)
        assert (site.paths, reports.search(store, "sourdough", 5)["pages"]) == ([], [])
        importing.add(store, reading.read_bytes("list", listed), lambda *_: None, fetch=True)
        assert sorted(site.paths) == ["/a", "/gone"]
        assert [page["url"] for page in reports.search(store, "sourdough", 5)["pages"]] == urls[:1]


def test_a_page_that_cannot_be_fetched_is_grouped_by_its_title(site, tmp_path):
    titles = [title for topic in TOPICS.values() for title, _ in topic]
    lines = [f"{site.serve(f'/{n}', PAGE)} | {title}" for n, title in enumerate(titles)]
    (tmp_path / "list").write_text("\n".join(lines))
    command = ["group", str(tmp_path / "list"), "--format", "json"]
    fetched = CliRunner().invoke(main, [*command, "--fetch"]).stdout
    assert fetched == CliRunner().invoke(main, command).stdout
    assert json.loads(fetched)["tasks"]
    assert site.connections == 0
