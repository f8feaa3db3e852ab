"""The native-messaging host, which the browser starts as `python -m tabkin.live`."""
