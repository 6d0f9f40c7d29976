"""Changes the plain JSON of an earlier save, so that it replays under today's rules."""

from typing import Any

Plain = dict[str, Any]
_ON_A_PLANET = ("put", "harvest", "bonus")


def reveal_planets_after_tokens(save: Plain) -> None:
    """Version 1 revealed a planet as the ship arrived, before its explore token was used."""
    waiting: Plain | None = None  # The discovery whose token is still being used.
    told: list[Plain] = []
    for move in save["moves"][save["start_after"] :]:
        if waiting and move["text"].split()[0] in _ON_A_PLANET:
            told.append(waiting)
            waiting = None
        told = []
        for event in move["events"]:
            if event["type"] == "Discovered":
                waiting = event
                continue
            if waiting and event["type"] == "Gained" and event["source"] == waiting["planet"]:
                told.append(waiting)  # It had no slot to fill, so it was harvested at once.
                waiting = None
            told.append(event)
        move["events"] = told
    if waiting and save["state"]["board"]["agenda"][0]["type"] == "Visit":
        told.append(waiting)
    elif waiting:
        _turn_back(save, waiting)


def _turn_back(save: Plain, discovery: Plain) -> None:
    """The game was saved at the token's choice, so the planet goes back on its stack."""
    board, secrets = save["state"]["board"], save["state"]["secrets"]
    at = [site["at"] for site in board["sites"]].index(board["ship"])
    board["sites"][at] = save["start"]["board"]["sites"][at]
    secrets["planets"].insert(0, discovery["planet"])
    explorer = board["spaces"][0][0]
    visit = [task["type"] for task in board["agenda"]].index("Visit")
    board["agenda"][visit] = {
        "type": "Discover",
        "seat": discovery["seat"],
        "four": explorer["strength"] == 4,
    }
