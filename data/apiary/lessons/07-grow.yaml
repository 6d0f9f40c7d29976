title: Grow
about: Get more workers, and a bigger hive.
sprite: apiary/grow.svg
table: {position: {like: farming, pool: [1, 3], stock: [pollen, fiber, fiber]}}
steps:
  - say: At Grow you spend a worker’s strength like money. {Drag} your 3 there.
    look: ["worker:3:*", "area:grow"]
    goal: {move: [place 3 on grow]}
    do: [place 3 on grow]
  - say: A new worker costs {derived.hatch}. {Drag} it down to your pool.
    look: ["ware:worker", pool]
    rules: [grow]
    goal: {move: [hatch]}
    do: [hatch]
    done: New workers start at strength 1, and you can have up to {derived.most_workers}. If you can afford nothing else at Grow, one hatches by itself.
  - say: A frame is more room to build on, for {derived.frame}. {Drag} it to your hive.
    look: ["ware:frame", hive]
    goal: {move: [expand]}
    do: [expand]
  - say: You hold a frame by the hex with the dot. Try {dropping} it on top of your hive.
    look: [frame, "hex:0,0"]
    mistake: {rule: frame, move: "frame 0,0 turn 0"}
    done: A frame must touch your hive, without covering any of it.
  - say: Lift it again, and {drop} it on any hex that glows. While you hold it, {the R key} turns it.
    look: [drawer]
    rules: [frame]
    goal: {move: ["frame *"]}
    do: ["frame 0,2 turn 0"]
    done: You have four more hexes. Cover them all with tiles, and they score {components.numbers.full_frame} VP.
  - table: {position: {like: farming, pool: [2, 4], stock: [pollen]}}
    say: The purple tiles are your faction, which has an ability all your own. Now you have a 4, so send it to Grow to improve that.
    look: ["worker:4:*", "space:grow", "hex:0,0", "hex:1,0", "hex:0,1"]
    goal: {move: [place 4 on grow]}
    do: [place 4 on grow]
    miss: Only a 4 at Grow can do this.
  - say: The card at the lower left shows the better ability. Press Upgrade, which is free.
    look: [decision-panel]
    goal: {move: [upgrade]}
    do: [upgrade]
    done: Your faction stays upgraded for the whole game. When there is nothing to choose, this card shows its ability.
