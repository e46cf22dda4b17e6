from concurrent.futures import ThreadPoolExecutor
from threading import Event

from webapp.review.views.turns import in_turn


def test_a_request_that_is_stuck_does_not_stop_the_next():
    begun, released = Event(), Event()
    with ThreadPoolExecutor(1) as pool:
        stuck = pool.submit(in_turn(lambda: begun.set() or released.wait(60)))
        begun.wait()
        in_turn(released.set)()
    assert stuck.result()
