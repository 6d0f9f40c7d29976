title: Build a tile
about: Buy a farm at Advance, and add it to your hive.
sprite: apiary/advance.svg
table: {position: {like: shopping}}
steps:
  - say: Advance is the market, where tiles are sold. {Drag} your 2 there.
    look: ["worker:2:*", "area:advance"]
    goal: {move: [place 2 on advance]}
    do: [place 2 on advance]
    done: The two spaces here are added up, and an empty one counts as 1. So your sum is 2 + 1 = 3.
  - say: Your sum must reach the number above a tile’s column. Try taking the top tile under the {components.numbers.columns[1]}.
    look: ["column:1", "tile:dewfall"]
    rules: [advance]
    mistake: {rule: advance, move: "build dewfall at 2,0"}
    done: A sum of 3 is too small for that column. Stronger workers have more to choose from.
  - say: You can reach {components.tiles[reeds].name}, which costs {derived.cost[reeds]}. Try {dropping} it at the far end of your hive.
    look: ["tile:reeds", "hex:-3,2"]
    mistake: {rule: build, move: "build reeds at -3,2"}
    done: A tile must touch another tile. The three purple ones that you start with, called your faction, count too.
  - say: A hex with a picture pays you for covering it. Lift {components.tiles[reeds].name} to see what each hex would score, and build it on one of the two that are lit.
    look: ["tile:reeds", "hex:-1,0", "hex:2,-1"]
    rules: [build]
    goal: {move: ["build reeds at -1,0", "build reeds at 2,-1"]}
    do: ["build reeds at 2,-1"]
    done: You paid for the tile, and took what the hex showed. A tile never moves again.
    miss: That hex has no picture.
  - say: A tile’s face says what it does, with its VP at the top and its price at the foot. This button writes the whole market out in words.
    look: [in-words, "market:*"]
  - say: You left a gap in the market. End your turn, and watch that row.
    look: [end-turn, "market:farm"]
    rules: [refill]
    goal: {move: ["end*"]}
    do: [end]
    done: The tiles slid left, and a new one came in. Waiting makes a tile easier to reach.
  - table:
      position: {like: shopping, pool: [1, 4], spaces: {advance: [[rival, 2]]}, rival: {pool: [1]}}
    say: This time a rival is here, and adds to your sum. Send the worker that makes {components.numbers.columns[2]}, to reach every column.
    look: [pool, "space:advance", "column:2"]
    goal: {move: [place 4 on advance]}
    do: [place 4 on advance]
    done: Your 4 and their 2 make 6. A 4 also gains {components.numbers.advance_vp} VP when it buys here.
    miss: That does not reach the last column.
  - table: {position: {like: shopping, stock: []}}
    say: Now suppose that you have no resources. Try sending a worker to Advance anyway.
    look: [pool, "space:advance", overflow]
    rules: [must-act]
    mistake: {rule: must-act, move: place 2 on advance}
    done: A worker may go only where it can do something.
