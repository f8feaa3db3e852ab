"""The visits in Chromium's `History`."""

import sqlite3

PAGES, VISITS, DETAILS = "urls", "visits", "context_annotations"
MICROSECONDS_BEFORE_1970 = 11_644_473_600_000_000
END_OF_REDIRECTS = 0x20000000
FRAMES_AND_KEYWORDS = (3, 4, 10)


def rows(db: sqlite3.Connection, columns: set[str]) -> sqlite3.Cursor:
    def optional(column: str) -> str:
        return column if column in columns else "NULL"

    details = f"LEFT JOIN {DETAILS} ON visit_id = visits.id"
    return db.execute(f"""
        SELECT visits.id, coalesce(nullif(from_visit, 0), {optional("visits.opener_visit")}),
            transition & {END_OF_REDIRECTS} != 0 AND transition & 255 NOT IN {FRAMES_AND_KEYWORDS},
            urls.url, title, NULL, (visit_time - {MICROSECONDS_BEFORE_1970}) / 1e6,
            {optional(f"{DETAILS}.total_foreground_duration")} / 1e6,
            {optional(f"{DETAILS}.tab_id")}, {optional(f"{DETAILS}.window_id")}
        FROM visits JOIN urls ON urls.id = visits.url
        {details if f"{DETAILS}.visit_id" in columns else ""}
        ORDER BY visits.id
    """)
