title: Storage
about: Keep what fits, and earn favor for the rest.
sprite: apiary/favor.svg
table:
  position:
    like: home
    round: 4
    acted: true
    pool: [1]
    spaces: {convert: [[you, 2]]}
    tiles: [reeds]
    stock: [fiber, pollen, pollen, water, water]
steps:
  - say: The small squares in your hive are storage spots. Each holds one resource, and farms add more of them.
    look: ["store:*"]
  - say: What is marked “over” has no spot. Try {dragging} a spare pollen to the empty spot on your farm.
    look: ["stored:pollen:over", "store:5"]
    mistake: {rule: storage, gesture: ["stored:pollen:over", "store:5"]}
    done: A spot takes only the kind that it shows. Your resources are packed for you, but you may swap them about.
  - say: You can hold any amount until your turn ends. End it now, and watch the crown.
    look: [end-turn, favor]
    rules: [storage]
    goal: {move: ["end*"]}
    do: [end]
    done: Each resource that did not fit became 1 favor, the queen’s thanks.
  - say: Favor turns into VP when the game ends, up to {derived.most_favor} VP. So a spare resource is not wasted.
    look: [favor]
