"""What makes two visits the same page."""

import re
from urllib.parse import urlsplit

TRACKING = re.compile(
    r"utm_\w*|mc_[ce]id|pk_\w+|mtm_\w+|hsa_\w+|_hs(enc|mi)|__hs\w+|_ga|_gl|gad_\w+|pd_rd_\w+"
    r"|pf_rd_\w+|(fb|g|d|ms|y|tw|tt)clid|[gw]braid|gclsrc|srsltid|igshid|igsh|mkt_tok|vero_\w+"
    r"|oly_\w+|ref_src|ref_url|spm|s_kwcid|li_fat_id|_openstat",
    re.IGNORECASE,
)
# Three digits at most, so that a year in brackets stays: "Dune (2021)" is not "Dune (1984)".
COUNT = r"(?:\d{1,3}(?:[,.]\d{3})*)\+?"
COUNTER = re.compile(rf"^(?:[(\[]{COUNT}[)\]]|[•●*])\s+|\s?\({COUNT}\)(?=\s[-–—|·]\s|$)")
DEFAULT_PORTS = {"http": ":80", "https": ":443"}


def page_key(url: str, title: str) -> str:
    return _canonical(url.strip()) if url.strip() else plain_title(title)


def plain_title(title: str) -> str:
    """The title without its unread count."""
    spaced = " ".join(title.split())
    return COUNTER.sub("", spaced) or spaced


def site_of(url: str) -> str:
    try:
        return (urlsplit(url.strip()).hostname or "").removeprefix("www.")
    except ValueError:
        return ""


def _canonical(url: str) -> str:
    try:
        parts = urlsplit(url)
    except ValueError:
        return url
    if parts.scheme not in DEFAULT_PORTS:
        return url
    host = parts.netloc.rpartition("@")[2].lower().removesuffix(DEFAULT_PORTS[parts.scheme])
    query = "&".join(
        field
        for field in parts.query.split("&")
        if field and not TRACKING.fullmatch(field.partition("=")[0])
    )
    # An anchor is a place in a page, but web apps keep their routes in the fragment.
    route = parts.fragment if re.search(r"^!|/", parts.fragment.partition(":~:")[0]) else ""
    return f"{parts.scheme}://{host}{parts.path or '/'}{query and '?'}{query}{route and '#'}{route}"
