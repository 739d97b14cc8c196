"""Servers on loopback, each alive for one `with` block."""

import contextlib
import json
import socket
import subprocess
import sys
import time
from pathlib import Path

import samples
from programs import empty_folder, run

SCRIPTS = Path(__file__).parent.parent / "Servers" / "scripts"
USER, PASSWORD = "alice", "alice-test-pw"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextlib.contextmanager
def rest(folder, posts):
    """A REST server that can only be read: a folder of files. Yields its address."""
    empty_folder(folder)
    for name, items in {"posts": list(posts), "comments": [], "todos": [], "users": []}.items():
        (folder / name).write_text(json.dumps(items))
    port = free_port()
    command = [sys.executable, "-m", "http.server", "--bind", "127.0.0.1", "--directory", folder, str(port)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None and not is_listening(port):
                time.sleep(0.05)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextlib.contextmanager
def radicale(folder, count):
    """Radicale with one list of so many to-dos, written straight to its storage. Yields its address."""
    port = free_port()
    run(SCRIPTS / "caldav-up", empty_folder(folder), str(port), "radicale")
    try:
        for todo in samples.todos(count):
            lines = [
                "BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Postern//Benchmarks//EN", "BEGIN:VTODO",
                f"UID:todo-{todo['id']}", "DTSTAMP:20260101T000000Z", f"SUMMARY:{todo['title']}",
                f"DESCRIPTION:{todo['notes']}", f"DUE;VALUE=DATE:{todo['due'][:10].replace('-', '')}",
                f"PRIORITY:{todo['priority']}", "END:VTODO", "END:VCALENDAR", "",
            ]  # fmt: skip
            (folder / f"radicale/collection-root/alice/tasks/todo-{todo['id']}.ics").write_text("\r\n".join(lines))
        server = f"http://127.0.0.1:{port}"
        # Radicale fills its cache at the first request, which neither client should pay for.
        run("curl", "-f", "--noproxy", "*", "-u", f"{USER}:{PASSWORD}", f"{server}/alice/tasks/")
        yield server
    finally:
        run(SCRIPTS / "caldav-down", folder)
