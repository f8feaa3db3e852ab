"""Chromium's session file: the only way to have thousands of tabs without loading them."""

import itertools
import shutil
import struct

TAB_WINDOW, TAB_INDEX, NAVIGATION, SELECTED_NAVIGATION, SELECTED_TAB = 0, 2, 6, 7, 8
WINDOW_TYPE, COMPLETE = 9, 255


def save_session(profile, windows):
    """Replaces the last session of a profile that has been used. A window is a list of pages."""
    commands, ids = [], itertools.count(len(windows) + 1)
    for window, pages in enumerate(windows, 1):
        commands += [(WINDOW_TYPE, _ints(window, 0)), (SELECTED_TAB, _ints(window, 0))]
        for index, page in enumerate(pages):
            tab = next(ids)
            entry = _ints(tab, 0) + _text(page.url, "utf-8", 1)
            entry += _text(page.title, "utf-16-le", 2) + _ints(0, 0)
            commands += [
                (TAB_WINDOW, _ints(window, tab)),
                (TAB_INDEX, _ints(tab, index)),
                (NAVIGATION, _ints(len(entry)) + entry),
                (SELECTED_NAVIGATION, _ints(tab, 0)),
            ]
    commands.append((COMPLETE, b""))
    records = (struct.pack("<HB", len(data) + 1, kind) + data for kind, data in commands)
    for folder in profile.glob("Default/Sessions*"):
        shutil.rmtree(folder)
    file = profile / "Default/Sessions/Session_13400000000000000"
    file.parent.mkdir()
    file.write_bytes(b"SNSS" + _ints(3) + b"".join(records))


def _ints(*numbers):
    return struct.pack(f"<{len(numbers)}i", *numbers)


def _text(text, encoding, unit):
    data = text.encode(encoding)
    return _ints(len(data) // unit) + data + bytes(-len(data) % 4)
