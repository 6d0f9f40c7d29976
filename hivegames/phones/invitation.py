"""What lets a phone in: the key in the link, or a short code for typing."""

import secrets

TRIES = 5  # Among all phones, so a guesser has one chance in 200,000.


def new_key() -> str:
    return secrets.token_urlsafe(16)


def same(given: str, key: str) -> bool:
    return secrets.compare_digest(given.encode(), key.encode())


class Invitation:
    def __init__(self) -> None:
        self.key = new_key()
        self.renew_code()

    def renew_code(self) -> None:
        self.code, self.tries_left = f"{secrets.randbelow(10**6):06}", TRIES

    def try_code(self, typed: str) -> bool:
        right = self.tries_left > 0 and same("".join(typed.split()), self.code)
        self.tries_left = max(0, self.tries_left - (not right))
        return right
