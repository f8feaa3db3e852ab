"""The store's format: one migration for each version."""

from sqlite_utils import Database, Migrations

VERSION = 1
migrations = Migrations("tabkin")

FIRST = """
CREATE TABLE tasks (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    color TEXT NOT NULL,
    named INTEGER NOT NULL DEFAULT 0,    -- 1 by the user or an import, 2 after the user's own group
    kept INTEGER NOT NULL DEFAULT 0,
    grouped INTEGER NOT NULL DEFAULT 1,  -- 0 once the user has dissolved its group
    put_away INTEGER NOT NULL DEFAULT 0,
    last_seen REAL NOT NULL DEFAULT 0,
    profile BLOB                         -- a cache, made by the mining from the task's pages
);

CREATE INDEX tasks_by_last_seen ON tasks (last_seen);

CREATE TABLE pages (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    url TEXT NOT NULL,
    title TEXT NOT NULL,
    site TEXT NOT NULL,
    task TEXT REFERENCES tasks (id) ON DELETE SET NULL,
    decided INTEGER NOT NULL DEFAULT 0,  -- 0 by Tabkin, 1 by the user, 2 held in its task
    added REAL,
    last_seen REAL NOT NULL DEFAULT 0,
    seconds REAL NOT NULL DEFAULT 0,     -- the sum of its visits' dwell
    read INTEGER NOT NULL DEFAULT 0,     -- its text went into the terms and the vector
    terms TEXT,                          -- space-separated; NULL until it has been described
    weights BLOB,                        -- a float16 for each term
    vector BLOB                          -- int8
);

CREATE INDEX pages_by_task ON pages (task, seconds);

CREATE INDEX pages_with_task ON pages (id, task);  -- spares reports the wide rows

CREATE TABLE visits (
    time REAL NOT NULL,
    page INTEGER NOT NULL REFERENCES pages (id) ON DELETE CASCADE,
    dwell REAL,
    opener INTEGER REFERENCES pages (id) ON DELETE SET NULL,
    tab INTEGER,
    window INTEGER,
    PRIMARY KEY (time, page)
) WITHOUT ROWID;

CREATE INDEX visits_by_page ON visits (page);

CREATE INDEX visits_by_opener ON visits (opener) WHERE opener IS NOT NULL;

CREATE TABLE saved_tabs (
    task TEXT NOT NULL REFERENCES tasks (id) ON DELETE CASCADE,
    position INTEGER NOT NULL,
    page INTEGER NOT NULL REFERENCES pages (id) ON DELETE CASCADE,
    url TEXT NOT NULL,                   -- with the fragment and parameters that a key drops
    container TEXT,
    PRIMARY KEY (task, position)
) WITHOUT ROWID;

CREATE INDEX saved_tabs_by_page ON saved_tabs (page);

CREATE TABLE state (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

CREATE VIRTUAL TABLE page_search USING fts5 (
    title, url, terms, content=pages, content_rowid=id, detail=column, columnsize=0,
    tokenize="unicode61 remove_diacritics 2"
);

CREATE TRIGGER page_added AFTER INSERT ON pages BEGIN
    INSERT INTO page_search (rowid, title, url, terms)
    VALUES (new.id, new.title, new.url, new.terms);
END;

CREATE TRIGGER page_removed AFTER DELETE ON pages BEGIN
    INSERT INTO page_search (page_search, rowid, title, url, terms)
    VALUES ('delete', old.id, old.title, old.url, old.terms);
END;

CREATE TRIGGER page_changed AFTER UPDATE OF title, url, terms ON pages
WHEN old.title != new.title OR old.url != new.url OR old.terms IS NOT new.terms BEGIN
    INSERT INTO page_search (page_search, rowid, title, url, terms)
    VALUES ('delete', old.id, old.title, old.url, old.terms);
    INSERT INTO page_search (rowid, title, url, terms)
    VALUES (new.id, new.title, new.url, new.terms);
END;
"""


@migrations(name="1")
def first(db: Database) -> None:
    # One by one, as executescript would commit the migration's transaction.
    for statement in FIRST.split("\n\n"):
        db.execute(statement)
    db.execute("PRAGMA user_version = 1")
