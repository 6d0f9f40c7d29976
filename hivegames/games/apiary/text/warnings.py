"""What `check` says of a pack that can be played, but that a player could spoil."""

from collections.abc import Iterator

from hivegames.core.text.words import listed
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.schema.loops import loops
from hivegames.games.apiary.text.components import of_goods


def warnings(components: Components) -> Iterator[str]:
    tokens = components.dance_tokens
    for name, dance in components.dances.items():
        if filling := next(loops(dance, tokens, components.recipes.values()), None):
            recipe = dance.filled(tokens[token] for token in filling)
            yield (
                f"dances.{name}: {dance.name} is a loop. Filled with "
                f"{listed(f'`{token}`' for token in filling)}, it pays {of_goods(recipe.pay)} for "
                f"{of_goods(recipe.get)}, which gives back its cost, alone or with the standard "
                "conversions. Raise its cost, or change the dance tokens."
            )
