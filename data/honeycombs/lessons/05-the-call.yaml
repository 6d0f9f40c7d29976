title: The call
about: Call “Honeycombs!” and see the combs counted.
sprite: honeycombs/bee.svg
help: none
table:
  options: {tiles: 7, rounds: 1}
  position: {like: two-tails, rivals_built: 5}
  moves: [lift 29]
steps:
  - say: You end the round by calling “Honeycombs!” with this button. Try it now, with a tile still left.
    rules: [call]
    look: [call, "tile:29"]
    mistake: {rule: call, move: call}
    done: Too soon! You may call only when all your tiles are in one comb, with at most one Single Match.

  - say: Nothing glows now, just as in a real race. This comb has its one Single Match, so place your last tile without making another.
    look: [surroundings, "tile:29"]
    goal: {most: {in_tray: 0, faulty: 0}}
    do: ["place 29 at -1,0 turn 2"]
    miss: That comb could not be called.

  - say: Your tray is empty, and the button has lit up. Call “Honeycombs!”
    rules: [call]
    look: [call]
    goal: {move: [call]}
    do: [call]
    miss: Your comb was ready as it was.
    done: Your call stops everyone, finished or not. Now every comb is scored as it stands.

  - say: >-
      That was one round, which is enough for a quick game. A long game has {components.race.rounds}, with new
      tiles each time, and the highest total wins.
    rules: [rounds]
    look: ["racer:*"]
