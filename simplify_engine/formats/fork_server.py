"""The process that forks a child for each call in `contained.py`, so that no call pays for starting Python.

It is a fresh interpreter, since forking a worker that holds models and threads is not safe. It imports modules and
never sees a letter, so a child inherits nothing of an earlier one. It ends, with its children, when its owner does.

An order is the names of the modules to import, with two sockets. Over the channel the caller talks to the child. When
the caller hangs up the line, or dies, the server stops what is left of the child and answers with its exit code.
"""

import gc
import json
import os
import resource
import selectors
import signal
import socket
import sys
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from simplify_engine.errors import BadInput, Unavailable
from simplify_engine.formats import programs

ORDER_BYTES = 512
DONE, BAD_INPUT, UNAVAILABLE = b"0", b"1", b"2"


def serve() -> NoReturn:
    """Takes orders from the socket that is standard input."""
    orders = socket.socket(fileno=0)
    orders.setblocking(True)
    children: dict[int, int] = {}  # A child's process id by its line.
    waiting = selectors.PollSelector()
    waiting.register(orders, selectors.EVENT_READ)
    try:
        while True:
            for ready, _events in waiting.select():
                if ready.fd in children:
                    waiting.unregister(ready.fd)
                    _end(children.pop(ready.fd), ready.fd)
                    continue
                modules, sockets, _flags, _address = socket.recv_fds(orders, ORDER_BYTES, 2)
                if not modules:
                    raise SystemExit
                channel, line = sockets
                _preload(modules.decode().split())
                children[line] = _fork(channel, others=[line, *children])
                waiting.register(line, selectors.EVENT_READ)
    finally:
        for line, child in children.items():
            _end(child, line, answer=False)
        os._exit(0)


def _preload(modules: list[str]) -> None:
    for module in modules:
        with suppress(ImportError):  # The child will meet it too, and fail alone.
            import_module(module)
    gc.freeze()  # Or a child's collector would touch, and so copy, every page of this process.


def _fork(channel: int, others: list[int]) -> int:
    if child := os.fork():
        os.setpgid(child, child)
        os.close(channel)
        return child
    try:
        os.setpgid(0, 0)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        for descriptor in others:
            os.close(descriptor)
        _answer(channel)
        os._exit(0)
    finally:
        os._exit(1)


def _end(child: int, line: int, answer: bool = True) -> None:
    with suppress(ProcessLookupError, PermissionError):  # macOS refuses a group of which all have ended.
        os.killpg(child, signal.SIGKILL)
    exit_code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if exit_code:
        programs.remove_folders_of(child)
    if answer:
        with suppress(ConnectionError):
            os.write(line, b"%d" % exit_code)
    os.close(line)


def _answer(channel: int) -> None:
    """The child's work. The channel stays open until the process ends, which is how the caller can tell."""
    os.set_blocking(channel, True)  # It is not, if the caller has set a default timeout for sockets.
    with open(channel, "rb", closefd=False) as reader, open(channel, "wb", closefd=False) as writer:
        call = json.loads(reader.readline())
        _limit_this_process(**call["limits"])
        _adopt(call["environment"])
        programs.keep_in_this_group()
        try:
            function = getattr(import_module(call["module"]), call["function"])
            writer.write(DONE + function(reader.read(), *call["arguments"]))
        except BadInput as error:
            writer.write(BAD_INPUT + str(error).encode())
        except Unavailable as error:
            writer.write(UNAVAILABLE + str(error).encode())


def _limit_this_process(seconds: float, processor_seconds: int, memory_bytes: int) -> None:
    signal.setitimer(signal.ITIMER_REAL, seconds)  # It ends the child even if both caller and server were killed.
    wanted = {resource.RLIMIT_CPU: processor_seconds, resource.RLIMIT_CORE: 0}  # A core dump holds the letter.
    if sys.platform == "linux":
        wanted[resource.RLIMIT_DATA] = memory_bytes
    for kind, limit in wanted.items():
        hard = resource.getrlimit(kind)[1]
        resource.setrlimit(kind, (limit if hard == resource.RLIM_INFINITY else min(limit, hard), hard))


def _adopt(environment: dict[str, str]) -> None:
    """The caller's environment may have changed since it started the server."""
    os.environ.clear()
    os.environ.update(environment)
    sys.path += filter(None, environment["PYTHONPATH"].split(os.pathsep))
