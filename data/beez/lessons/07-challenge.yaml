title: A challenge
about: Fill the middle row with five colours.
sprite: title/trophy.svg
challenge: true
table:
  seed: 1
  position:
    like: opening
    bees: [[[-5, 4], west], [[1, 0], east]]
    combs:
      - {8: pink, 9: orange, 11: white, 12: blue, 2: white, 14: orange}
      - {1: blue, 5: blue, 6: white, 13: orange, 18: pink}
    round: 7
steps:
  - say: This card pays {components.cards[heart].each.better.points} for a middle row with no colour twice. Yours lacks only purple.
    look: ["card:heart", comb]
  - say: Finish that row with purple nectar, in this one turn. Remember which flight the middle row takes!
    look: [dial, "bee:0", "cell:-3,2", "nectar:-6,5", comb]
    unaided: true
    goal: {least: {heart: 12}}
    do: ["fly -3,2", "fly -6,5", "store -6,5 in 10"]
    miss: Not quite, but a water drop might help.
    done: Out to the drop, and back to the purple. You are ready for a real game!
