"""The tips that coach a real game, as read from data/<game>/tips.yaml."""

from msgspec import Struct
from msgspec.structs import replace

from hivegames.storage import folders
from hivegames.storage.packs.pack import Pack
from hivegames.storage.yaml.own_data import convert, read_yaml
from hivegames.teaching.sentences import Filler
from hivegames.teaching.teacher import AnyTeacher


class CoachTip(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    say: str
    rules: tuple[str, ...]  # The ids of the rules that it teaches. The first is the one to show.
    look: tuple[str, ...] = ()  # The places that it is about, which are ringed and left in view.


def load_tips(pack: Pack, teacher: AnyTeacher) -> dict[str, CoachTip]:
    """By the ids that `Teacher.notice` gives."""
    path, fill = folders.DATA / pack.spec.name / "tips.yaml", Filler(pack.components, teacher)
    tips = convert(path, read_yaml(path), dict[str, CoachTip])
    return {name: replace(tip, say=fill(tip.say)) for name, tip in tips.items()}
