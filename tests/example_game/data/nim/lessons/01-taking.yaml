title: Taking counters
about: Take a few, and take the last.
sprite: nim/counter.svg
table: {position: {heaps: [5]}}
steps:
  - say: A counter goes with all those above it. {Drag} the lowest one to the bowl, and see.
    look: ["counter:*", bowl]
    mistake: {rule: how-many, move: take 5 from 1}
    rules: [one-heap, how-many]
  - say: Take just one, and your rival cannot take all the rest.
    goal: {least: {left: 4}}
    do: [take 1 from 1]
    miss: Now your rival could take them all.
  - say: Whoever takes the last counter wins. Take it!
    watch: [take 2 from 1]
    goal: {most: {left: 0}}
    do: [take 2 from 1]
    rules: [last-counter]
