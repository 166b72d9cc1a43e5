"""Serves a table from within a test, with ears of the test's own making."""

import asyncio
import queue
import threading
from contextlib import contextmanager, suppress

from referee.ui.web.parts import open_table
from referee.ui.web.server import bind, serve


@contextmanager
def serving(open_ears, **options):
    """Gives the address."""
    started = queue.Queue()

    async def main():
        loop, task = asyncio.get_running_loop(), asyncio.current_task()
        with bind(0) as listener, suppress(asyncio.CancelledError):
            await serve(open_table(open_ears, **options), listener, lambda url: started.put((url, loop, task)))

    thread = threading.Thread(target=lambda: asyncio.run(main()))
    thread.start()
    url, loop, task = started.get(timeout=30)
    try:
        yield url
    finally:
        loop.call_soon_threadsafe(task.cancel)
        thread.join()
