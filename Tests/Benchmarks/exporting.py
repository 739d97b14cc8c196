"""An iCalendar export of to-dos that have a time zone, beside one of to-dos in UTC."""

import samples
from figures import Figure, medians
from programs import Postern


def figures(bench):
    count = bench.posts // 10

    def holding(name, suffix):
        todos = (todo | {"due": f"{todo['due'][:10]}T09:30:00Z{suffix}"} for todo in samples.todos(count))
        return Postern(bench.folder / f"exporting-{name}-{count}", bench.binary).holding({"todos": todos})

    def measure(postern):
        return {"time": postern.run("export", "--format", "ics")}

    zoned, plain = medians(bench.runs, measure, holding("zoned", "[Europe/Oslo]"), holding("plain", ""))
    yield Figure(f"Export {count:,} to-dos with a time zone", "s", zoned["time"], "without:", plain["time"])
