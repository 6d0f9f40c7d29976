"""Every rule of each game, by its id. Variants and referees count too."""

_IDS = {
    "honeycombs": """
        free-cell must-touch edges-match single-match race deal go call rounds guided table
        mismatch-penalty core match unused shared puzzle
    """,
    "beez": """
        meadow nectar objectives start no-straight distance straight-line landing water-drop
        collect row fixed twelve score
    """,
    "nectar": """
        standard start roll step pick-up boost blockade sting home-only chain bank must-move ten
        stall fast resources multiplayer
    """,
    "apiary": """
        board players draft no-workers play-seeds storage refill from-pool must-act never-blocked
        bump retrieve hibernate explore advance grow research convert carve build frame plant teach
        end score majority tie
    """,
}
RULE_IDS = {game: set(ids.split()) for game, ids in _IDS.items()}
