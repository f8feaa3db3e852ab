"""What only the person can do, in words."""

from pathlib import Path

from tabkin.install.browsers import Browser


def add_extension(browser: Browser, folder: Path) -> str:
    if browser.family == "firefox":
        return (
            f'Open {browser.extensions_page}, click "Load Temporary Add-on" and choose\n'
            f"{folder / 'manifest.json'}\n"
            "Firefox drops it when it quits; docs/install.md tells how to keep it."
        )
    return (
        f'Open {browser.extensions_page}, turn on "Developer mode", click "Load unpacked" '
        f"and choose\n{folder}"
    )


def confinement(browser: Browser) -> tuple[str, str] | None:
    """What stands between a Snap or Flatpak browser and the host, and the way past it."""
    if not browser.sandboxes or browser.folder:
        return None
    package = f"{browser.title} from {' or '.join(map(str.title, browser.sandboxes))}"
    if browser.family == "firefox":
        return (
            f"{package} reaches the host only through the desktop portal.",
            "In about:config set widget.use-xdg-desktop-portal.native-messaging to 1, "
            "restart Firefox, and agree when it asks.",
        )
    return (
        f"{package} is confined, and cannot start the host.",
        f"Install {browser.title} from its maker's or your distribution's own package.",
    )
