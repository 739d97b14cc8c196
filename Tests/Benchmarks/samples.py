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


def todos(count):
    """Families of a to-do and three subtasks, due within 100 days of today, so that half are in Today."""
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
            "list": f"List {n // 4 % 5}",
            "parent": 1 + n - n % 4 if n % 4 else None,
        }


def write_json(path, kind, items):
    with open(path, "w") as file:
        file.write(f'{{"{kind}": [')
        for n, item in enumerate(items):
            file.write((",\n" if n else "") + json.dumps(item))
        file.write("]}")
    return path
