title: Single Matches
about: A finished comb may have only one weak joint.
sprite: honeycombs/leaf.svg
table: {options: {tiles: 7, rounds: 1}, position: {like: one-tail, rivals_built: 3}}
steps:
  - say: >-
      This joint has no tile on either side of it, so it is weak. It is called a Single Match, and a
      finished comb may have only one.
    rules: [single-match]
    look: ["joint:1,0:east"]

  - say: See what happens with two. Drop a tile where it touches just one other tile.
    look: [comb, tray]
    goal: {least: {single_matches: 2, placed: 5}}
    do: ["place 34 at -1,0 turn 0"]
    miss: That made no new Single Match.
    done: Both Single Matches now have a warning ring. You may build on, but you cannot finish like this.

  - say: A tile beside a Single Match mends it. Drop one where it touches both tiles of a ringed joint.
    look: [comb, tray]
    goal: {least: {placed: 6}, most: {single_matches: 1}}
    do: ["place 4 at -1,1 turn 0"]
    miss: That did not mend a ringed joint.
    done: Mended! The warning rings are gone, because one Single Match is allowed.

  - say: >-
      Here the tray is empty, but there are two Single Matches. You may move any tile of yours, so
      move a loose one into a nook.
    rules: [go]
    table: {options: {tiles: 7, rounds: 1}, position: {like: two-tails, rivals_built: 4}}
    look: [comb]
    goal: {most: {faulty: 0, in_tray: 0}}
    do: ["lift 29", "place 29 at -1,0 turn 2"]
    within: 10
    miss: The comb is not mended yet.
    done: Now this comb could finish. You can drag a tile straight to its new cell, or rest it in the tray.
