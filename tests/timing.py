import time
import timeit


def cpu_seconds(work):
    """timeit pauses the garbage collector, whose passes grow with all that other tests loaded."""
    return timeit.timeit(work, timer=time.process_time, number=1)


def grows_linearly(work, make, size):
    """Whether `work` on `make(8 * size)` is far from the 64 times as slow of quadratic work."""
    small, large = (
        min(cpu_seconds(lambda given=given: work(given)) for _ in range(3))
        for given in (make(size), make(8 * size))
    )
    return large < 24 * max(small, 1e-4)
