title: Water drops
about: A drop gives you a second flight.
sprite: beez/water.svg
table: {seed: 1, position: {like: near-a-drop}}
steps:
  - say: Every leaf has a water drop in its middle. Fly onto this one.
    look: ["cell:-3,2"]
    goal: {events: [{type: Flew, to_drop: true}]}
    do: ["fly -3,2"]
    miss: That is not the drop.
  - say: From a drop you may fly again at once. Fly on to some nectar.
    look: ["bee:0", "distance:*"]
    goal: {least: {offered: 1}}
    do: ["fly 1,-2"]
    miss: That brings no nectar.
    rules: [water-drop]
  - say: Only your last flight picks the row. Store the nectar.
    look: ["offer:*", comb]
    goal: {move: ["store *"]}
    do: ["store 1,-2 in 5"]
    done: A drop lets you reach nectar that one flight could not.
    rules: [water-drop]
