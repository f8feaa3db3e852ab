import io
import json
import re
import struct
import sys
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tabkin
from tabkin.errors import TabkinError
from tabkin.live import messages, port
from tests.support.browsing import Person
from tests.support.host import Host, RefusedError, frame

REQUESTS = [kind.__struct_config__.tag for kind in get_args(messages.AnyRequest)]
EVENTS = [kind.__struct_config__.tag for kind in get_args(messages.AnyEvent)]
FIELDS = sorted(
    {f for kind in get_args(messages.AnyRequest) for f in kind.__struct_encode_fields__}
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=6,
)


def error_for(host, payload):
    host.write(frame(payload))
    return host.take(lambda message: "error" in message)


def test_hello_is_answered_without_touching_the_disk(home):
    with Host() as host:
        assert host.request("hello") == {"version": tabkin.__version__}
        with pytest.raises(RefusedError) as refusal:
            host.request("tabs", open=[{"tab": 1, "url": "https://a.test/"}])
        assert refusal.value.code == "not_open"
        assert host.stop() == (0, "")
    assert not home.exists()


def test_bad_messages_get_errors_and_the_host_carries_on(host):
    deep = b'{"v":1,"id":1,"type":"hello","x":' + b"[" * 200_000 + b"]" * 200_000 + b"}"
    for payload in (b"", b"{", b"[]", b"null", b'{"v":1,"id":1,"type":"\xff"}', deep):
        assert error_for(host, payload)["error"]["code"] == "invalid"
    wrong = error_for(host, b'{"v":1,"id":77,"type":"search","query":5}')
    assert wrong["id"] == 77
    assert "query" in wrong["error"]["message"]
    assert host.request("tasks") == {"tasks": [], "total": 0}
    assert host.stop() == (0, "")


@pytest.mark.parametrize(("version", "code"), [(0, "update_extension"), (2, "update_host")])
def test_another_version_is_told_which_side_to_update(version, code):
    with Host() as host:
        payload = json.dumps({"v": version, "id": 1, "type": "unheard_of"}).encode()
        assert error_for(host, payload)["error"]["code"] == code


@pytest.mark.parametrize("data", [b"\x01\x00", struct.pack("=I", 100) + b"{}"])
def test_a_truncated_frame_is_a_clean_exit(data):
    with Host() as host:
        host.write(data)
        assert host.stop() == (0, "")


def test_an_oversized_frame_is_refused_before_it_is_read():
    with Host() as host:
        host.write(struct.pack("=I", port.MAX_IN + 1))
        assert host.take(lambda message: "error" in message)["error"]["code"] == "too_large"
        assert host.process.wait(30) == 0


def test_what_a_library_prints_never_reaches_the_port():
    script = """
import os, runpy
from tabkin.live.server import Server
run = Server.run
Server.run = lambda self: (print("noise", flush=True), os.system("echo noise"), run(self))
runpy.run_module("tabkin.live")
"""
    with Host([sys.executable, "-c", script]) as host:
        assert host.request("hello")["version"]


def test_a_huge_page_and_a_huge_title_are_cut_to_size(host):
    person = Person(host)
    person.open("https://big.test/", "Long " * 2000)
    html = "<p>Glaciers carve valleys over many thousands of years.</p>" * 850_000
    host.request("page", url="https://big.test/", html=html)
    (page,) = host.request("search", query="glaciers")["pages"]
    assert len(page["title"]) == 1000


def test_an_export_over_the_frame_limit_arrives_whole(host):
    tabs = [{"url": f"https://a.test/{n}", "title": f'{n} "猫\\' * 150} for n in range(900)]
    host.events({"kind": "move", "urls": [tabs[0]["url"]], "task": "new", "name": "Big"})
    (task,) = host.request("tasks")["tasks"]
    host.request("put_away", task=task["id"], tabs=tabs)
    text = host.request("export", format="json", task=task["id"])["text"]
    assert len(text.encode()) > port.MAX_OUT >= host.largest_frame
    assert len(json.loads(text)["tasks"][0]["pages"]) == len(tabs)


@given(st.lists(st.binary(max_size=40)), st.binary(max_size=12))
def test_frames_come_out_as_they_went_in_whatever_follows_them(payloads, tail):
    stream = io.BytesIO(b"".join(map(frame, payloads)) + tail)
    assert list(port.Port(stream, io.BytesIO()).frames())[: len(payloads)] == payloads


@given(st.text(min_size=1, max_size=6))
def test_no_part_exceeds_the_limit_whatever_it_holds(text):
    sink, long = io.BytesIO(), text * (port.MAX_OUT // len(text) + 1)
    port.Port(io.BytesIO(), sink).reply(1, long)
    frames = list(port.Port(io.BytesIO(sink.getvalue()), io.BytesIO()).frames())
    assert max(map(len, frames)) <= port.MAX_OUT
    assert json.loads("".join(json.loads(part)["part"] for part in frames))["result"] == long


@given(
    st.binary(max_size=60)
    | st.builds(
        lambda kind, fields: json.dumps({"v": 1, "id": 1, "type": kind, **fields}).encode(),
        st.sampled_from(REQUESTS),
        st.dictionaries(st.sampled_from(FIELDS), VALUES, max_size=4),
    )
)
def test_any_frame_is_a_request_or_a_clear_error(payload):
    try:
        request = messages.request(payload, messages.envelope(payload).v)
    except TabkinError as error:
        assert error.code == "invalid"
    else:
        assert request.__struct_config__.tag == json.loads(payload)["type"]


def test_every_request_and_event_is_documented():
    text = (Path(__file__).parents[3] / "docs/protocol.md").read_text()
    documented = set(re.findall(r'^\| `(\w+)`|"type": "(\w+)"', text, re.MULTILINE))
    assert {*REQUESTS, *EVENTS} <= {row or example for row, example in documented}
