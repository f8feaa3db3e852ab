import statistics
import time


def timed(work, *arguments, **options):
    start = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - start


def shown(seconds):
    return f"{seconds:.1f} s" if seconds >= 1 else f"{float(f'{seconds * 1000:.3g}'):g} ms"


def median(times):
    return shown(statistics.median(times))


def p95(times):
    return statistics.quantiles(times, n=20)[-1]


def spread(times):
    return f"p95 {shown(p95(times))}, median {median(times)}"
