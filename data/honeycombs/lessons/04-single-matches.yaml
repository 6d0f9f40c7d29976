title: Single Matches
about: A finished comb may have only one weak joint.
sprite: honeycombs/leaf.svg
help: glow
table: {options: {tiles: 7, rounds: 1}, position: {like: one-tail, rivals_built: 3}}
steps:
  - say: >-
      The cells above and below this joint are both empty, so it is weak. That is a Single Match,
      and a finished comb may have only one.
    rules: [single-match]
    look: ["joint:1,0:east", "cell:2,-1", "cell:1,1"]

  - say: See what happens with two. {Drop} a tile where it touches just one other tile.
    look: [surroundings, tray]
    goal: {least: {single_matches: 2, placed: 5}}
    do: ["place 34 at -1,0 turn 0"]
    miss: That made no new Single Match.
    done: Both Single Matches now have a warning ring. You may build on, but you cannot finish like this.

  - say: A tile beside a Single Match mends it. Drop one where it touches both tiles of a ringed joint.
    look: [surroundings, tray]
    goal: {least: {placed: 6}, most: {single_matches: 1}}
    do: ["place 4 at -1,1 turn 0"]
    miss: That did not mend a ringed joint.
    done: Mended! The warning rings are gone, because one Single Match is allowed.

  - say: >-
      This comb has two Single Matches, and no tile left to mend them. Take a tile that sticks out
      back to your tray, and place it again in a nook.
    rules: [go]
    table: {options: {tiles: 7, rounds: 1}, position: {like: two-tails, rivals_built: 4}}
    look: [surroundings]
    goal: {most: {faulty: 0, in_tray: 0}}
    do: ["lift 29", "place 29 at -1,0 turn 2"]
    within: 10
    miss: The comb is not mended yet.
    done: Now the comb is sound. You may move any tile of yours, and even {drag} it straight to a new cell.
