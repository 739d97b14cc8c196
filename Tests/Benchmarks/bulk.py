"""Changes to a whole list at once, beside version 0.1.0 and newsboat."""

import samples
from figures import Figure, medians
from programs import Newsboat


def seconds(terminal, keys, is_done):
    terminal.wait_until_idle()
    pressed = terminal.send(keys)
    return terminal.wait_until(is_done, timeout=600) - pressed


def change_and_undo(postern, key, is_done):
    with postern.terminal() as terminal:
        terminal.wait_for("No posts yet")
        terminal.time("2", until=" 1 of ")
        terminal.time("X", until=" marked ")
        change = seconds(terminal, key, lambda: is_done(terminal))
        undo = seconds(terminal, "u", lambda: "Undid" in terminal.footer)
        return {"time": change + undo, "memory": terminal.peak_memory_mb()}


def figures(bench):
    subjects = [bench.postern_with("todos", bench.posts, binary) for binary in [None, bench.released]]
    for verb, key, is_done in [
        # The tab shows no number once nothing is open.
        ("Tick", " ", lambda terminal: "To-dos  " in terminal.line(0)),
        ("Delete", "d", lambda terminal: "Deleted" in terminal.footer),
    ]:
        ours, theirs = medians(
            bench.runs, lambda postern: change_and_undo(postern.copy(bench.folder / "bulk"), key, is_done), *subjects
        )
        name = f"{verb} {bench.posts:,} marked to-dos, and undo it"
        yield Figure(name, "s", ours["time"], "0.1.0", theirs["time"])
        yield Figure(f"{name}: memory", "MB", ours["memory"], "0.1.0", theirs["memory"])

    def mark_as_read(subject):
        original, key, sign = subject
        program = original.copy(bench.folder / "bulk")
        with program.terminal() as terminal:
            program.start(terminal)
            return {"time": seconds(terminal, key, lambda: sign in terminal.text)}

    newsboat = Newsboat(bench.folder / f"newsboat-{bench.posts}").holding(samples.posts(bench.posts))
    articles = bench.postern_with("articles", bench.posts)
    ours, theirs = medians(bench.runs, mark_as_read, (articles, "Z", "Marked"), (newsboat, "A", "(0 unread"))
    yield Figure(f"Mark {bench.posts:,} articles as read", "s", ours["time"], "newsboat", theirs["time"])
