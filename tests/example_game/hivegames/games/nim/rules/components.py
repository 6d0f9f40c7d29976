"""What components.yaml is read into. A pack is held to these limits."""

from typing import Annotated

from msgspec import Meta

from hivegames.core.parts import Part, Picture

Counters = Annotated[int, Meta(ge=1, le=7)]
Heaps = Annotated[tuple[Counters, ...], Meta(min_length=1, max_length=5)]


class Components(Part, frozen=True):
    heaps: Heaps
    most: Counters  # That one move may take.
    counter: Picture
