"""Parsing a file in a child process, so that no file can crash, stall or exhaust the process that asks.

Each call gets a child of its own from `fork_server.py`, which the first call starts. Any thread may ask.
"""

import atexit
import json
import os
import signal
import socket
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from simplify_engine.errors import BadInput, Unavailable
from simplify_engine.formats import fork_server, limits, programs, reading
from simplify_engine.formats.blocks import Block, Document, File, Kind
from simplify_engine.i18n import gettext as _

_ATTEMPTS = 3


def read_contained(file: File) -> Document:
    """`reading.read` under the limits on memory and time."""
    reading.screen(file)
    suffix = reading.suffix_of(file.name)  # The rest of a file's name can hold a citizen's.
    answer = call_contained(_read_as_json, file.data, suffix, preload=reading.modules_for(suffix))
    blocks, unread_pages = json.loads(answer)
    return Document([Block(**block | {"kind": Kind(block["kind"])}) for block in blocks], tuple(unread_pages))


def _read_as_json(data: bytes, suffix: str) -> bytes:
    document = reading.read(File(f"letter{suffix}", data))
    return json.dumps([[vars(block) for block in document.blocks], document.unread_pages]).encode()


def call_contained(
    function: Callable[..., bytes], data: bytes, *arguments: str | int, preload: Sequence[str] = ()
) -> bytes:
    """The result of a module-level function, called with the data and the arguments in a child process.

    `preload` names modules that the function imports. The server then does that once, rather than each child.
    """
    call = {
        "module": function.__module__,
        "function": function.__name__,
        "arguments": arguments,
        "environment": _environment(),
        "limits": {
            "seconds": limits.MAX_READING_SECONDS,
            "processor_seconds": limits.MAX_PROCESSOR_SECONDS,
            "memory_bytes": limits.MAX_MEMORY_BYTES,
        },
    }
    request = json.dumps(call).encode() + b"\n" + data
    for _attempt in range(_ATTEMPTS):
        if ended := _ask(request, [function.__module__, *preload]):
            return _result(*ended)
    raise Unavailable(_("The program that reads files keeps stopping. The file is not the cause. Try again later."))


def _ask(request: bytes, modules: list[str]) -> tuple[bytes, int] | None:
    """A child's output and exit code. None if the server was killed, which says nothing about the file."""
    (channel, childs_channel), (line, servers_line) = socket.socketpair(), socket.socketpair()
    with channel, line:
        with childs_channel, servers_line:
            orders = _server.order(modules, childs_channel, servers_line)
        try:
            output = _exchange(channel, request)
            exit_code = _exchange(line, b"")
        except TimeoutError:
            raise programs.too_slow() from None
    if not exit_code:
        _server.stop(orders)
        return None
    return output, int(exit_code)


def _exchange(connection: socket.socket, request: bytes) -> bytes:
    """Says all that there is to say, and then listens until the other side is gone."""
    connection.settimeout(limits.MAX_READING_SECONDS)
    parts = []
    with suppress(ConnectionError):
        connection.sendall(request)
        connection.shutdown(socket.SHUT_WR)
        while part := connection.recv(limits.MEGABYTE // 16):
            parts.append(part)
    return b"".join(parts)


def _result(output: bytes, exit_code: int) -> bytes:
    if -exit_code in (signal.SIGXCPU, signal.SIGALRM):
        raise programs.too_slow()
    if exit_code:
        raise BadInput(_("The file cannot be read. It is damaged, or it needs too much memory."))
    outcome, result = output[:1], output[1:]
    if outcome == fork_server.DONE:
        return result
    raise (BadInput if outcome == fork_server.BAD_INPUT else Unavailable)(result.decode())


def _environment() -> dict[str, str]:
    paths = [str(Path(__file__).parents[2]), *filter(None, [os.environ.get("PYTHONPATH")])]
    return programs.without_secrets(os.environ) | {"PYTHONPATH": os.pathsep.join(paths), "OPENBLAS_NUM_THREADS": "1"}


class _Server:
    """This process's fork server, started when it is needed."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._running: tuple[subprocess.Popen[bytes], socket.socket] | None = None

    def order(self, modules: list[str], *sockets: socket.socket) -> socket.socket:
        """Asks for a child. Returns the socket for orders, by which `stop` knows this server from a later one."""
        order = " ".join(modules).encode().ljust(fork_server.ORDER_BYTES)
        with self._lock:
            self._running = self._running or self._start()
            orders = self._running[1]
            with suppress(ConnectionError):  # The caller learns it from the line, which stays silent.
                socket.send_fds(orders, [order], [each.fileno() for each in sockets])
            return orders

    def stop(self, only: socket.socket | None = None) -> None:
        with self._lock:
            if self._running and only in (None, self._running[1]):
                (process, orders), self._running = self._running, None
                orders.close()
                process.wait()

    def disown(self) -> None:
        """In a fork of the owner, such as a Celery worker. It starts its own, and must not keep this one alive."""
        if self._running:
            process, orders = self._running
            process.returncode = 0  # It is not ours to wait for.
            orders.close()
        self._lock, self._running = threading.Lock(), None

    @staticmethod
    def _start() -> tuple[subprocess.Popen[bytes], socket.socket]:
        orders, servers_end = socket.socketpair()
        with servers_end:
            process = subprocess.Popen(
                [sys.executable, "-P", "-c", f"from {fork_server.__name__} import serve; serve()"],
                stdin=servers_end.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,  # A library's warning could quote the letter.
                env=_environment(),
                start_new_session=True,  # It outlives a signal to the owner's group, to clean up.
            )
        return process, orders


_server = _Server()
atexit.register(_server.stop)
os.register_at_fork(after_in_child=_server.disown)
