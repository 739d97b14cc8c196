"""An import beside the sqlite3 shell, which loads the same rows and indexes them by date and by word."""

import csv

import samples
from figures import Figure, medians
from programs import Postern, empty_folder, run

SCRIPT = b"""
PRAGMA journal_mode = WAL;
BEGIN;
CREATE TABLE posts (userId INTEGER, id INTEGER PRIMARY KEY, title TEXT, body TEXT, date TEXT);
.import --csv ../import.csv posts
CREATE INDEX postsByDate ON posts (date);
CREATE VIRTUAL TABLE words USING fts5 (title, body, content = posts, content_rowid = id);
INSERT INTO words (words) VALUES ('rebuild');
COMMIT;
"""


def figures(bench):
    file = samples.write_json(bench.folder / "import.json", {"posts": samples.posts(bench.posts)})
    with open(bench.folder / "import.csv", "w", newline="") as table:
        csv.writer(table).writerows(post.values() for post in samples.posts(bench.posts))

    def measure(home):
        postern = Postern(empty_folder(home), bench.binary)
        postern.register()
        return {
            "ours": postern.run("import", file),
            "theirs": run("sqlite3", "-bail", "shell.db", cwd=home, input=SCRIPT),
        }

    [seconds] = medians(bench.runs, measure, bench.folder / "import")
    yield Figure(f"Import {bench.posts:,} posts", "s", seconds["ours"], "sqlite3", seconds["theirs"])
