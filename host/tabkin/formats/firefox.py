"""The visits in Firefox's `places.sqlite`."""

import sqlite3

PAGES, VISITS, DETAILS = "moz_places", "moz_historyvisits", "moz_places_metadata"
EMBEDS_DOWNLOADS_AND_FRAMES = (4, 7, 8)
REDIRECTED = (5, 6)
# The time in front is kept by page. It goes to that page's last visit before it began, and the
# two records of one moment can be a little apart.
SLACK_MICROSECONDS = 1_000_000


def rows(db: sqlite3.Connection, columns: set[str]) -> sqlite3.Cursor:
    db.execute("CREATE TEMP TABLE viewed (visit INTEGER PRIMARY KEY, seconds REAL)")
    if f"{DETAILS}.total_view_time" in columns:
        db.execute(f"""
            INSERT INTO viewed
            SELECT (
                SELECT id FROM {VISITS} WHERE place_id = details.place_id
                    AND visit_date <= details.created_at * 1000 + {SLACK_MICROSECONDS}
                ORDER BY visit_date DESC LIMIT 1
            ) AS visit, total(total_view_time) / 1e3
            FROM {DETAILS} AS details GROUP BY visit HAVING visit IS NOT NULL
        """)
    return db.execute(f"""
        SELECT visits.id, from_visit,
            visit_type NOT IN {EMBEDS_DOWNLOADS_AND_FRAMES} AND visits.id NOT IN (
                SELECT from_visit FROM {VISITS}
                WHERE visit_type IN {REDIRECTED} AND from_visit IS NOT NULL
            ),
            url, title, {"description" if f"{PAGES}.description" in columns else "NULL"},
            visit_date / 1e6, viewed.seconds, NULL, NULL
        FROM {VISITS} AS visits JOIN {PAGES} AS places ON places.id = place_id
        LEFT JOIN viewed ON viewed.visit = visits.id
        ORDER BY visits.id
    """)
