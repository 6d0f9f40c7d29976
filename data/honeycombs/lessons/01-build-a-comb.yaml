title: Build a comb
about: The aim of the race, and where a tile may go.
sprite: honeycombs/variant-race.svg
help: full
table: {options: {tiles: 7, rounds: 1}, position: {like: flower}}
steps:
  - say: >-
      Tiles joined edge to edge like this make a comb. You race to join all your tiles into one,
      and the best comb wins.
    rules: [race]
    look: [comb]

  - say: >-
      Everyone is dealt the same number of tiles, and yours wait in this tray. {Drag} any one of them
      onto the green felt.
    rules: [deal]
    table: {options: {tiles: 7, rounds: 1}, position: {like: dealt}}
    look: [tray]
    goal: {least: {placed: 1}}
    do: ["place 6 at 0,0 turn 0"]

  - say: Your comb has begun! Now try a wrong move, and drop another tile well away from the first.
    rules: [must-touch]
    look: [comb]
    mistake: {rule: must-touch, move: "place 17 at 2,0 turn 0"}
    done: Every new tile must touch the comb. After a wrong drop, the tile just goes home.

  - say: Try one more wrong move. {Drop} a tile right on top of the first one.
    rules: [free-cell]
    look: [comb]
    mistake: {rule: free-cell, move: "place 17 at 0,0 turn 0"}
    done: Tiles never stack. Each needs an empty space of its own, called a cell.

  - say: Pick up a tile, and the cells where it fits will glow. {Drop} it on one of them.
    look: [tray, surroundings]
    goal: {least: {placed: 2}}
    do: ["place 8 at 1,0 turn 0"]
    miss: The comb needs a second tile.
    done: Edges that touch must match, so in this lesson a tile turns itself to fit. Your yellow badge marks the tile that you placed last.

  - say: >-
      There are no turns: your rival builds a comb of their own at the same time. In a real race
      you all start after a countdown.
    rules: [go]
    look: ["racer:1"]
    watch: ["seat 1 place *", "seat 1 place *"]
