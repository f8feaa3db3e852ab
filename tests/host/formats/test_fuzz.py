import json
import random

import pytest

from tabkin import formats
from tabkin.collection import Collection, Link, SavedTab, Task
from tabkin.errors import TabkinError
from tabkin.formats import FORMATS, reading
from tests.host.formats.databases import chromium, firefox

PIECES = [
    *(bytes([byte]) for byte in b"\"'<>[](){},;:|\\&#\n\r\t \x00\xff"),
    *(b"null", b"1e999", b"-1", b"9" * 5000, b"\\ud800", b"&#99999999;", b"&#55296;", b"</DL>"),
    *(b"https://[", b"\xff\xfe", b"\n\n", b"http://"),
]
VALUES = [None, True, -1, 1e308, 10**400, "", "x", "\ud800", [], ["\ud800"], [[]], {}, {"url": 1}]
PAGES = [
    Link("https://a.test/(x)?y=1", "Café [1]", 1.7e9),
    Link("javascript:x", "="),
    Link("", "T"),
]
TASK = Task("Trip", PAGES[:2], "t1", "red", tabs=[SavedTab("https://a.test/")], sites=["a.test"])
SEEDS = {
    format: "".join(formats.write(Collection([TASK], PAGES[2:], stored=True), format)).encode()
    for format in FORMATS
} | {
    "toby": b'{"lists": [{"title": "A", "cards": [{"url": "https://a.test/", "title": "B"}]}]}',
    "buddy": b'{"sessions": [{"name": "A", "windows": [{"tabs": [{"url": "https://a.test/"}]}]}]}',
    "array": b'[{"url": "https://a.test/", "time": "2024-03-01T09:30", "dwell": 2, "tab": 1}]',
}


def survives(data):
    """Whether it was read. Anything but a TabkinError fails the test."""
    try:
        collection = reading.read_bytes("file", data)
    except TabkinError as error:
        assert str(error).isprintable()
        return False
    for format in FORMATS:
        "".join(formats.write(collection, format)).encode()
    return True


def mutated(data, chance):
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(data) + 1)
        end = start + chance.choice([0, 0, 1, 5, 40, len(data)])
        data = data[:start] + chance.choice([b"", *PIECES]) + data[end:]
    return data


def retyped(value):
    """The value with each of its parts in turn replaced by something else."""
    yield from VALUES
    if isinstance(value, dict):
        yield from (value | {key: new} for key in value for new in retyped(value[key]))
    elif isinstance(value, list) and value:
        yield from ([new, *value[1:]] for new in retyped(value[0]))


@pytest.mark.parametrize("kind", SEEDS)
def test_damaged_text_is_read_or_refused(kind):
    chance = random.Random(kind)
    assert {survives(mutated(SEEDS[kind], chance)) for _ in range(400)} == {True, False}


@pytest.mark.parametrize("kind", ["json", "tsm", "toby", "buddy", "array"])
def test_json_with_any_value_in_any_place_is_read_or_refused(kind):
    documents = retyped(json.loads(SEEDS[kind]))
    assert {survives(json.dumps(document).encode()) for document in documents} == {True, False}


@pytest.mark.parametrize("make", [chromium, firefox])
def test_a_damaged_database_is_read_or_refused(make, tmp_path):
    make(tmp_path / "db").close()
    whole, chance, outcomes = (tmp_path / "db").read_bytes(), random.Random(1), set()
    used = [at for at, byte in enumerate(whole) if byte]
    for _ in range(200):
        data = bytearray(whole)
        data[chance.choice(used)] = chance.randrange(256)
        outcomes.add(survives(bytes(data)))
    assert outcomes == {True, False}
