"""Parsing a file in a child process, so that no file can crash, stall or exhaust the process that asks.

The child is a fresh interpreter: forking a worker that holds models and threads is not safe.
"""

import json
import os
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from simplify_engine.errors import BadInput, Unavailable
from simplify_engine.formats import limits, programs, reading
from simplify_engine.formats.blocks import Block, Document, File, Kind
from simplify_engine.i18n import gettext as _

_MODULE = "simplify_engine.formats.contained"
_DONE, _BAD_INPUT, _UNAVAILABLE = b"0", b"1", b"2"


def read_contained(file: File) -> Document:
    """`reading.read` under the limits on memory and time."""
    reading.screen(file)
    # Only the suffix: a file's name can hold a citizen's, and anyone on the machine can see a command line.
    blocks, unread_pages = json.loads(call_contained(_read_as_json, file.data, reading.suffix_of(file.name)))
    return Document([Block(**block | {"kind": Kind(block["kind"])}) for block in blocks], tuple(unread_pages))


def _read_as_json(data: bytes, suffix: str) -> bytes:
    document = reading.read(File(f"letter{suffix}", data))
    return json.dumps([[vars(block) for block in document.blocks], document.unread_pages]).encode()


def call_contained(function: Callable[..., bytes], data: bytes, *arguments: str | int) -> bytes:
    """The result of a module-level function, called with the data and the arguments in a child process."""
    call = json.dumps([function.__module__, function.__name__, arguments])
    paths = [str(Path(__file__).parents[2]), *filter(None, [os.environ.get("PYTHONPATH")])]
    command = [sys.executable, "-P", "-c", f"from {_MODULE} import _answer; _answer()", call]
    output = programs.run(
        command, limits.MAX_READING_SECONDS, data, PYTHONPATH=os.pathsep.join(paths), OPENBLAS_NUM_THREADS="1"
    )
    if not output:
        raise BadInput(_("The file cannot be read. It is damaged, or it needs too much memory."))
    outcome, result = output[:1], output[1:]
    if outcome == _DONE:
        return result
    raise (BadInput if outcome == _BAD_INPUT else Unavailable)(result.decode())


def _answer() -> None:
    """The child's side of `call_contained`."""
    _limit_this_process()
    module, name, arguments = json.loads(sys.argv[1])
    try:
        output = _DONE + getattr(import_module(module), name)(sys.stdin.buffer.read(), *arguments)
    except BadInput as error:
        output = _BAD_INPUT + str(error).encode()
    except Unavailable as error:
        output = _UNAVAILABLE + str(error).encode()
    sys.stdout.buffer.write(output)


def _limit_this_process() -> None:
    import resource

    wanted = {
        resource.RLIMIT_CPU: limits.MAX_PROCESSOR_SECONDS,
        resource.RLIMIT_CORE: 0,
    }  # A core dump holds the letter.
    if sys.platform == "linux":
        wanted[resource.RLIMIT_DATA] = limits.MAX_MEMORY_BYTES
    for kind, limit in wanted.items():
        hard = resource.getrlimit(kind)[1]
        resource.setrlimit(kind, (limit if hard == resource.RLIM_INFINITY else min(limit, hard), hard))
