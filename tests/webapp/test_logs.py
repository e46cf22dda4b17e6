import logging
import sys

from webapp.logs import DiscreetFormatter


def test_an_exception_is_logged_without_its_message():
    sentence = "Mevrouw Jansen heeft schulden."
    try:
        raise KeyError(sentence)
    except KeyError:
        line = DiscreetFormatter().format(logging.makeLogRecord({"msg": "failed", "exc_info": sys.exc_info()}))
    assert "KeyError" in line and "test_logs.py" in line and "Jansen" not in line
