"""Typing in a post of 1 MB, beside typing in one of 10 KB."""

import time

import samples
from figures import Figure, medians
from programs import Postern

TYPED = "a few more words " * 6


def measure(postern):
    """The wait at the end takes in the last saving of the draft."""
    with postern.terminal() as terminal:
        postern.start(terminal)
        terminal.time("e", until=samples.BODY_MARK)
        # The first key has the whole text kept, once.
        terminal.send("\t\tx")
        time.sleep(2)
        terminal.wait_until_idle()
        processor, written = terminal.processor_ms(), terminal.bytes_written()
        for key in TYPED:
            terminal.send(key)
            terminal.settle(quiet=0.1)
        time.sleep(2)
        terminal.wait_for("more words a few")
        return {
            "processor": (terminal.processor_ms() - processor) / len(TYPED),
            "written": (terminal.bytes_written() - written) / len(TYPED) / 1000,
        }


def figures(bench):
    def holding(kilobytes):
        phrase = samples.phrases()
        body = samples.BODY_MARK + "\n\n" + "".join(f"{phrase(70)}\n\n" for _ in range(3 * kilobytes))
        post = {"title": samples.FIRST_TITLE, "body": body[: 1000 * kilobytes], "format": "markdown", "status": "draft"}
        return Postern(bench.folder / f"editing-{kilobytes}", bench.binary).holding({"posts": [post]})

    long, short = medians(
        bench.runs, lambda postern: measure(postern.copy(bench.folder / "editing")), holding(1000), holding(10)
    )
    yield Figure("A key in a post of 1 MB: processor time", "ms", long["processor"], "10 KB:", short["processor"])
    yield Figure("A key in a post of 1 MB: written", "KB", long["written"], "10 KB:", short["written"])
