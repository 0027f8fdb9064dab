"""A static file server on loopback, for tests and benchmarks."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Handler(SimpleHTTPRequestHandler):
    """Serves the folder under `server.prefix` and nothing outside it."""

    def translate_path(self, path):
        prefix = self.server.prefix
        inside = path[len(prefix) - 1 :] if path.startswith(prefix) else "/outside-the-site"
        return super().translate_path(inside)

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        """Browsers drop connections when a page closes."""


@contextmanager
def serve(folder, prefix="/club/", handler=Handler):
    """Yields the address of the site's root."""
    with Server(("127.0.0.1", 0), partial(handler, directory=str(folder))) as server:
        server.prefix = prefix
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{prefix}"
        finally:
            server.shutdown()
