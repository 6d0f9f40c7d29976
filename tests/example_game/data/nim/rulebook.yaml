summaries:
  - goal: Take the last counter.
    points:
      - title: Take counters
        text: From 1 to {components.most}, all from one heap.
        sprite: nim/counter.svg
    end: The game ends when every heap is empty.

pages:
  - title: A turn
    rules: [standard, one-heap, how-many, last-counter]
    text:
      - The game starts with {derived.counters} counters, in heaps of {components.heaps:and}.
      - In your turn, take from 1 to {components.most} from one heap. The last counter wins.
    figures:
      - caption: Two from one heap.
        move: take 2 from 3
        verdict: right
        parts: [["counter:*", bowl]]
      - caption: Five is too many.
        move: take 5 from 3
        verdict: wrong
        refused: how-many
        parts: [["counter:*", bowl]]
