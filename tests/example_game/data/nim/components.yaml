# The components of Nim.
version: 1
game: nim

heaps: [3, 4, 6]  # Up to five heaps, each of up to seven counters.
most: 3  # The most counters that one move may take.
counter: {sprite: nim/counter.svg}
