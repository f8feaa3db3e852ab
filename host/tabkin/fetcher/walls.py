"""Tells a page from what a site shows in its place."""

import re
from urllib.parse import urlsplit

PASSWORD = re.compile(r"""<input\b[^<>]*\btype\s*=\s*["']?password""", re.IGNORECASE)
HEADING = re.compile(r"<(?:title|h1)\b[^<>]*>([^<]{0,300})", re.IGNORECASE)
WALL = re.compile(
    r"\b(?:(?:sign|log)[ -]?(?:in|on)|40[134]|50[023]|error|not found|no longer available"
    r"|access denied|forbidden|unauthori[sz]ed|unavailable|just a moment|attention required"
    r"|captcha|are you (?:a )?(?:robot|human)|before you continue|subscribe to (?:continue|read)"
    r"|(?:enable|requires) javascript|javascript is (?:disabled|required)|domain is for sale"
    r"|anmelden|anmeldung|nicht gefunden|connexion|connectez-vous|introuvable|iniciar sesión"
    r"|no encontrada|вход|войти|не найдена)\b|登录|页面不存在|ログイン|見つかりません",
    re.IGNORECASE,
)
# A wall says little. A longer text under such a heading is about the subject.
WALL_CHARS = 1_500
NOTICE_CHARS = 400


def is_wall(html: str, text: str) -> bool:
    if PASSWORD.search(html):
        return True
    headed = any(WALL.search(heading) for heading in HEADING.findall(html))
    short = len(text) < NOTICE_CHARS and WALL.search(text)
    return bool(short or (headed and len(text) < WALL_CHARS))


def is_sent_home(asked: str, reached: str) -> bool:
    """Sites send a visitor to their front page when a page is gone or private."""
    before, after = urlsplit(asked), urlsplit(reached)
    deep = before.path.strip("/") and not before.path.startswith("/index.")
    return bool(deep) and not after.path.strip("/") and not after.query
