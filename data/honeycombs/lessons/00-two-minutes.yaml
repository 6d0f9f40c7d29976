title: Honeycombs in two minutes
about: Just enough to play. The lessons below tell the rest.
sprite: title/mascot.svg
quick: true
help: glow
table: {options: {tiles: 7, rounds: 1}, position: {like: triangle, rivals_built: 2}}
steps:
  - say: You race to join all your tiles into one comb. {Drop} this tile on the marked cell, just as it lies.
    look: ["tile:4", comb]
    mistake: {rule: edges-match, move: "place 4 at 2,0 turn 0"}
    done: Edges that touch must show the same symbol. Only a bee matches anything.
  - say: Pick it up again, and {press R or right-click} to turn it. {Drop} it where its edges match.
    look: ["tile:4", surroundings]
    goal: {least: {placed: 4}}
    do: ["place 4 at 2,0 turn 1"]
    miss: The comb needs another tile.
    done: Each matching pair of edges scores {components.points.match:+}. This tile sticks out, and a finished comb may have only one that does.
  - say: A tile with neighbours all round it is a Core, worth {components.points.core:+} more. Fill the last gap.
    table: {options: {tiles: 7, rounds: 1}, position: {like: five-petals, rivals_built: 5}}
    look: [comb]
    goal: {least: {cores: 1}}
    do: ["place 17 at 1,-1 turn 1"]
    miss: The middle tile still has an open edge.
  - say: Your tray is empty, so call “Honeycombs!” That stops everyone. A tile left in a tray scores {components.points.unused:+}, and the best comb wins.
    look: [call]
    goal: {move: [call]}
    do: [call]
    miss: Your comb was ready as it was.
