"""Small pieces of English for sentences that are put together from data."""

from collections.abc import Iterable


def count(number: int, noun: str, plural: str | None = None) -> str:
    return f"{str(number).replace('-', '−')} {noun if abs(number) == 1 else plural or noun + 's'}"


def one(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters alone."""
    return text[:1].upper() + text[1:]


def listed(items: Iterable[object], joint: str = "and") -> str:
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joint} {words[-1]}"


def ordinal(place: int) -> str:
    """For a place among the players."""
    return f"{place}{('st', 'nd', 'rd')[place - 1] if place < 4 else 'th'}"


def number(points: int) -> str:
    return str(points).replace("-", "−")


def signed(points: int) -> str:
    return f"+{points}" if points > 0 else number(points)


def clock(milliseconds: float) -> str:
    minutes, seconds = divmod(int(milliseconds) // 1000, 60)
    return f"{minutes:02}:{seconds:02}"


def abridged(name: str, most: int) -> str:
    """Its middle is left out, since names often differ only at the end."""
    half = (most - 1) // 2
    return name if len(name) <= most else f"{name[:half]}…{name[-half:]}"


def spelt(small: int) -> str:
    names = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
    return names[small] if small < len(names) else str(small)


def deal_number(seed: int) -> str:
    """In threes, to be read out."""
    return f"{seed:,}".replace(",", " ")
