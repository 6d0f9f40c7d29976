title: Call “Honeycombs!”
about: End the round, and see the combs counted.
sprite: honeycombs/bee.svg
table: {options: {tiles: 7, rounds: 1}, position: {like: five-petals, rivals_built: 4}}
steps:
  - say: You end the round by calling “Honeycombs!” with this button. Try it now, with a tile still left.
    rules: [call]
    look: [call, "tile:17"]
    mistake: {rule: call, move: call}
    done: Too soon! You may call only when all your tiles are in one comb, with at most one Single Match.

  - say: Place your last tile. Where does it score most?
    look: [comb, "tile:17"]
    goal: {most: {in_tray: 0, faulty: 0}}
    do: ["place 17 at 1,-1 turn 1"]
    miss: Every tile must be in the comb.

  - say: Your tray is empty, and the button has lit up. Call “Honeycombs!”
    rules: [call]
    look: [call]
    goal: {move: [call]}
    do: [call]
    miss: Your comb was ready as it was.
    done: Your call stops everyone, finished or not. Now every comb is scored as it stands.

  - say: >-
      That was one round. A full game has {box.race.rounds}, with new tiles each time, and the
      highest total wins.
    rules: [rounds]
