import json
import re

from tabkin import paths

EXTENSION = paths.bundled("extension")
MESSAGES = json.loads((EXTENSION / "_locales/en/messages.json").read_text("utf-8"))


def found(pattern, folder):
    files = [file for file in folder.rglob("*") if file.suffix in {".js", ".html", ".css", ".json"}]
    return {match for file in files for match in re.findall(pattern, file.read_text("utf-8"))}


def test_the_strings_are_exactly_those_that_the_extension_asks_for():
    plain = (
        r'(?:\b(?:t|getMessage)\(\s*"|data-(?:text|label|hint)="|__MSG_|"(?=menu[A-Z]))([a-zA-Z]+)'
    )
    counted = found(r'\bcount\(\s*"(\w+)"', EXTENSION)
    forms = {f"{key}_{form}" for key in counted for form in ("one", "other")}
    assert found(plain, EXTENSION) | forms == MESSAGES.keys()


def test_no_two_keys_differ_only_in_case_which_browsers_ignore():
    assert len({key.lower() for key in MESSAGES}) == len(MESSAGES)


def test_pages_name_no_remote_resource():
    assert found(r"https?://[^\s\"')]+", EXTENSION / "pages") == {"http://www.w3.org/2000/svg"}
