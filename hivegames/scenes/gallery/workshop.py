"""A pack that is being worked on, with its components and the faults of each."""

import dataclasses
from collections.abc import Callable, Sequence
from pathlib import Path

from hivegames.bots.pack_trial import try_out
from hivegames.bots.worker import PendingResult
from hivegames.core.spec import AnyRulesSpec
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Question
from hivegames.scenes.gallery.contents import components_of
from hivegames.scenes.setup.checking import check_pictures, warnings
from hivegames.storage.packs.open_pack import OpenPack
from hivegames.storage.packs.pack import Pack
from hivegames.storage.problem import Fault, FileProblem, PackProblem
from hivegames.storage.yaml.outline import field_of, lies_within
from hivegames.ui.gallery import Component, Place

WHOLE: Place = ()  # Of the entry for the faults that are no one component's.
_LOOK_EVERY, _SETTLED_AFTER = 400, 1500  # Milliseconds.


@dataclasses.dataclass(frozen=True)
class _TrialJob:
    """The part of the check that takes seconds."""

    pack: Pack

    def answer(self) -> list[Fault | str]:
        try:
            try_out(self.pack)
        except PackProblem as problem:
            return [*problem.faults]
        return [*warnings(self.pack)]


class Workshop:
    def __init__(self, app: App, spec: AnyRulesSpec, folder: Path) -> None:
        self._app, self.files = app, OpenPack(spec, folder)
        self.version = 0  # It goes up whenever there is something new to show.
        self._trial: PendingResult | None = None
        self._since_look = self._quiet = 0.0
        self._take_stock()

    @property
    def why_unchanging(self) -> str | None:
        if not self.files.can_change:
            return "This pack is in a zip. To change it, make a copy of it among your packs."
        return None if self.files.is_current else "First undo or mend the fault in the whole pack."

    def faults_of(self, place: Place) -> Sequence[Fault]:
        return self._faults.get(place, ())

    def update(self, elapsed: float) -> None:
        self._since_look, self._quiet = self._since_look + elapsed, self._quiet + elapsed
        if self._since_look >= _LOOK_EVERY:
            self._since_look = 0
            if self.files.follow():
                self._take_stock()
        pack = self.files.pack
        if self._trial and self._trial.answer is not None:
            answer, self._trial, self.is_tried = self._trial.answer, None, True
            self.warnings = [one for one in answer if isinstance(one, str)]
            self._place([one for one in answer if isinstance(one, Fault)])
        elif (
            pack
            and self._quiet > _SETTLED_AFTER
            and not (self.faults or self._trial or self.is_tried)
        ):
            svgs = {n: data for n, data in pack.pictures.items() if n.lower().endswith(".svg")}
            self._trial = self._app.worker.ask(_TrialJob(dataclasses.replace(pack, pictures=svgs)))

    def do(self, change: Callable[[], object]) -> None:
        """Makes a change to `files`, or says why it cannot be made."""
        try:
            change()
        except FileProblem as problem:
            self._app.push(Question(self._app, "That could not be changed", str(problem)))
        self._take_stock()

    def stop_trial(self) -> None:
        """So that no bot waits behind it. It begins again at the next update."""
        if self._trial:
            self._app.worker.cancel(self._trial)
        self._trial = None

    def _take_stock(self) -> None:
        self.stop_trial()
        self._quiet, self.is_tried, self.warnings = 0.0, False, list[str]()
        faults, pack = [*self.files.faults], self.files.pack
        try:
            if pack and self.files.is_current:
                check_pictures(pack)
        except PackProblem as problem:
            faults += problem.faults
        self._sound = components_of(pack) if pack else []
        self._place(faults)

    def _place(self, faults: list[Fault]) -> None:
        self.faults, self._faults = faults, dict[Place, list[Fault]]()
        fields = {field_of(one.place): one.place for one in self._sound} if faults else {}
        for fault in faults:
            places = (place for field, place in fields.items() if lies_within(fault.field, field))
            self._faults.setdefault(next(places, WHOLE), []).append(fault)
        whole = Component(WHOLE, "The whole pack", "The whole pack", "", lambda canvas, rect: None)
        self.components = [whole] * (WHOLE in self._faults) + [*map(self._told, self._sound)]
        self.version += 1
        self._app.redraw()

    def _told(self, one: Component) -> Component:
        """What was read of one with a fault may be a stand-in's, so it goes by its id."""
        if one.place not in self._faults:
            return one
        by_id = len(one.place) == 2 and isinstance(one.place[1], str)
        title = str(one.place[1]) if by_id else one.title
        return dataclasses.replace(one, title=title, words="", facts=())
