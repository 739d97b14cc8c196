"""Postern beside itself with a tenth as many items."""

import re
import statistics

import samples
from figures import Figure, medians
from terminal import DOWN, END, ENTER, HOME, LEFT


def measure_list(terminal):
    terminal.wait_until_idle()
    figures = {"Down key": statistics.median(terminal.key_delays())}
    count = re.search(r" of (\d+)", terminal.footer)[1]
    ends, openings = [], []
    for _ in range(15):
        terminal.time(HOME, until=f" 1 of {count}")
        ends.append(terminal.time(END, until=f" {count} of {count}"))
        openings.append(terminal.time(ENTER, until=samples.BODY_MARK))
        terminal.time("q", until=f" of {count}")
    figures |= {"End": statistics.median(ends), "open": statistics.median(openings)}
    terminal.send(LEFT)
    terminal.settle()
    # The places below the first few are feeds, or lists.
    terminal.send(DOWN * 6)
    terminal.wait_until_idle()
    figures["sidebar"] = statistics.median(terminal.key_delays(count=15))
    return figures | {"memory": terminal.peak_memory_mb()}


def measure_posts(postern):
    with postern.terminal() as terminal:
        return {"start": postern.start(terminal)} | measure_list(terminal)


def measure_todos(postern, keys_to_view):
    """Postern starts on Posts, so the keys that lead to the view are typed ahead and count towards the start."""
    with postern.terminal() as terminal:
        terminal.wait_for("No posts yet")
        terminal.send(keys_to_view)
        return {"start": 1000 * (terminal.wait_for(" 1 of ") - terminal.started)} | measure_list(terminal)


def figures(bench):
    for title, kind, count, measure in [
        ("articles", "articles", bench.posts, measure_posts),
        ("to-dos with subtasks", "todos", bench.posts // 10, lambda postern: measure_todos(postern, "2")),
        ("to-dos, Today", "todos", bench.posts // 10, lambda postern: measure_todos(postern, f"2v/Today{ENTER}")),
    ]:
        few, many = medians(bench.runs, measure, bench.postern_with(kind, count), bench.postern_with(kind, 10 * count))
        for key in few:
            unit = "MB" if key == "memory" else "ms"
            yield Figure(f"{10 * count:,} {title}: {key}", unit, many[key], f"{count:,}:", few[key])
    memory = bench.postern_with("articles", 10 * bench.posts).import_memory_mb
    yield Figure(f"{10 * bench.posts:,} articles: memory to import", "MB", memory)
