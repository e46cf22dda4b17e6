import os
import resource
import threading
from contextlib import ExitStack

import requests

from webapp.server import listen


def test_the_server_answers_while_a_bulk_upload_holds_a_thousand_files_open():
    usual = resource.getrlimit(resource.RLIMIT_NOFILE)
    with ExitStack() as undo:
        undo.callback(resource.setrlimit, resource.RLIMIT_NOFILE, usual)
        resource.setrlimit(resource.RLIMIT_NOFILE, (1024, usual[1]))
        server = listen(0)
        undo.callback(server.trigger.pull_trigger, server.close)
        undo.callback(server.task_dispatcher.shutdown)
        for _ in range(1100):
            undo.callback(os.close, os.open(os.devnull, os.O_RDONLY))
        threading.Thread(target=server.run, daemon=True).start()
        assert requests.get(f"http://127.0.0.1:{server.effective_port}/static/klaartaal/icon.svg", timeout=60).ok
