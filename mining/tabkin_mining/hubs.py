"""Hubs: pages that people pass through whatever their task, such as mail, search home, sign-in."""

import re
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from tabkin_mining.describe import query_of
from tabkin_mining.keys import plain_title
from tabkin_mining.records import Page
from tabkin_mining.working_set import WorkingSet

ENGINES = "google|bing|duckduckgo|yahoo|yandex|baidu|ecosia|startpage|kagi|qwant|search"
ADDRESS = re.compile(
    rf"https?://(?:(?:www\.)?(?:{ENGINES})\.[\w.]+/?(?:webhp)?(?:\?|$)"
    r"|(?:login|signin|accounts|auth|sso)\.|(?:web)?mail\.[^/]+/?$"
    r"|[^?#]*[/#](?:log-?in|sign-?in|inbox)/?(?:[?#]|$))",
    re.IGNORECASE,
)
TITLE = re.compile(
    r"(?:^|\s[-–—|·]\s)(?:(?:sign|log)[ -]?in(?: page| to .*)?|inbox|new tab|anmelden|posteingang"
    r"|connexion|boîte de réception|iniciar sesión|inloggen|вход|входящие|ログイン|受信トレイ"
    r"|登录|收件箱)(?:$|\s[-–—|·]\s)",
    re.IGNORECASE,
)


def hubs(ws: WorkingSet) -> NDArray[np.bool_]:
    return np.array([is_hub(page) for page in ws.pages], bool)


def is_hub(page: Page) -> bool:
    return _looks_like_hub(page.url[:300], page.title[:300])


@lru_cache(maxsize=4096)
def _looks_like_hub(url: str, title: str) -> bool:
    return not query_of(url) and bool(ADDRESS.match(url) or TITLE.search(plain_title(title)))
