import time
from collections.abc import Callable

_SECONDS_BETWEEN_LOOKS = 0.05


def wait_until(is_done: Callable[[], bool], seconds: float = 3) -> bool:
    """Lets a page show a worker's answer at once when it is quick, as it nearly always is."""
    deadline = time.monotonic() + seconds
    while not is_done():
        if time.monotonic() > deadline:
            return False
        time.sleep(_SECONDS_BETWEEN_LOOKS)
    return True
