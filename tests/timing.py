import time
import timeit


def cpu_seconds(work):
    """timeit pauses the garbage collector, whose passes grow with all that other tests loaded."""
    return timeit.timeit(work, timer=time.process_time, number=1)
