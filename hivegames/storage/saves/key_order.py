"""The order of a save's keys, which a tool that rewrites JSON may not keep.

Among components it means something: it is the order of the turns, the deal and the screen.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct, structs

Order = dict[str, list[str]]  # The ids of each table of components, by the path to it.


def order_of(components: Any) -> Order:
    return dict(_tables(components, ""))


def _tables(part: Any, path: str) -> Iterator[tuple[str, list[str]]]:
    inside: Iterable[tuple[object, Any]]
    if isinstance(part, dict):
        yield path, [str(key) for key in part]
        inside = part.items()
    elif isinstance(part, Struct):
        inside = zip(part.__struct_encode_fields__, structs.astuple(part), strict=True)
    else:
        inside = enumerate(part)
    for key, inner in inside:
        if isinstance(inner, dict | tuple | Struct):
            yield from _tables(inner, f"{path}/{key}")


def in_order(plain: Any, order: Order, path: str = "") -> Any:
    """Ids that the order does not know come last."""
    if isinstance(plain, list):
        return [in_order(item, order, f"{path}/{index}") for index, item in enumerate(plain)]
    if not isinstance(plain, dict):
        return plain
    keys = _led_by(order.get(path, ()), plain)
    return {key: in_order(plain[key], order, f"{path}/{key}") for key in keys}


def laid_out_like(plain: Any, model: Any) -> Any:
    """The same values, with their keys in the model's order and their numbers in its form."""
    if isinstance(plain, dict) and isinstance(model, dict):
        return {key: laid_out_like(plain[key], model.get(key)) for key in _led_by(model, plain)}
    if isinstance(plain, list) and isinstance(model, list | tuple) and len(plain) == len(model):
        return list(map(laid_out_like, plain, model))
    return model if isinstance(model, float) and model == plain else plain


def _led_by(first: Iterable[str], keys: dict[str, Any]) -> Iterable[str]:
    return dict.fromkeys([*(key for key in first if key in keys), *keys])
