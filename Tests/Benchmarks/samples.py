"""Posts and to-dos in any number, the same in every run."""

import datetime
import json
import random
import time

FIRST_TITLE, LAST_TITLE = "Newest entry", "Oldest entry"
# The first word of every body, and a word that only the oldest post has.
BODY_MARK, NEEDLE = "Openingwords", "zanzibarite"
NEWEST = 1_790_000_000


def phrases():
    """A function that gives so many words, which are as unevenly common as those of a language."""
    dice = random.Random(1)
    words = ["".join(dice.choices("etaoinshrdlucmfwypvbg", k=dice.randint(3, 9))) for _ in range(20_000)]
    pool = dice.choices(words, [1 / rank for rank in range(1, len(words) + 1)], k=400_000)

    def phrase(length):
        start = dice.randrange(len(pool) - length)
        return " ".join(pool[start:start + length])

    return phrase


def posts(count, newest=NEWEST):
    """Posts of about 1 KB, a minute apart and newest first, in JSONPlaceholder's shape plus a date."""
    phrase = phrases()
    for n in range(count):
        yield {
            "userId": 1 + n % 10,
            "id": 1 + n,
            "title": {0: FIRST_TITLE, count - 1: LAST_TITLE}.get(n, phrase(7)),
            "body": f"{BODY_MARK} {phrase(70)}\n\n{phrase(70)}" + (f" {NEEDLE}" if n == count - 1 else ""),
            "date": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(newest - 60 * n)),
        }


def feeds(count):
    """Paused feeds, twenty to a folder."""
    for n in range(count):
        yield {
            "uuid": f"feed-{n}",
            "url": f"http://127.0.0.1:9/{n}",
            "title": f"Feed {n}",
            "folder": f"Folder {n // 20}",
            "followed": True,
            "paused": True,
        }


def articles(count):
    """The same posts as HTML, 500 to a feed."""
    for n, post in enumerate(posts(count)):
        body = "".join(f"<p>{paragraph}</p>" for paragraph in post["body"].split("\n\n"))
        feed = f"feed-{n % (count // 500)}"
        yield {
            "uuid": f"article-{n}",
            "account": "feeds",
            "feed": feed,
            "title": post["title"],
            "date": post["date"],
            "body": body,
            "format": "html",
            "unread": True,
        }


def todos(count):
    """Families of a to-do and three subtasks, 500 to a list, due within 100 days of today, so half are in Today."""
    phrase, today = phrases(), datetime.date.today()
    for n in range(count):
        day = today + datetime.timedelta(days=n // 4 % 200 - 100)
        yield {
            "id": 1 + n,
            "title": phrase(5),
            "notes": f"{BODY_MARK} {phrase(12)}",
            "completed": n % 7 == 6,
            "due": f"{day}T{n % 24:02}:30:00Z" if n % 3 == 0 else str(day),
            "priority": 1 + n % 9,
            "list": f"List {n // 4 % max(count // 500, 1)}",
            "parent": 1 + n - n % 4 if n % 4 else None,
        }


FILES = {
    "posts": lambda count: {"posts": posts(count)},
    "articles": lambda count: {"feeds": feeds(count // 500), "posts": articles(count)},
    "todos": lambda count: {"todos": todos(count)},
}


def write_json(path, sections):
    with open(path, "w") as file:
        for index, (kind, items) in enumerate(sections.items()):
            file.write(f'{"," if index else "{"}"{kind}": [')
            for n, item in enumerate(items):
                file.write((",\n" if n else "") + json.dumps(item))
            file.write("]")
        file.write("}")
    return path
