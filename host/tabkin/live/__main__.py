import os
import sys
import threading
from contextlib import suppress

from tabkin.errors import TabkinError
from tabkin.live import logs
from tabkin.live.port import Port, take_standard_streams
from tabkin.live.server import Server

# A waiting thread gets the interpreter after this long; the default would use up the 5 ms in
# which a tab switch is to be answered.
SWITCH_INTERVAL = 0.0003


def _refresh_extension() -> None:
    """After an upgrade of the package, brings the folder that the browser loads up to date."""
    from tabkin.install import extension

    with suppress(OSError, TabkinError):
        extension.refresh()


def main() -> None:
    source, sink = take_standard_streams()
    logs.silence_libraries()
    sys.setswitchinterval(SWITCH_INTERVAL)
    refreshing = threading.Thread(target=_refresh_extension)
    refreshing.start()
    Server(Port(source, sink)).run()
    refreshing.join()
    # All that was acknowledged is committed; work in progress on other threads is only a cache.
    os._exit(0)


main()
