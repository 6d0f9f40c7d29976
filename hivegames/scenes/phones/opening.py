"""Starts serving phones. The server is imported only then."""

from typing import TYPE_CHECKING

from hivegames.phones import addresses
from hivegames.phones.addresses import Address
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Question

if TYPE_CHECKING:
    from hivegames.scenes.phones.link import PhoneLink

_NO_NETWORK = "this computer is on no home network. Join the Wi-Fi that the phones are on"


def listen(app: App, address: Address | None = None) -> "PhoneLink":
    """On this address, or the likeliest. Raises ValueError, with the reason."""
    from hivegames.scenes.phones.link import PhoneLink

    if (address := address or next(iter(addresses.on_offer()), None)) is None:
        raise ValueError(_NO_NETWORK)
    try:
        link = PhoneLink(app, address)
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (while")[0].lower()
        raise ValueError(f"this computer cannot listen on {address.host} ({cause})") from None
    if app.phones:
        app.phones.close()
    app.phones = link
    link.follow()
    return link


def try_to_listen(app: App, address: Address | None = None) -> bool:
    try:
        listen(app, address)
    except ValueError as error:
        app.push(Question(app, "Phones cannot join", f"That is because {error}."))
        return False
    return True


def use_phones(app: App) -> None:
    from hivegames.scenes.phones.dialog import PhonesScene

    if app.phones or try_to_listen(app):
        app.push(PhonesScene(app))


def button_label(app: App) -> str:
    if app.phones is None:
        return "Use phones"
    return "A phone asks" if app.phones.asking else f"Phones: {len(app.phones.seated)}"
