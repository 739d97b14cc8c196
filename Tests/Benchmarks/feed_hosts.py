"""Many loopback hosts that serve feeds, each answer after the same wait. Run it with their number; it prints a port."""

import asyncio
import functools
import sys
from email.utils import formatdate

import samples

ARTICLES, WAIT = 20, 0.1
phrase = samples.phrases()


@functools.cache
def feed(name):
    items = "".join(
        f"<item><guid>urn:{name}:{n}</guid><link>https://site.example{name}/{n}</link><title>{phrase(7)}</title>"
        f"<description>&lt;p&gt;{phrase(70)}&lt;/p&gt;&lt;p&gt;{phrase(70)}&lt;/p&gt;</description>"
        f"<pubDate>{formatdate(samples.NEWEST - 3600 * n)}</pubDate></item>"
        for n in range(ARTICLES)
    )
    return f'<rss version="2.0"><channel><title>{phrase(2)}</title>{items}</channel></rss>'.encode()


async def serve(reader, writer):
    try:
        while request := await reader.readuntil(b"\r\n\r\n"):
            await asyncio.sleep(WAIT)
            is_known = b'if-none-match: "1"' in request.lower()
            body = b"" if is_known else feed(request.split()[1].decode())
            status = "304 Not Modified" if is_known else "200 OK"
            head = f'HTTP/1.1 {status}\r\nETag: "1"\r\nContent-Type: text/xml\r\nContent-Length: {len(body)}\r\n\r\n'
            writer.write(head.encode() + body)
    except (asyncio.IncompleteReadError, ConnectionError):
        writer.close()


async def main(hosts):
    first = await asyncio.start_server(serve, "127.0.0.1", 0)
    port = first.sockets[0].getsockname()[1]
    others = await asyncio.start_server(serve, [f"127.0.0.{n}" for n in range(2, hosts + 1)], port)
    print(port, flush=True)
    await asyncio.gather(first.serve_forever(), others.serve_forever())


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1])))
