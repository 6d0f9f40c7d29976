title: Other ways to play
about: A stricter race, one comb for all, and a puzzle for one.
sprite: honeycombs/variant-shared.svg
help: none
table:
  options: {tiles: 7, rounds: 1, referee: table}
  position: {like: flawed-flower, rivals_built: 4}
steps:
  - say: >-
      In a game’s setup you can swap the Guided referee for the Real table one. It lets wrong edges
      lie until you call, so call now.
    rules: [guided, table]
    look: [comb, call]
    goal: {events: [{type: CallFailed}]}
    do: [call]
    miss: Leave the tiles as they are for now.
    done: >-
      The ringed edges differ, so the call fails and play goes on. Left like that, the bad tile
      would be taken out and score {components.points.mismatch:+}.

  - say: >-
      Mend it: take the bad tile back to your tray. Then turn it yourself, and put it back with every
      edge matching.
    rules: [mismatch-penalty]
    look: [comb]
    goal: {most: {faulty: 0, in_tray: 0}}
    do: [lift 33, "place 33 at 1,-1 turn 4"]
    within: 6
    miss: The comb would still fail the call.
    done: Every edge matches now. With this referee, checking is up to you.

  - say: >-
      In the Shared comb game, you take turns at one comb and score as you place. Find the tile that
      fits this gap, to complete a Core.
    rules: [shared]
    table: {variant: shared, position: {like: shared-gap}}
    look: [comb, tray]
    goal: {events: [{type: Placed, cores: 1}]}
    do: ["place 37 at 1,-1 turn 2"]
    miss: That did not complete the Core.
    done: You score {derived.last_petal:+} at once, whoever laid the other tiles. Then you draw a new tile.

  - say: >-
      The Puzzle has no rival: join every tile, and try to reach the computer’s best score. Place
      this last tile to equal it.
    rules: [puzzle]
    table: {variant: puzzle, options: {tiles: 13}, position: {like: three-cores}, moves: [lift 41]}
    look: [scores, "tile:41", comb]
    goal: {least: {cores: 3}}
    do: ["place 41 at -1,-1 turn 2"]
    miss: That scores less than the best.
    done: The two scores are level! Choose any of these ways to play when you set up a game.
