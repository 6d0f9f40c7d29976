"""Bee board games. The names below are the public interface; every submodule is internal."""

from hivegames.api import load_match, new_match
from hivegames.core.refusal import IllegalMove
from hivegames.storage.problem import FileProblem

__all__ = ["FileProblem", "IllegalMove", "load_match", "new_match"]
