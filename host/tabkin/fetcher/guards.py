"""Where the fetcher may go."""

import ipaddress
import re
from itertools import pairwise
from urllib.parse import unquote, urlsplit

from tabkin import addresses

GLOBAL_UNICAST = ipaddress.ip_network("2000::/3")
TRANSLATED = ipaddress.ip_network("64:ff9b::/96")
# Not every release of Python knows these: protocol assignments, tunnels that can wrap a private
# address, documentation, and the address at which Azure serves its machines.
SPECIAL = [
    ipaddress.ip_network(network)
    for network in (
        *("192.0.0.0/24", "192.88.99.0/24", "168.63.129.16/32"),
        *("2001::/23", "2002::/16", "3fff::/20"),
    )
]
ACTION = re.compile(
    r"unsub\w*|subscribe|opt(in|out)|confirm\w*|verif\w+|validate|(de|re)?activat\w+|reset\w*"
    r"|recover|(log|sign)(in|on|out|off|up)|o?auth\d?|authori[sz]e|authenticate|sso|saml|callback"
    r"|magic(link)?|otp|onetime|\w*token|nonce|sig|signature|secret|password|invit\w+|rsvp|accept"
    r"|decline|approve|reject|cancel|delete|remove|revoke|redeem|claim|vote|checkout|pay|cart"
    r"|click|track|redirect|webhooks?|trigger|action|cmd"
)
# A longer run of words is an article's name, as in /how-to-delete-a-branch.
MAX_ACTION_WORDS = 3
SECRET = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[A-Za-z0-9]{20,}", re.IGNORECASE)
URL_SAFE_BASE64 = re.compile(r"[\w-]{20,}", re.ASCII)
SEARCH_FIELDS = {"q", "query", "search", "search_query"}


def is_public(address: str) -> bool:
    """Whether an IP address is on the open internet."""
    ip = ipaddress.ip_address(address)
    if ip in TRANSLATED:
        return is_public(str(ipaddress.IPv4Address(int(ip) & 0xFFFFFFFF)))
    if ip.version == 6 and ip not in GLOBAL_UNICAST:
        return False
    return ip.is_global and not ip.is_multicast and not any(ip in block for block in SPECIAL)


def is_harmless(url: str) -> bool:
    """Whether asking for the address again is unlikely to spend it or to do something."""
    if not addresses.is_web(url) or len(url) > addresses.MAX_URL:
        return False
    parts = urlsplit(url)
    if "@" in parts.netloc or addresses.clean(url).rstrip("?#") != url.rstrip("?#"):
        return False
    fields = [field.partition("=") for field in re.split("[&;]", parts.query)]
    pieces = [
        *(parts.hostname or "").split(".")[:-2],
        *parts.path.split("/"),
        *(name for name, _, _ in fields),
        *(value for name, _, value in fields if name not in SEARCH_FIELDS),
    ]
    return not any(_is_action(piece) or _is_secret(piece) for piece in map(unquote, pieces))


def _is_action(piece: str) -> bool:
    stem = re.sub(r"\.\w{2,4}$", "", piece)
    words = [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+", stem)]
    pairs = map("".join, pairwise(words))
    return len(words) <= MAX_ACTION_WORDS and any(map(ACTION.fullmatch, [*words, *pairs]))


def _is_secret(piece: str) -> bool:
    """A long run that no person would have typed."""
    if any(not run.isalpha() for run in SECRET.findall(piece)):
        return True
    runs = URL_SAFE_BASE64.findall(piece)
    return any(len(re.findall(r"[a-z0-9][A-Z]", run)) >= len(run) / 6 for run in runs)
