"""What a pack's gallery holds."""

import re

from hivegames import catalogue
from hivegames.core.text.words import capital
from hivegames.storage.packs.pack import Pack
from hivegames.storage.packs.sprite_files import sprites_named
from hivegames.storage.yaml.outline import folded, respelt
from hivegames.ui.gallery import Component, pictured


def components_of(pack: Pack) -> list[Component]:
    """Group by group. Of a game that has no gallery of its own, they are its pictures."""
    if gallery := catalogue.table(pack.spec.name).gallery:
        found = [*gallery.components(pack)]
    else:
        found = [
            pictured(pack, place[:-1], "Pictures", capital(str(place[-2])), "", name)  # type: ignore[arg-type]
            for name, place in sprites_named(pack.components)
        ]
    groups = [*dict.fromkeys(one.group for one in found)]
    return sorted(found, key=lambda one: groups.index(one.group))


def matches(component: Component, search: str) -> bool:
    """Each word must begin one of the component's, in either spelling."""
    told = (component.title, component.group, component.words, *map(" ".join, component.facts))
    own = _words(" ".join(told))
    return all(
        any(word == sought or (word.startswith(sought) and not sought.isdigit()) for word in own)
        for sought in _words(search)
    )


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", respelt(folded(text)))
