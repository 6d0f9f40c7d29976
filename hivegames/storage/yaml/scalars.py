"""One piece of typed text, read as the kind of value that is wanted there."""

import re
import unicodedata
from typing import Any

from msgspec import inspect

from hivegames.core.parts import Flaw, choose_from
from hivegames.storage.yaml.outline import QUOTE_IT, Node, folded, respelt, shortened

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_DASHES = str.maketrans("−–\u2010\u2011", "----")


def read_scalar(node: Node, wanted: inspect.Type, shown: bool) -> Any:
    """Raises Flaw. Only text that is `shown` keeps its letter case."""
    if isinstance(wanted, inspect.IntType | inspect.FloatType):
        return _number(node.text, wanted)
    if isinstance(wanted, inspect.StrType):
        return _text(node, wanted, shown)
    word, said = respelt(folded(node.text)), repr(shortened(node.text))
    if isinstance(wanted, inspect.LiteralType):
        if word not in wanted.values:
            raise Flaw(f"{said} is not one of the choices", choose_from(word, wanted.values))
        return word
    if word not in _TRUTHS:
        raise Flaw(f"{said} is neither true nor false", "Write true or false")
    return _TRUTHS[word]


def describe(wanted: inspect.Type) -> str:
    """What to write, to follow the word "write"."""
    match wanted:
        case inspect.Metadata():
            return describe(wanted.type)
        case inspect.IntType() | inspect.FloatType():
            kind = "a whole number" if isinstance(wanted, inspect.IntType) else "a number"
            return kind if wanted.le is None else f"{kind} from {wanted.ge:g} to {wanted.le:g}"
        case inspect.BoolType():
            return "true or false"
        case inspect.LiteralType():
            return f"a word such as {wanted.values[0]}"
        case inspect.TupleType() | inspect.VarTupleType():
            return "a list, as in [one, two]"
        case inspect.DictType():
            return "entries, each as `id: value` on an indented line"
        case inspect.StructType():
            keys = [wanted.tag_field] if wanted.tag_field else [f.name for f in wanted.fields[:3]]
            return "keys and values, as in {" + ", ".join(f"{key}: ..." for key in keys) + "}"
        case inspect.UnionType():
            ways = (describe(one) for one in wanted.types if not isinstance(one, inspect.NoneType))
            return ", or ".join(dict.fromkeys(ways))
    return "text"


def _number(text: str, wanted: inspect.IntType | inspect.FloatType) -> float:
    digits, said = folded(text).translate(_DASHES), shortened(text)
    remedy = f"Write {describe(wanted)}"
    if re.fullmatch(r"[-+]?[0-9]+(,[0-9]+)+", digits):
        raise Flaw(f"the comma in {said} is ambiguous", f"{remedy}, with no comma")
    if re.fullmatch(r"[-+]?0[0-9]+", digits):
        raise Flaw(f"{said} is ambiguous, as YAML may count in eights", "Drop the leading zero")
    if not re.fullmatch(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?", digits[:99]):
        raise Flaw(f"{said!r} is not a number", remedy)
    value = float(digits) if len(digits) < 99 else float("inf")
    least, most = (-1e9 if wanted.ge is None else wanted.ge), (wanted.le or 1e9)
    if not least <= value <= most:
        raise Flaw(f"{said} is out of range", remedy)
    if isinstance(wanted, inspect.FloatType):
        return value
    if re.fullmatch(r"[-+]?[1-9][0-9]*\.000", digits):
        raise Flaw(f"the point in {said} is ambiguous", f"{remedy}, with no point")
    if not value.is_integer():
        raise Flaw(f"{said} is not a whole number", remedy)
    return int(value)


def _text(node: Node, wanted: inspect.StrType, shown: bool) -> str:
    text = " ".join(node.text.split()) if shown else folded(node.text)
    if shown and re.match(r" #(\S| ?\d+$)", node.after):
        raise Flaw(
            f"the # after {shortened(text)!r} starts a comment",
            f"{QUOTE_IT}, or put two spaces before a real comment",
        )
    if re.search("[\0-\x1f\x7f-\x9f\ud800-\udfff]", text):
        raise Flaw("this text holds a control character", "Take it out")
    if wanted.min_length and not text:
        raise Flaw("this is blank", "Write something")
    if wanted.max_length and len(text) > wanted.max_length:
        raise Flaw(f"this is {len(text)} letters long", f"Shorten it to {wanted.max_length}")
    text = unicodedata.normalize("NFC", text)  # Only now, as it is slow on long runs of accents.
    if wanted.pattern and not re.search(wanted.pattern, text):
        raise Flaw(
            f"{shortened(text)!r} cannot be an id",
            "Write up to 30 of a to z, digits and dashes, starting with a letter",
        )
    return text
