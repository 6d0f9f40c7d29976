"""A game's course, as read from data/<game>/lessons/*.yaml, in the order of the files' names."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from hivegames.core.setup import Help
from hivegames.storage import folders
from hivegames.storage.packs.pack import Pack
from hivegames.storage.problem import FileProblem
from hivegames.storage.yaml.own_data import convert, read_yaml
from hivegames.teaching.goals import Goal
from hivegames.teaching.positions import TableSetup
from hivegames.teaching.sentences import Filler
from hivegames.teaching.teacher import AnyTeacher


class Mistake(Struct, frozen=True, forbid_unknown_fields=True):
    """A wrong move that the learner is invited to try. Any that is refused by `rule` counts."""

    rule: str
    move: str | None = None
    # For a wrong gesture that stands for no move: the ids of what is pressed, and where it goes.
    gesture: tuple[str, ...] = ()


class LessonStep(Struct, frozen=True, forbid_unknown_fields=True):
    """One thing said. With neither `goal` nor `mistake`, it waits for Next."""

    say: str
    rules: tuple[str, ...] = ()  # The ids of the rules that it teaches.
    look: tuple[str, ...] = ()  # The places to spotlight, by id. A `*` stands for anything.
    table: TableSetup | None = None  # Sets the table anew.
    watch: tuple[str, ...] = ()  # Moves that are made for the learner to see, before they act.
    goal: Goal | None = None
    do: tuple[str, ...] = ()  # One way to the goal, which the ghost hand shows.
    within: int | None = None  # Moves allowed before it is a miss; by default as many as `do`.
    replies: tuple[str, ...] = ()  # In mid-step, a rival makes the first of these that is legal.
    unaided: bool = False  # No ghost hand until it is asked for.
    mistake: Mistake | None = None
    done: str = ""  # Said once it is done. With nothing to say, the next step follows by itself.
    miss: str = ""  # Said of a legal move that falls short, as it is taken back.

    def __post_init__(self) -> None:
        if bool(self.goal) != bool(self.do) or (self.goal and self.mistake):
            raise ValueError("a step has a `goal` with its `do`, or a `mistake`, or neither")


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    about: str  # One line, for the list of lessons.
    sprite: str  # Its picture in that list, from sprites/.
    table: TableSetup
    steps: tuple[LessonStep, ...] = ()
    help: Help = "full"  # In a variant where each seat has its own.
    quick: bool = False  # It opens its course, and is enough to play.
    challenge: bool = False
    # In place of steps, a whole game against an easy bot, with every tip and hints unasked.
    coached: bool = False
    name: str = ""  # Its file's, without the number. Progress is kept by it.

    def __post_init__(self) -> None:
        if self.coached == bool(self.steps):
            raise ValueError("a lesson has `steps`, or else is `coached`")


def lesson_files(game: str) -> list[Path]:
    return sorted((folders.DATA / game / "lessons").glob("*.yaml"))


def load_lesson(path: Path, pack: Pack, teacher: AnyTeacher) -> Lesson:
    lesson, fill = convert(path, read_yaml(path), Lesson), Filler(pack.components, teacher)
    steps = (
        replace(s, say=fill(s.say), done=fill(s.done), miss=fill(s.miss)) for s in lesson.steps
    )
    name = path.stem.lstrip("0123456789-")
    return replace(lesson, name=name, about=fill(lesson.about), steps=tuple(steps))


def load_course(pack: Pack, teacher: AnyTeacher) -> list[Lesson]:
    paths = lesson_files(pack.spec.name)
    course = [load_lesson(path, pack, teacher) for path in paths]
    if course and not course[-1].coached:  # Every other lesson leads on to the next.
        raise FileProblem(paths[-1], "ends its course, so it must be `coached`")
    return course
