"""How long each game is trained, and on what."""

from build_scripts.training.self_play import Course

_TWO, _THREE, _FOUR = (("standard", seats) for seats in (2, 3, 4))

COURSES = {
    "honeycombs": Course(
        (*[("shared", 2)] * 5, ("shared", 3), ("shared", 3), ("shared", 4)),
        generations=6,
        games=600,
        noise=0.5,
        units=16,
        decay=1e-4,
        trace=0.6,
    ),
    "beez": Course(
        (*[_TWO] * 6, _THREE, _THREE, _FOUR),
        generations=6,
        games=400,
        noise=1.0,
        units=24,
        decay=3e-4,
        trace=0.7,
    ),
    "nectar": Course(
        (
            *[_TWO] * 22,
            _THREE,
            _THREE,
            ("fast", 3),
            ("fast", 3),
            ("resources", 2),
            ("multiplayer", 4),
        ),
        generations=9,
        games=400,
        noise=0.4,
        units=40,
        decay=1e-4,
        trace=0.6,
    ),
    "apiary": Course(
        (*[_TWO] * 8, _THREE, _THREE, _FOUR),
        generations=8,
        games=350,
        noise=1.5,
        units=24,
        decay=5e-4,
        trace=0.5,
    ),
}
