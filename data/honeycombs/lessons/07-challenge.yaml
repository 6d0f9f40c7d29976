title: The challenge
about: Build a Core with no help, and finish the round.
sprite: honeycombs/variant-puzzle.svg
help: none
challenge: true
table: {options: {tiles: 7, rounds: 1}, position: {like: ring-to-close, rivals_built: 3}}
steps:
  - say: >-
      Build a comb with a Core in it, before you call. A tile that fits is not always the right one,
      so move tiles if you get stuck.
    look: [surroundings, tray]
    unaided: true
    goal: {least: {cores: 1}}
    do:
      - place 15 at -1,1 turn 1
      - place 34 at -1,0 turn 5
      - place 6 at 0,-1 turn 5
      - place 46 at 1,-1 turn 1
    within: 80
    miss: There is no Core yet, so that was taken back.
    done: A Core and twelve joints make {derived.flower} points. No comb of seven tiles can score more.

  - say: Now end the round.
    unaided: true
    goal: {move: [call]}
    do: [call]
    miss: Your comb was ready as it was.
    done: You are ready for a real race. First, see your comb counted.
