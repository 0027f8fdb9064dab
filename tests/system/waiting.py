import time


def wait_for(probe, seconds=120):
    """The first true answer of `probe`. An OSError means not yet."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        try:
            if answer := probe():
                return answer
        except OSError:
            pass
        time.sleep(0.1)
    raise TimeoutError(probe)
