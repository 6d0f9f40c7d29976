"""Opens a .hivesave, or says what is wrong with it."""

import dataclasses
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from hivegames.core.game import AnyGame
from hivegames.core.match import Match, Step
from hivegames.core.spec import AnyRulesSpec, Migrations
from hivegames.storage import folders, typed_text
from hivegames.storage.packs.pack import Pack, load_pack
from hivegames.storage.problem import FileProblem
from hivegames.storage.saves import checksums, layout, pictures
from hivegames.storage.saves.key_order import in_order, order_of
from hivegames.storage.saves.layout import Damaged, Header, Save
from hivegames.storage.saves.migrations import migrate
from hivegames.storage.saves.record import Record
from hivegames.storage.saves.reordered import checksum_agrees, was_reordered
from hivegames.storage.saves.writing import reason

T = TypeVar("T")
SpecLookup = Callable[[str], AnyRulesSpec]  # By the game's name. Raises ValueError.
_DISAGREES = "its checksum does not agree"


def read_header(path: Path) -> Header:
    """Raises FileProblem."""
    text, version = _read(path)
    if version == layout.SAVE_VERSION:  # Much quicker.
        return _decode(path, text, Header)
    return _up_to_date(path, _plain(path, text), Header, {})


def read_save(path: Path, spec_of: SpecLookup, replay: bool = True) -> Record:
    """Without `replay` it is quicker, and no move can be taken back. Raises FileProblem."""
    text, _ = _read(path)
    plain = _plain(path, text)
    vouched = checksums.agree(plain)
    try:
        spec = spec_of(str(plain.get("game")))
    except ValueError:
        spec = None  # It may only be damaged, which is said first.
    save = _up_to_date(path, plain, Save, spec.migrations if spec else {})
    if len(save.moves) > layout.MOST_MOVES:
        raise FileProblem(path, f"has more moves than the limit of {layout.MOST_MOVES:,}")
    if not vouched and not was_reordered(plain):
        raise Damaged(path, _DISAGREES)
    if spec is None:
        raise FileProblem(path, f"is of the game {save.game!r}, which is not here")
    try:
        order = save.order if vouched else order_of(load_pack(spec).components)
        components = _typed(in_order(save.components, order or {}), spec.components_type)
        for flaw in components.flaws():
            raise flaw
        pack = Pack(spec, folders.DATA / spec.name, components, pictures.gather(path, save.sprites))
        given = save.setup
        setup = spec.setup(components, given.players, given.variant, given.options)
        match = _as_saved(spec.rules(components, setup), spec, save)
        record = Record(pack, setup, save.seed, match, save.metadata)
        verdict = vouched or checksum_agrees(_plain(path, text), record)
    except FileProblem:
        raise
    except ValueError as error:
        raise Damaged(path, str(error)) from None
    except Exception:  # The rules trust their states, so a bad one can fail in any way.
        raise Damaged(path, "its position makes no sense") from None
    if verdict is False:
        raise Damaged(path, _DISAGREES)
    replayed = _replayed(match, save) if replay or not verdict else None
    if not verdict and not replayed:
        raise Damaged(path, "its keys were reordered, and its moves do not lead to its position")
    return dataclasses.replace(record, match=replayed or match)


def _read(path: Path) -> tuple[str, int]:
    """Its text and its version."""
    try:
        if path.exists() and not path.is_file():
            raise FileProblem(path, f"is not a file; a saved game ends in {layout.SUFFIX}")
        if path.stat().st_size > layout.MOST_BYTES:
            raise FileProblem(path, f"is larger than the limit of {layout.MOST_BYTES:,} bytes")
        text = typed_text.decode(path.read_bytes())
    except UnicodeError as error:
        raise Damaged(path, str(error)) from None
    except (OSError, ValueError) as error:
        raise FileProblem(path, f"cannot be read ({reason(error)})") from None
    stamp = _decode(path, text, layout.Stamp)
    if stamp.format != layout.FORMAT or stamp.version < 1:
        raise Damaged(path, "it does not begin as one does")
    if stamp.version > layout.SAVE_VERSION:
        raise FileProblem(
            path,
            f"was saved by a newer Hive Games, in format version {stamp.version}; this one reads "
            f"version {layout.SAVE_VERSION}. The file has been left as it is",
        )
    return text, stamp.version


def _decode(path: Path, raw: str | bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(raw, type=kind)
    except RecursionError:
        raise Damaged(path, f"it is nested more than {layout.MOST_DEPTH} deep") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Damaged(path, str(error).replace("`$.", "`")) from None


def _plain(path: Path, text: str) -> dict[str, Any]:
    plain = _decode(path, text, dict[str, Any])
    level: list[Any] = [plain]
    for _ in range(layout.MOST_DEPTH):
        inside = (one.values() if isinstance(one, dict) else one for one in level)
        level = [part for parts in inside for part in parts if isinstance(part, dict | list)]
    if level:
        raise Damaged(path, f"it is nested more than {layout.MOST_DEPTH} deep")
    return plain


def _up_to_date(path: Path, plain: dict[str, Any], kind: type[T], of_its_game: Migrations) -> T:
    try:
        migrate(plain, of_its_game)
    except Exception:  # A step trusts the shape of its version.
        raise Damaged(path, "it is not laid out as its version should be") from None
    return _decode(path, msgspec.json.encode(plain), kind)


def _typed(plain: Any, kind: Any) -> Any:
    return msgspec.json.decode(msgspec.json.encode(plain), type=kind)


def _as_saved(game: AnyGame, spec: AnyRulesSpec, save: Save) -> Match:
    """Opened from the state, with its history there to be read but not taken back."""
    match = Match(game, save.setup.players, _typed(save.state, game.state_type))
    events = _typed([move.events for move in save.moves], list[list[spec.event_type]])  # type: ignore[name-defined]
    match.steps = [
        Step(move.seat, move.text, move.at, told, None)
        for move, told in zip(save.moves, events, strict=True)
    ]
    match.sealed = len(match.steps)
    seats = range(match.players)
    if not {*match.to_move, *(step.seat for step in match.steps)} <= set(seats):
        raise ValueError("it names a seat that is not at the table")
    seat_views = [match.seat_view(seat) for seat in seats]
    msgspec.json.encode([seat_view.view for seat_view in seat_views])
    if (match.result is None) != any(seat_view.legal_moves for seat_view in seat_views):
        raise ValueError("nobody can move in it, though it is not over")
    return match


def _replayed(saved: Match, save: Save) -> Match | None:
    """None unless the moves lead to the same events and the same state under today's rules."""
    try:
        match = Match(saved.game, saved.players, _typed(save.start, saved.game.state_type))
        match.steps = saved.steps[: save.start_after]
        match.sealed = len(match.steps)
        for step in saved.steps[save.start_after :]:
            if match.play(step.seat, step.move, step.at).events != step.events:
                return None
        if save.stopped_at is not None:
            match.stop(save.stopped_at)
    except Exception:  # A move is refused, or the start is no state that these rules know.
        return None
    return match if match.state == saved.state else None
