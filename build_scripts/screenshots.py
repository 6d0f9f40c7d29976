"""Makes the pictures in docs/pictures by playing the program, with no window."""

import argparse
import io
import os
import random
import tempfile
from collections.abc import Callable
from pathlib import Path

import pygame

from build_scripts.arguments import add_names
from build_scripts.benchmark.review import planted_game
from build_scripts.hands import Steering
from build_scripts.phones import chromium, race_with_phones
from build_scripts.puppet import Puppet
from hivegames import catalogue
from hivegames.bots.autoplay import play_out
from hivegames.bots.bot import Bot
from hivegames.core.hexes import neighbours, rim
from hivegames.games.beez.rules.moves import Fly
from hivegames.games.honeycombs.rules.moves import Place
from hivegames.games.honeycombs.rules.solver import THOROUGH, Solver
from hivegames.games.nectar.rules.moves import Fly as Flight
from hivegames.scenes.launch import open_title
from hivegames.scenes.play.scene import GameScene, deal_game
from hivegames.scenes.review.scene import ReviewScene
from hivegames.scenes.setup.form import Form
from hivegames.session.base import Session
from hivegames.session.race import RaceSession
from hivegames.session.seats import against_bots
from hivegames.storage.packs.pack import load_pack
from hivegames.ui.board.camera import cell_id
from hivegames.ui.render import theme

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
SIZE = (1280, 720)


def title(puppet: Puppet) -> None:
    puppet.wait(1000)


def lesson(puppet: Puppet) -> None:
    """The ghost hand, halfway through a drag."""
    puppet.click("learn:beez", "lesson:4")
    puppet.wait(1000)
    puppet.click("speech:next")
    puppet.wait(1000)
    puppet.drag("bee:0", "cell:2,-1")
    puppet.wait(1000)
    puppet.wait(1250)


def honeycombs(puppet: Puppet) -> None:
    """A race in mid-game, just after a drop whose edges differ."""
    session = sit_down(puppet, "honeycombs", "race", ["human", "normal", "easy"], 4, tiles=17)
    puppet.wait_for(lambda: not session.port().covered)
    puppet.wait(800)
    plan = Solver(session.pack.components, session.port().seat_view.view.tray).solve(
        THOROUGH, random.Random(0)
    )
    assert plan is not None, "every deal can be finished"
    for place in plan[:9]:
        puppet.drag(f"tile:{place.tile}", cell_id(place.cell), place.turn)
        puppet.wait(7000)

    cells = [place.cell for place in plan[:9]]
    fits = {
        (move.tile, move.cell)
        for move in session.port().seat_view.legal_moves
        if isinstance(move, Place)
    }

    def telling(tile: int, cell: tuple[int, int]) -> tuple[bool, bool, int]:
        """Best is one edge right and one wrong, on the side where the callout has room."""
        refusal = session.port().seat_view.refusal(Place(tile, cell, 0))
        assert refusal is not None
        touching = len(set(neighbours(cell)) & set(cells))
        return touching == 2, len(refusal.spots) == 2, 2 * cell[0] + cell[1]

    drops = [(tile, cell) for tile in session.port().seat_view.view.tray for cell in rim(cells)]
    tile, cell = max((drop for drop in drops if drop not in fits), key=lambda drop: telling(*drop))
    puppet.drag(f"tile:{tile}", cell_id(cell))
    assert puppet.has("callout"), "the drop was not refused"
    puppet.wait(600)  # For a bot's tile to land.


def lanes(puppet: Puppet) -> None:
    """A race side by side, with a tile in every hand."""
    pack = load_pack(catalogue.spec("honeycombs"))
    form = Form.with_seats(pack, "race", ["human"] * 3)
    form.choices.side_by_side, form.choices.options = True, {"race": {"tiles": 13}}
    form.set_help(1, "fit")
    form.set_help(2, "full")
    puppet.app.push(
        scene := GameScene(puppet.app, deal_game(pack, form.snapshot(), form.setup(), 4))
    )
    puppet.wait(1000)
    keys, pad, race = Steering(puppet), Steering(puppet, 1), scene.session
    assert isinstance(race, RaceSession) and scene.lanes_table is not None
    puppet.click("join:0")
    keys.click("join:1")
    pad.click("join:2", "start:2")
    puppet.wait_for(lambda: race.under_way)
    upcoming = []
    for seat, built in enumerate((7, 5, 8)):
        plan = pack.spec.plan(race.seat_view(seat), "hard", random.Random(0))
        race.play(seat, *plan[:built])
        upcoming.append(plan[built])
        puppet.wait(9000)
    puppet.wait(1000)
    for hand, move in zip((keys, pad), upcoming[1:], strict=True):
        hand.click(f"tile:{move.tile}")
        hand.go_to(cell_id(move.cell))
    spots = scene.lanes_table.lanes[0].controls.hotspots
    puppet.pick_up(spots[f"tile:{upcoming[0].tile}"].rect.center)
    puppet.move(spots[cell_id(upcoming[0].cell)].rect.move(8, 10).center)
    puppet.wait(1000)


def beez(puppet: Puppet) -> None:
    """A bee in hand in mid-game, over some nectar."""
    session = sit_down(puppet, "beez", "standard", ["human", "normal", "easy"], 3)
    rng = random.Random(0)
    while True:
        _await_turn(puppet, session)
        (move,) = session.pack.spec.plan(session.port().seat_view, "normal", rng)
        landing = session.port().seat_view.preview(move) if isinstance(move, Fly) else None
        if landing and landing.offer and landing.distance > 2 and session.match.round > 5:
            break
        session.port().play(move)
    puppet.pick_up("bee:0")
    puppet.move(cell_id(move.cell))
    puppet.wait(400)


def nectar(puppet: Puppet) -> None:
    """A loaded bee in hand, with a boost to choose."""
    session = sit_down(puppet, "nectar", "standard", ["human", "normal", "easy"], 5)
    rng = random.Random(0)
    while True:
        _await_turn(puppet, session)
        board = session.port().seat_view.view.board
        boosts = [
            m for m in session.port().seat_view.legal_moves if isinstance(m, Flight) and m.boosts
        ]
        if boosts and board.round > 4:
            break
        session.port().play(*session.pack.spec.plan(session.port().seat_view, "normal", rng))
    # A sting, if there is one.
    fly = max(boosts, key=lambda fly: board.bee_at(fly.end) is not None)
    puppet.pick_up(f"bee:0:{board.bee_at(fly.start).number}")
    puppet.move(cell_id(fly.end))
    puppet.wait(400)


def apiary(puppet: Puppet) -> None:
    """Late in a game of five, with a worker held over Advance."""
    session = sit_down(puppet, "apiary", "standard", ["human", *["easy"] * 4], 2)
    rng = random.Random(0)
    while True:
        puppet.wait_for(lambda: session.port().why_not_now() is None or session.to_score)
        assert not session.to_score, "the game ended first: try another seed"
        me = session.port().seat_view.view.board.players[0]
        legal = {str(move): move for move in session.port().seat_view.legal_moves}
        advances = [text for text in legal if text.endswith("on advance")]
        if advances and me.turns > 10:
            break
        (move,) = session.pack.spec.plan(session.port().seat_view, "normal", rng)
        if me.turns > 6 and str(move).startswith(("play", "cash")):  # It keeps its cards to show.
            move = next(iter(legal.values()))
        session.port().play(move)
    puppet.wait(3000)
    puppet.wait(3000)
    puppet.pick_up(puppet.spots(f"worker:{advances[0].split()[1]}")[0])
    puppet.move(puppet.where("space:advance") + (0, 50))
    puppet.wait(400)


def setup(puppet: Puppet) -> None:
    puppet.click("play:beez")
    for name in ("Mum", "Dad", "Gran"):
        puppet.click("new-player")
        puppet.type(name)
        puppet.click("done")
    puppet.move((3, 3))
    puppet.wait(1000)


def gallery(puppet: Puppet) -> None:
    puppet.click("packs", "new", "pick:beez", "component:cards:bend")
    puppet.move((3, 3))
    puppet.wait_for(lambda: "No faults" in puppet.words)


def results(puppet: Puppet) -> None:
    """Of the second game of an evening, with the honey in the air."""
    setup(puppet)
    for seed, button in enumerate(("start", "rematch")):
        puppet.click(button)
        scene = puppet.app.scenes[-1]
        assert isinstance(scene, GameScene)
        pack = scene.session.pack
        play_out(scene.session.match, [Bot(pack.spec, pack.components, "normal")] * 3, False, seed)
        puppet.wait_for(lambda: puppet.has("rematch"))
        puppet.click((3, 3))
        puppet.wait(1100)


def review(puppet: Puppet) -> None:
    """Of a game with a few random turns in it."""
    record = planted_game("nectar", 1, 0)[0].with_metadata(choices=against_bots("standard", 2))
    puppet.app.push(scene := ReviewScene(puppet.app, record, lambda record: None))
    while scene.review.progress < 1:
        puppet.app.frame(pygame.time.wait(10))
    puppet.wait(1000)


def blunder(puppet: Puppet) -> None:
    review(puppet)
    puppet.click("show:2")
    puppet.wait(1000)


# Each plays from the title up to the moment of its picture, which takes the function's name.
def phones(puppet: Puppet) -> pygame.Surface:
    """The computer in a race, beside the three phones that are racing. It needs Chromium."""
    pack = load_pack(catalogue.spec("honeycombs"))
    form = Form.with_seats(pack, "race", ["human"] * 3)
    form.choices.options["race"] = {"tiles": 13}
    picture = pygame.Surface((1600, 560))
    picture.fill(theme.SHADOW)
    with chromium() as browser:
        race, handsets = race_with_phones(puppet, browser, form, 4, density=1)
        for seat, laid in enumerate((8, 5, 7)):
            for move in pack.spec.plan(race.seat_view(seat), "hard", random.Random(0))[:laid]:
                race.play(seat, move)
                puppet.wait(2400)
        for seat, handset in enumerate(handsets):
            handset.settle()
            shot = pygame.image.load(io.BytesIO(handset.page.screenshot())).convert()
            picture.blit(pygame.transform.smoothscale(shot, (248, 536)), (820 + 260 * seat, 12))
    picture.blit(pygame.transform.smoothscale(puppet.picture(), (796, 448)), (12, 56))
    return picture


PICTURES: tuple[Callable[[Puppet], pygame.Surface | None], ...] = (
    setup,
    results,
    review,
    blunder,
    gallery,
    title,
    lesson,
    honeycombs,
    lanes,
    phones,
    beez,
    nectar,
    apiary,
)


def _await_turn(puppet: Puppet, session: Session) -> None:
    """And then until all that the bots did has landed."""
    puppet.wait_for(lambda: session.port().why_not_now() is None)
    puppet.wait(2000)
    puppet.wait(2000)


def sit_down(
    puppet: Puppet, game: str, variant: str, kinds: list[str], seed: int, **options: int | str
) -> Session:
    pack = load_pack(catalogue.spec(game))
    form = Form.with_seats(pack, variant, kinds)
    form.choices.options[variant] = options
    scene = GameScene(puppet.app, deal_game(pack, form.snapshot(), form.setup(), seed))
    puppet.app.push(scene)
    return scene.session


def take(pose: Callable[[Puppet], pygame.Surface | None]) -> Path:
    path = FOLDER / f"{pose.__name__}.png"
    app = open_title(SIZE)
    app.settings.tips = False
    try:
        puppet = Puppet(app)
        _save(pose(puppet) or puppet.picture(), path)
    finally:
        app.close()
    return path


def _save(picture: pygame.Surface, path: Path) -> None:
    """With six bits a colour, which the eye hardly sees and a PNG packs far better."""
    coarse = bytes(level & 0xFC | 2 for level in range(256))
    pixels = pygame.image.tobytes(picture, "RGB").translate(coarse)
    pygame.image.save(pygame.image.frombytes(pixels, picture.size, "RGB"), path)


def main() -> None:
    poses = {pose.__name__: pose for pose in PICTURES}
    parser = argparse.ArgumentParser(prog="run.py screenshots", description=__doc__)
    add_names(parser, poses, "NAME")
    names = parser.parse_args().names
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name in names:
        with tempfile.TemporaryDirectory() as home:
            os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", HIVEGAMES_HOME=home)
            path = take(poses[name])
        print(f"{path}: {path.stat().st_size / 1000:.0f} kB")


if __name__ == "__main__":  # The bots' worker imports this module again.
    main()
