"""Four phones racing at once in Chromium: how soon a drop is answered, and what that costs."""

import random
import statistics
import time
from collections import Counter
from typing import Any

import pygame
from playwright.sync_api import Browser

from build_scripts.benchmark.speed import windows
from build_scripts.benchmark.speed.rows import Row
from build_scripts.phones import Handset, chromium, race_with_phones
from build_scripts.puppet import Puppet
from hivegames import catalogue
from hivegames.scenes.setup.form import Form
from hivegames.session.base import Session
from hivegames.storage.packs.pack import load_pack

_PHONES, _DELAYS = 4, (0, 50)  # Milliseconds added to a round trip.
_ANSWER, _KILOBYTES, _LONGEST = 100, 500, 50
# Makes a rehearsal's touches again at a person's pace, and times each drop until its answer shows.
_REPLAY = """async ([touches, delay, late]) => {
    const pause = (time) => new Promise((done) => setTimeout(done, time));
    const found = window.found = {answers: [], sizes: [], done: false};
    const later = (act) => delay ? setTimeout(act, delay / 2) : act();
    const [take, give] = [socket.onmessage, socket.send.bind(socket)];
    socket.send = (data) => later(() => give(data));
    socket.onmessage = (event) => later(() => {
        found.sizes.push([Math.floor(performance.now() / 1000), event.data.byteLength ?? 0]);
        take(event);
    });
    let droppedAt = null, at = null;
    new MutationObserver(() => {
        if (!piece.hidden || droppedAt === null) return;
        const since = droppedAt;
        droppedAt = null;
        requestAnimationFrame(() => found.answers.push(performance.now() - since));
    }).observe(piece, {attributeFilter: ["hidden"]});
    const touch = (kind, pointerId, [clientX, clientY]) => view.dispatchEvent(
        new PointerEvent(`pointer${kind}`, {pointerId, clientX, clientY, pointerType: "touch"}));
    await pause(late);
    for (const [kind, fingers] of touches) {
        const [finger, place] = fingers.at(-1) ?? [0, at];
        if (kind === "touchMove") {
            const steps = Math.ceil(Math.hypot(place[0] - at[0], place[1] - at[1]) / 10);
            for (let step = 1; step <= steps; step++) {
                touch("move", 0, at.map((from, n) => from + (place[n] - from) * step / steps));
                await pause(16);
            }
        } else {
            if (kind === "touchEnd" && !finger) droppedAt = performance.now();
            touch(kind === "touchStart" ? "down" : "up", finger, place);
        }
        if (!finger) at = place;
        await pause(kind === "touchEnd" && !finger ? 500 : 120);
    }
    found.done = true;
}"""


def rows() -> list[Row]:
    return windows.in_a_window(_measure)


def _measure(puppet: Puppet) -> list[Row]:
    with chromium() as browser:
        touches = _rehearse(puppet, browser)
        return [row for delay in _DELAYS for row in _race(puppet, browser, touches, delay)]


def _sit_down(puppet: Puppet, browser: Browser) -> tuple[Session, list[Handset]]:
    """With as many tiles as there are, and the glow, which is the most to draw."""
    pack = load_pack(catalogue.spec("honeycombs"))
    form = Form.with_seats(pack, "race", ["human"] * _PHONES)
    form.choices.options["race"] = {"tiles": 99, "rounds": 1}
    for seat in range(_PHONES):
        form.set_help(seat, "full")
    for context in browser.contexts:
        context.close()
    session, handsets = race_with_phones(puppet, browser, form, 2)
    for handset in handsets:
        handset.touched.clear()
    return session, handsets


def _rehearse(puppet: Puppet, browser: Browser) -> list[Any]:
    session, handsets = _sit_down(puppet, browser)
    for seat, handset in enumerate(handsets):
        plan = session.pack.spec.plan(session.seat_view(seat), "hard", random.Random(0))
        for move in plan[:-1]:  # All but the call.
            gesture = handset.gesture_for(move)
            assert gesture is not None
            handset.perform(gesture)
    return [
        [(kind, [(number, [*at]) for number, at in fingers]) for kind, fingers in handset.touched]
        for handset in handsets
    ]


def _race(puppet: Puppet, browser: Browser, touches: list[Any], delay: int) -> list[Row]:
    session, handsets = _sit_down(puppet, browser)
    for seat, handset in enumerate(handsets):
        handset.page.evaluate(
            f"(given) => void ({_REPLAY})(given)", [touches[seat], delay, 800 + 170 * seat]
        )
    drops = sum(not fingers for own in touches for _, fingers in own)
    clock, frames, until = pygame.Clock(), list[float](), time.monotonic() + 120
    while time.monotonic() < until:
        elapsed, start = clock.tick(60), time.perf_counter()
        puppet.app.frame(elapsed)
        frames.append(1000 * (time.perf_counter() - start))
        if len(session.shown.steps) == drops:
            until = min(until, time.monotonic() + 2)
    assert len(session.shown.steps) == drops, "a drop went astray"
    found = [handset.page.evaluate("found") for handset in handsets]
    answers = [answer for own in found for answer in own["answers"]]
    answer = statistics.quantiles(answers, n=20)[-1]
    sent = Counter[tuple[int, int]]()
    for seat, own in enumerate(found):
        for second, size in own["sizes"]:
            sent[seat, second] += size
    most, added = max(sent.values()) / 1000, f", with {delay} ms added" * bool(delay)
    return [
        Row(
            f"95th-percentile answer to a phone's drop, of {len(answers)}{added}",
            f"{answer:.0f} ms (median {statistics.median(answers):.0f})",
            "",
            f"{_ANSWER} ms",
            answer < _ANSWER,
        ),
        Row(
            f"Most sent to a phone in a second{added}",
            f"{most:.0f} kB",
            "",
            f"{_KILOBYTES} kB",
            most < _KILOBYTES,
        ),
        Row(
            f"The computer's longest frame{added}",
            f"{max(frames):.0f} ms",
            "",
            f"{_LONGEST} ms",
            max(frames) < _LONGEST,
        ),
    ]
