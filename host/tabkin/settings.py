"""What the user can set. Each profile's store holds its own."""

import re
from typing import Annotated, Any
from urllib.parse import urlsplit

import msgspec

from tabkin.errors import TabkinError

MAX_SITES = 10_000
Sites = msgspec.Meta(max_length=MAX_SITES)


class Settings(msgspec.Struct, rename="camel", frozen=True, forbid_unknown_fields=True):
    automatic: bool = True
    granularity: Annotated[float, msgspec.Meta(ge=-1, le=1)] = 0.0
    collapse_others: bool = False
    excluded_sites: Annotated[list[str], Sites] = []
    site_rules: Annotated[dict[str, str], Sites] = {}
    retention_days: Annotated[int, msgspec.Meta(ge=1, le=36_500)] | None = None
    fetch: bool = False

    def changed(self, changes: dict[str, Any]) -> "Settings":
        try:
            wanted = msgspec.convert(msgspec.to_builtins(self) | changes, Settings)
        except msgspec.ValidationError as error:
            raise TabkinError(f"Invalid setting: {error}.") from error
        return msgspec.structs.replace(
            wanted,
            excluded_sites=sorted({site_name(site) for site in wanted.excluded_sites}),
            site_rules={site_name(site): task for site, task in wanted.site_rules.items()},
        )


def site_name(typed: str) -> str:
    """The host name that a person means by `Example.org`, `*.example.org` or a whole address."""
    text = typed.strip()
    try:
        host = urlsplit(text if "://" in text else f"//{text}").hostname or ""
        name = host.removeprefix("*.").removeprefix("www.").strip(".").encode("idna").decode()
    except ValueError:
        name = ""
    if not re.fullmatch(r"[\w.:-]+", name):
        raise TabkinError(f"{typed[:80]!r} is not a site's name. Write it as example.org.")
    return name
