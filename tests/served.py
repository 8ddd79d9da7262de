"""Servers on the loopback for the tests of the page and the API, and a client for them."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from threading import Thread

import uvicorn

from comity.runtime.progress import track_steps
from comity.runtime.workers import WorkerPool
from comity.web.api import ApiRequest
from comity.web.handler import load_handler
from comity.web.routes import ServerSettings, create_app
from comity.web.server import listen

PATIENCE = 120  # Seconds. Only a failing test waits this long.
_PAGE_SECONDS = {"scan.pdf": [0, PATIENCE], "long scan.pdf": [0.05] * 20 * PATIENCE}


@dataclass(frozen=True)
class Received:
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


@dataclass(frozen=True)
class Client:
    port: int

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    def send(self, path, body=None, **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            connection.request("GET" if body is None else "POST", path, body, headers)
            response = connection.getresponse()
            return Received(response.status, response.headers, response.read())

    def post(self, path, **fields):
        return self.send(path, json.dumps(fields), Content_Type="application/json")

    def form(self, path, **fields):
        """A field that is a name and bytes is a file, and one that is a list is repeated."""
        body = b""
        listed = {name: one if isinstance(one, list) else [one] for name, one in fields.items()}
        for name, value in [(key, one) for key in listed for one in listed[key]]:
            is_file = isinstance(value, tuple)
            file = f'; filename="{value[0]}"' if is_file else ""
            body += (
                f'--edge\r\nContent-Disposition: form-data; name="{name}"{file}\r\n\r\n'.encode()
            )
            body += (value[1] if is_file else str(value).encode()) + b"\r\n"
        kind = "multipart/form-data; boundary=edge"
        return self.send(path, body + b"--edge--\r\n", Content_Type=kind)


@contextmanager
def command(*options, folder):
    """The real `comity serve`, whose home, temporary and working folder is `folder`."""
    arguments = [sys.executable, "-m", "comity", "serve", "--port", "0", *options]
    environment = os.environ | dict.fromkeys(("HOME", "TMPDIR"), str(folder))
    with subprocess.Popen(
        arguments, stderr=subprocess.PIPE, text=True, cwd=folder, env=environment
    ) as process:
        try:
            line = process.stderr.readline()
            address = re.search(r"http://127\.0\.0\.1:(\d+)/", line)
            assert address, line + process.stderr.read()
            yield Client(int(address[1]))
            process.send_signal(signal.SIGINT)
            # Nothing is logged, and Ctrl+C is a clean end.
            log = process.stderr.read()
            assert (log, process.wait(PATIENCE)) == ("", 0), log
        finally:
            process.kill()


@contextmanager
def in_this_process(timeout=PATIENCE, jobs=2):
    """A server that monkeypatching reaches."""
    settings = ServerSettings(hosts=(), max_bytes=50_000_000, timeout=timeout, jobs=jobs)
    workers = WorkerPool(partial(load_handler, None, None))
    with listen("127.0.0.1", 0) as listener, closing(workers):
        server = uvicorn.Server(uvicorn.Config(create_app(workers, settings), log_config=None))
        thread = Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield Client(listener.getsockname()[1])
        finally:
            workers.close()
            server.should_exit = True
            thread.join(PATIENCE)


@dataclass(frozen=True)
class FaultySource:
    """Does in the worker what the PDF library may do on a damaged file."""

    id: str
    source: object

    def load(self):
        if self.id == "crash.pdf":
            os.kill(os.getpid(), signal.SIGKILL)
        if self.id.endswith("hang.pdf"):
            Path(self.id).touch()
            time.sleep(PATIENCE)
        for seconds in track_steps(_PAGE_SECONDS.get(self.id, []), "Scanning"):
            time.sleep(seconds)
        return self.source.load()


def faulty_request(source, *others):
    return ApiRequest(FaultySource(source.id, source), *others)
