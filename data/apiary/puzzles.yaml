# Made by `run.py puzzles`, and proved by `hivegames check`. See docs/coach.md.
puzzles:
- name: 10-99
  level: easy
  goal: 7
  table:
    seed: 10
    moves: [take tessik, take zephy, place 2 on advance, 'build engineer at 1,-1', end, place 1 on
        explore, 'fly 0,2', end, place 1 on advance, 'build poppies at -1,1', take pollen, end, place
        1 on advance, promote, 'build thyme at 1,-1', end, place 3 on explore, 'fly 1,2', accept,
      put pollen, end, place 1 on explore, promote, 'fly 1,0', end, retrieve, end, place 2 on advance,
      'build porter at 1,1', end, place 4 on advance, promote, 'build barracks at 2,-1', 'build tiller
        at 3,-1', take water, end, place 2 on advance, promote, 'build linden at 0,2', play windflower,
      collect linden, end, place 2 on advance, 'build chemist at -1,2', hibernate 7, end, retrieve,
      collect thyme, choose 2, collect thyme, choose 2, end, place 1 on explore, 'fly 2,0', put pollen,
      end, place 3 on advance, 'build joiner at 2,0', end, retrieve, end, place 3 on advance, 'build
        vault at 3,0', choose 3, play starbloom, end, place 3 on advance, promote, 'build surveyor
        at -2,3', strengthen 2 in pool, end, place 4 on advance, promote, 'build dreamer at -1,1',
      end, place 3 on advance, promote, 'build broker at -2,2', end, place 4 on grow, upgrade, expand,
      'frame 4,1 turn 2', expand, 'frame 1,3 turn 1', end, place 4 on grow, hatch, upgrade, hatch,
      expand, 'frame -4,3 turn 0', hibernate 2, end, play broodwort, place 1 on explore, 'fly 3,2',
      put pollen, end]
  solution: [retrieve, recall 3, hibernate 5]
- name: 14-27
  level: easy
  goal: 13
  table:
    seed: 14
    moves: [take norrow, take lumo, place 3 on advance, 'build hedge at 1,-1', end, place 1 on advance,
      'build clover at 2,0', end, place 1 on advance, promote, 'build commons at -1,1', take pollen,
      end, place 1 on explore, 'fly 1,0', accept, put pollen, end, place 4 on grow, hatch, upgrade,
      end, place 1 on advance, promote, 'build lavender at 3,0', collect clover, end]
  solution: [retrieve, recall 4, hibernate 5]
- name: 21-144
  level: easy
  goal: 9
  table:
    seed: 21
    moves: [take corvane, take dravo, place 1 on advance, 'build barracks at 2,-1', 'build forager
        at 3,-1', end, place 1 on advance, 'build joiner at 2,-1', end, place 2 on advance, promote,
      'build nurse at 1,-1', end, place 2 on explore, 'fly 1,1', end, place 2 on grow, hatch, hatch,
      end, retrieve, end, place 1 on explore, 'fly 1,2', put fiber, take pollen, end, place 2 on advance,
      'build poppies at -1,0', end, place 1 on explore, 'fly 0,2', take pollen, take water, end, place
        3 on advance, promote, 'build surveyor at 2,0', end, place 3 on advance, promote, 'build dewfall
        at -1,1', take pollen, end, place 3 on grow, promote, expand, 'frame 1,-3 turn 1', hatch,
      end, place 3 on advance, promote, 'build herald at -2,2', end, place 4 on grow, promote, expand,
      'frame -5,2 turn 0', expand, 'frame -3,3 turn 1', upgrade, end, retrieve, end, place 4 on convert,
      teach tango, fill water, fill fiber, end, place 4 on research, keep moon-reed, plant moon-reed,
      end, retrieve, hibernate 3, hibernate 7, play sundew, take pollen, play dust-daisy, end, place
        4 on research, keep hop, plant hop, hibernate 6, end, place 1 on research, hibernate 5, choose
        1, end, place 2 on explore, 'fly 0,1', put water, take pollen, end, place 1 on explore, 'fly
        1,0', accept, end, place 2 on grow, hatch, hatch, end, place 1 on explore, promote, 'fly 2,0',
      put water, choose 1, end, place 1 on explore, promote, 'fly 3,0', take water, end, place 2 on
        explore, promote, 'fly 2,2', put pollen, choose 1, end, place 3 on grow, promote, pay 2 water,
      'frame 2,1 turn 2', end, place 2 on explore, promote, 'fly 3,2', redeal recruit, put fiber,
      choose 1, end, place 3 on advance, 'build mixer at -2,3', strengthen 2 in pool, end, retrieve,
      end, place 3 on explore, 'fly 3,0', take water, end, place 2 on advance, 'build mason at 0,-1',
      end]
  solution: [place 1 on advance, promote, 'build hemp at -1,2']
- name: 9-63
  level: easy
  goal: 7
  table:
    seed: 9
    moves: [take norrow, take myrrid, place 1 on advance, 'build trellis at 2,-1', end, place 1 on
        advance, 'build lagoon at 2,0', end, place 3 on explore, 'fly 2,1', put pollen, end, place
        1 on explore, 'fly 2,0', put fiber, end, retrieve, take fiber, end, place 2 on advance, 'build
        gardener at 3,0', take pollen, end, place 4 on grow, upgrade, hatch, hatch, end, retrieve,
      take pollen, end, retrieve, hibernate 2, take pollen, end, place 2 on advance, 'build surveyor
        at -1,1', end, place 1 on explore, 'fly 1,0', choose 2, end, place 3 on grow, expand, pay
        1 fiber + 1 water, 'frame -2,2 turn 1', hatch, end, place 2 on advance, 'build tiller at -1,0',
      end, place 2 on advance, promote, 'build joiner at -2,1', end, place 1 on advance, promote,
      'build commons at -2,1', end, place 3 on grow, promote, 'frame 3,-3 turn 0', end]
  solution: [place 3 on advance, 'build vault at -1,1', choose 2]
- name: 8-91
  level: easy
  goal: 6
  table:
    seed: 8
    moves: [take quenby, take ysolde, place 2 on grow, expand, pay 1 fiber, 'frame -2,-1 turn 0',
      end, place 2 on advance, 'build vat at 2,-1', end, place 1 on explore, 'fly 0,1', choose 2,
      put pollen, end, place 1 on grow, promote, end, place 3 on advance, 'build lavender at 1,-1',
      end, place 1 on advance, promote, 'build cellar at -1,0', end, retrieve, end, place 3 on explore,
      'fly 2,2', accept, end, place 4 on grow, promote, upgrade, expand, 'frame 2,-3 turn 0', hatch,
      hatch, end, retrieve, collect vat, accept, end, place 2 on advance, 'build hayloft at 1,1',
      end, place 4 on explore, 'fly 2,1', harvest, bonus, accept, 'frame -3,3 turn 1', end, retrieve,
      recall 2, collect lavender, hibernate 2, end, place 2 on explore, 'fly 2,0', put pollen, end,
      place 1 on explore, 'fly 3,0', put pollen, hibernate 7, end, place 2 on explore, promote, 'fly
        3,1', accept, put pollen, end, place 1 on explore, promote, 'fly 3,2', end, place 1 on explore,
      promote, 'fly 1,2', put water, end, place 2 on explore, promote, 'fly 0,2', collect lavender,
      put fiber, end, place 3 on research, keep cuckoo-pint, end]
  solution: [place 2 on grow, expand, 'frame 1,-3 turn 1']
- name: 20-177
  level: easy
  goal: 25
  table:
    seed: 20
    moves: [take lumo, take ashka, place 2 on advance, 'build mixer at 1,-1', end, place 2 on advance,
      'build reeve at 2,0', end, place 1 on explore, 'fly 0,1', accept, pay 1 fiber, end, place 2
        on advance, promote, 'build sunpod at -1,1', end, place 3 on advance, promote, 'build waxvine
        at -1,1', take pollen, end, place 3 on advance, promote, 'build surveyor at 3,0', end, retrieve,
      end, place 3 on explore, 'fly 1,2', put pollen, end, place 4 on grow, upgrade, hatch, end, retrieve,
      end, place 1 on explore, 'fly 2,2', put pollen, end, place 4 on grow, upgrade, hatch, hatch,
      expand, 'frame 6,-1 turn 2', hibernate 2, end, place 2 on explore, 'fly 2,1', end, play ironweed,
      strengthen 4 in pool, hibernate 7, place 1 on explore, promote, 'fly 1,0', put pollen, end,
      place 2 on explore, promote, 'fly 1,1', put water, end, place 1 on explore, promote, 'fly 2,0',
      put pollen, end, place 3 on advance, 'build marsh at -2,2', end, retrieve, recall 1, hibernate
        5, end, retrieve, collect marsh, end, place 1 on explore, 'fly 3,0', take fiber, put fiber,
      end, place 4 on carve, 'build needle at -2,3', strengthen 1 in pool, end, place 2 on research,
      keep comet-rain, take pollen, end, place 2 on explore, 'fly 3,2', end, place 2 on explore, promote,
      'fly 3,1', redeal recruit, put pollen, end, place 3 on advance, 'build crane at 2,-1', 'build
        mason at -1,2', 'build dibber at 3,-1', plant sleepwort, end, place 2 on advance, 'build barracks
        at -1,0', 'build brawler at -2,1', end, retrieve, recall 4, hibernate 6, collect waxvine,
      end, retrieve, end, place 4 on research, keep mallow, plant mallow, end, place 3 on advance,
      'build vineyard at 2,-1', play comet-rain, end, place 3 on grow, hatch, expand, pay 1 fiber
        + 1 water, 'frame 1,-3 turn 0', end, place 3 on advance, 'build seedbed at 3,-1', pay 1 fiber,
      end, place 1 on advance, promote, 'build windmill at 1,-2', collect marsh, end, place 4 on advance,
      promote, 'build tiller at 4,0', end, retrieve, recall 1, collect waxvine, recall 4, hibernate
        3, play sundew, take pollen, play sunspur, end, place 4 on research, keep cuckoo-pint, plant
        cuckoo-pint, take pollen, end, place 4 on convert, teach minuet, fill water, swap water for
        pollen, swap fiber for water, swap pollen for fiber, convert minuet, convert minuet, swap
        fiber for water, end, place 3 on research, keep queencup, hibernate 1, take pollen, take fiber,
      end]
  solution: [place 2 on advance, 'build studio at 1,-3', 'build throne at 2,-3']
- name: 3-100
  level: easy
  goal: 21
  table:
    seed: 3
    moves: [take brannoc, take kharn, place 2 on advance, 'build clover at 2,0', pay 1 fiber, play
        broodwort, end, place 2 on advance, 'build plough at 2,0', 'build nursery at 3,0', end, place
        2 on advance, promote, 'build silo at 3,0', collect clover, end, place 1 on advance, promote,
      'build fernery at 1,-1', end, place 3 on advance, promote, 'build surveyor at -1,1', end, place
        3 on explore, 'fly 1,1', put pollen, end, place 3 on explore, 'fly 0,1', put fiber, end, retrieve,
      collect fernery, take pollen, end, place 1 on advance, 'build tallow at -2,1', end, place 4
        on carve, 'build lintel at 1,1', end, retrieve, collect clover, collect tallow, accept, pay
        1 pollen, end, place 2 on advance, 'build lotus at 0,2', end, place 4 on grow, hatch, expand,
      'frame 2,1 turn 2', upgrade, end, retrieve, recall 2, collect nursery, hibernate 2, cash gearwort
        for fiber, end, place 4 on explore, 'fly 1,0', bonus, put pollen, end, place 1 on explore,
      'fly 3,2', accept, put pollen, end, place 2 on explore, 'fly 3,0', hibernate 7, cash lone-pine
        for water, end, place 1 on explore, promote, 'fly 2,0', put water, end, place 1 on advance,
      'build mixer at 2,-1', end, place 3 on explore, promote, 'fly 0,2', accept, pay 1 fiber, put
        fiber, end, place 3 on advance, 'build mason at -1,0', end, retrieve, collect lotus, collect
        nursery, end]
  solution: [place 1 on advance, promote, 'build guild at 3,-1']
- name: 11-118
  level: easy
  goal: 12
  table:
    seed: 11
    moves: [take pellam, take sulune, place 1 on advance, 'build hatchery at 1,-1', end, place 1 on
        grow, end, place 2 on explore, 'fly 2,0', accept, put pollen, end, place 1 on explore, 'fly
        2,2', put pollen, end, place 2 on explore, promote, 'fly 1,2', put pollen, end, place 2 on
        explore, promote, 'fly 0,2', put fiber, end, place 3 on advance, 'build vat at -1,1', take
        pollen, end, place 2 on advance, promote, 'build hayloft at 0,-1', play moon-reed, end, place
        2 on advance, promote, 'build mixer at -1,2', end, retrieve, accept, end, place 4 on research,
      keep stonecrop, plant stonecrop, end, place 2 on advance, 'build paddy at 1,1', take pollen,
      end, place 1 on research, hibernate 2, end, place 3 on advance, promote, 'build guard at 2,-1',
      end, place 3 on advance, promote, 'build joiner at -2,2', take pollen, end, place 3 on advance,
      promote, 'build nurse at -1,0', take pollen, end, retrieve, end, place 4 on carve, 'build flagon
        at -1,1', end, place 4 on grow, upgrade, expand, 'frame 3,-3 turn 2', expand, 'frame 0,2 turn
        0', end, retrieve, recall 3, collect paddy, hibernate 7, end, place 2 on explore, 'fly 1,1',
      end, place 4 on grow, hatch, upgrade, expand, pay 2 water, 'frame -2,0 turn 2', hibernate 8,
      end, place 3 on advance, 'build sunpod at 2,-1', end, place 3 on explore, 'fly 3,0', end, retrieve,
      collect vat, accept, collect sunpod, end, retrieve, recall 4, hibernate 5, collect paddy, end,
      place 4 on carve, 'build candle at 3,-1', end, place 4 on research, keep star-map, plant star-map,
      end]
  solution: [cash mead-vine for pollen, place 3 on advance, 'build coach at -2,3']
- name: 10001-55
  level: medium
  goal: 9
  table:
    seed: 10001
    moves: [take ashka, take ysolde, place 2 on explore, 'fly 2,0', accept, pay 1 pollen, put pollen,
      end, place 2 on explore, 'fly 3,1', accept, put pollen, end, place 2 on explore, promote, 'fly
        0,2', play broodwort, end, place 1 on explore, promote, 'fly 0,1', end, place 3 on explore,
      promote, 'fly 1,2', end, place 3 on explore, promote, 'fly 3,0', put pollen, end, place 3 on
        explore, promote, 'fly 2,2', end, place 2 on explore, promote, 'fly 3,2', put pollen, end,
      place 4 on grow, hatch, upgrade, expand, 'frame 3,-2 turn 0', end, place 4 on convert, teach
        tango, fill basic, fill water, swap pollen for fiber, swap fiber for water, swap water for
        pollen, convert tango, end]
  solution: [retrieve, recall 3, hibernate 5]
- name: 10015-44
  level: medium
  goal: 10
  table:
    seed: 10015
    moves: [take ysolde, take brannoc, place 2 on advance, 'build trellis at 2,-1', end, place 2 on
        advance, 'build orchard at 2,0', end, place 1 on advance, promote, 'build scholar at -1,0',
      end, place 2 on explore, 'fly 0,2', put pollen, end, place 3 on explore, 'fly 3,1', put pollen,
      end, retrieve, end, retrieve, take fiber, end, place 3 on advance, 'build engineer at -1,1',
      end, place 4 on advance, 'build broker at -2,1', end, place 3 on advance, promote, 'build surveyor
        at 3,0', end, place 2 on explore, 'fly 2,1', end, place 4 on grow, upgrade, expand, 'frame
        -1,2 turn 1', end, retrieve]
  solution: [recall 2, take fiber, hibernate 5, end]
- name: 10010-9
  level: medium
  goal: 9
  table:
    seed: 10010
    moves: [take ashka, take pellam, place 2 on advance, 'build cellar at 2,-1', end, place 2 on advance,
      'build plough at 2,-1', 'build osier at 3,-1', end]
  solution: [place 2 on advance, promote, 'build vault at -1,0', choose 2]
- name: 10000-204
  level: medium
  goal: 8
  table:
    seed: 10000
    moves: [take pellam, take sulune, place 1 on advance, 'build clover at 2,-1', pay 1 water, end,
      place 2 on advance, 'build marsh at 2,0', end, place 2 on advance, promote, 'build bazaar at
        -1,1', redeal recruit, 'build hedge at -2,2', end, retrieve, end, place 2 on advance, 'build
        foreman at -1,0', end, place 3 on advance, promote, 'build linden at 3,0', collect marsh,
      end, place 3 on explore, 'fly 2,0', accept, end, place 1 on explore, 'fly 3,2', put pollen,
      end, retrieve, collect clover, collect clover, end, retrieve, collect linden, end, place 4 on
        advance, 'build guard at -3,2', end, place 4 on carve, 'build urn at 3,-1', end, place 3 on
        advance, 'build tiller at -2,1', end, place 2 on advance, 'build waxvine at -1,1', hibernate
        7, take pollen, end, place 1 on explore, 'fly 2,2', accept, put pollen, end, retrieve, recall
        2, collect waxvine, hibernate 2, end, retrieve, collect hedge, collect clover, end, place
        3 on grow, hatch, hatch, done, end, place 4 on convert, teach waltz, fill basic, swap pollen
        for water, swap water for pollen, convert waltz, discard candlenut, end, retrieve, collect
        marsh, end, place 2 on explore, 'fly 0,2', end, place 4 on carve, 'build sheaf at -2,1', end,
      retrieve, recall 4, hibernate 5, collect clover, collect clover, end, place 1 on explore, 'fly
        1,2', end, place 3 on grow, expand, pay 2 pollen, 'frame -1,2 turn 0', hatch, end, retrieve,
      recall 4, hibernate 8, collect linden, end, place 1 on explore, 'fly 1,1', take water, put water,
      end, place 2 on grow, promote, hatch, hatch, take pollen, end, place 4 on advance, 'build hayloft
        at 2,0', end, place 1 on explore, 'fly 3,1', end, place 1 on explore, promote, 'fly 3,0',
      put pollen, take pollen, end, retrieve, collect linden, collect marsh, end, retrieve, recall
        1, collect hayloft, accept, hibernate 3, collect hayloft, accept, play twinleaf, play dawn-iris,
      choose 2, end, place 3 on convert, swap water for pollen, convert waltz, pay 2 fiber, convert
        waltz, pay 2 water, end, play cornflower, collect clover, collect hayloft, accept, place 2
        on advance, 'build dormer at -1,2', take fiber, take fiber, take fiber, end, retrieve, collect
        marsh, end, place 2 on convert, convert waltz, pay 2 fiber, convert waltz, pay 1 pollen +
        1 water, end, place 4 on grow, upgrade, done, end, retrieve, collect clover, collect hayloft,
      accept, collect clover, end, place 2 on explore, 'fly 1,0', redeal development, put water, end,
      place 3 on explore, 'fly 0,1', put fiber, end, retrieve, recall 4, hibernate 4, collect marsh,
      end, place 3 on advance, 'build dreamer at 0,2', end, place 3 on advance, 'build herald at -1,0',
      end]
  solution: [place 1 on advance, promote, 'build beacon at -1,3']
- name: 10003-199
  level: medium
  goal: 13
  table:
    seed: 10003
    moves: [take lumo, take dravo, place 1 on advance, 'build joiner at 2,-1', end, place 2 on advance,
      'build surveyor at 2,0', play sunspur, end, place 2 on explore, 'fly 2,0', put pollen, end,
      place 1 on explore, 'fly 3,0', play dawn-iris, choose 2, end, place 1 on advance, promote, 'build
        reeve at -1,0', end, retrieve, end, place 2 on advance, 'build nurse at 2,0', end, place 3
        on advance, promote, 'build foreman at -1,1', end, place 2 on advance, promote, 'build vineyard
        at -2,1', end, place 2 on advance, promote, 'build tallow at 3,0', accept, pay 1 water, end,
      place 3 on grow, hatch, expand, 'frame 3,1 turn 2', end, place 4 on grow, promote, hatch, upgrade,
      end, place 4 on advance, promote, 'build mapper at -3,2', end, place 1 on advance, promote,
      'build gym at -2,1', strengthen 3 in pool, strengthen 4 in pool, hibernate 2, choose 1, end,
      retrieve, recall 4, hibernate 6, end, retrieve, recall 4, hibernate 7, end, place 1 on explore,
      'fly 3,1', accept, play comet-rain, end, place 2 on explore, 'fly 1,0', put pollen, end, place
        3 on advance, 'build dewfall at -2,2', end, place 1 on explore, promote, 'fly 0,2', accept,
      choose 1, end, place 3 on advance, 'build lavender at -1,1', end, place 1 on explore, promote,
      'fly 2,2', put fiber, choose 1, end, retrieve, collect vineyard, collect lavender, end, place
        3 on explore, promote, 'fly 3,2', choose 2, put water, choose 1, end, place 4 on grow, expand,
      'frame 1,3 turn 2', hatch, upgrade, end, place 2 on grow, expand, 'frame -2,-2 turn 0', hibernate
        5, choose 1, end, place 4 on carve, 'build flagon at 2,1', end, retrieve, end, place 1 on
        advance, 'build dibber at 2,2', plant echo-fern, end, place 4 on advance, 'build library at
        3,-1', play twinleaf, play starbloom, end, retrieve, recall 1, collect vineyard, hibernate
        8, end, place 2 on explore, 'fly 2,1', accept, put pollen, play ivy, accept, 'frame 4,-2 turn
        0', end, place 2 on grow, hatch, hatch, end, place 3 on advance, 'build plough at -1,0', 'build
        trellis at 2,-1', cash lone-pine for pollen, end, place 2 on explore, 'fly 1,1', put fiber,
      accept, play wild-mint, take water, take pollen, end, retrieve, recall 2, collect tallow, accept,
      recall 3, take pollen, hibernate 3, cash candlenut for fiber, end, retrieve, collect lavender,
      collect vineyard, end, place 4 on carve, 'build chalice at 4,-1', end, place 3 on explore, 'fly
        0,1', accept, end, place 3 on advance, 'build barracks at 5,-1', 'build mason at 5,-2', end,
      place 1 on advance, 'build seedbed at 1,2', end, retrieve, recall 4, hibernate 1, take pollen,
      collect trellis, take water, end]
  solution: [cash taproot for fiber, place 1 on advance, 'build heather at 3,1']
- name: 10014-30
  level: medium
  goal: 12
  table:
    seed: 10014
    moves: [take myrrid, take velari, place 2 on advance, 'build hayloft at 2,-1', end, place 2 on
        advance, 'build joiner at 2,-1', end, place 1 on explore, 'fly 0,1', put pollen, end, place
        1 on advance, promote, 'build hatchery at 0,-1', play lone-pine, take pollen, take fiber,
      take pollen, end, place 3 on advance, promote, 'build sunpod at -1,0', end, place 3 on advance,
      promote, 'build silo at 1,1', pay 1 fiber, take fiber, end]
  solution: [place 1 on advance, promote, 'build gym at -1,1', strengthen 4 in pool, hibernate 5]
- name: 10013-44
  level: medium
  goal: 8
  table:
    seed: 10013
    moves: [take tessik, take ilume, place 2 on grow, hatch, hatch, end, place 1 on advance, 'build
        vault at 2,-1', choose 3, play sundew, take pollen, play twinleaf, play sunspur, end, place
        1 on explore, 'fly 1,0', put pollen, end, place 2 on explore, 'fly 2,1', end, place 1 on explore,
      promote, 'fly 1,2', put pollen, end, retrieve, end, place 1 on research, end, place 2 on grow,
      promote, hatch, hatch, cash lone-pine for pollen, end, place 3 on advance, 'build orchard at
        2,0', play queencup, end, place 3 on advance, 'build sunpod at 1,1', take pollen, end]
  solution: [cash forkleaf for pollen, place 2 on advance, promote, 'build keeper at 3,0']
- name: 10011-42
  level: medium
  goal: 15
  table:
    seed: 10011
    moves: [take ilume, take corvane, place 2 on advance, 'build seedbed at 1,-1', end, place 2 on
        advance, 'build vault at 2,-1', choose 2, end, place 1 on advance, promote, 'build tallow
        at -1,1', take pollen, end, place 1 on explore, 'fly 0,1', put pollen, end, place 3 on advance,
      promote, 'build porter at -1,2', end, place 3 on advance, promote, 'build tiller at -1,0', end,
      place 2 on explore, 'fly 3,1', play cuckoo-pint, accept, end, retrieve, end, retrieve, collect
        seedbed, accept, collect tallow, accept, end, place 4 on advance, 'build vat at -1,1', end]
  solution: [place 2 on advance, 'build refinery at -2,3', strengthen 4 in pool, hibernate 5]
- name: 20014-67
  level: hard
  goal: 12
  table:
    seed: 20014
    moves: [take tessik, take dravo, place 2 on advance, 'build porter at 2,-1', end, place 2 on advance,
      'build mixer at 2,0', end, place 1 on explore, 'fly 0,1', end, place 1 on explore, 'fly 2,1',
      put pollen, play ivy, accept, 'frame 0,-2 turn 0', end, retrieve, end, retrieve, end, place
        3 on advance, 'build hatchery at 0,-1', end, place 3 on advance, 'build hayloft at -1,1',
      end, place 2 on explore, 'fly 3,0', accept, pay 1 pollen, end, place 2 on grow, hatch, hatch,
      end, place 2 on explore, 'fly 3,2', put pollen, end, place 1 on explore, promote, 'fly 1,2',
      end, place 3 on advance, promote, 'build brewer at 1,1', take pollen, end, place 1 on advance,
      promote, 'build poppies at 3,0', collect hayloft, end, place 4 on convert, teach minuet, fill
        water, convert minuet, discard fountain, discard quickthorn, discard sugar-cane, end, place
        4 on advance, promote, 'build mason at -2,1', end]
  solution: [place 4 on convert, swap pollen for fiber, done, hibernate 5, play sleepwort]
- name: 20010-57
  level: hard
  goal: 10
  table:
    seed: 20010
    moves: [take sulune, take corvane, place 2 on advance, 'build clover at 1,-1', pay 1 water, end,
      place 2 on explore, 'fly 2,0', put pollen, end, place 1 on explore, 'fly 3,1', accept, put pollen,
      end, place 1 on advance, 'build annex at 2,-1', 'frame 3,1 turn 2', 'build thyme at -1,0', end,
      place 1 on explore, promote, 'fly 2,1', put water, end, place 3 on advance, promote, 'build
        chemist at -2,1', end, place 3 on advance, promote, 'build brawler at 1,1', end, place 2 on
        advance, promote, 'build joiner at -3,2', end, retrieve, end, place 4 on carve, 'build flagon
        at -2,2', end, place 4 on advance, 'build poppies at 0,2', end, retrieve, recall 4, hibernate
        7, choose 2, end, place 2 on explore, 'fly 0,1', collect poppies, end, place 3 on convert,
      done, end]
  solution: [retrieve, recall 2, collect clover, hibernate 5, play sleepwort]
- name: 20022-158
  level: hard
  goal: 12
  table:
    seed: 20022
    moves: [take brannoc, take norrow, place 2 on advance, 'build vat at 1,-1', end, place 3 on explore,
      'fly 0,1', end, place 2 on advance, 'build paddy at -1,1', take pollen, end, place 1 on advance,
      promote, 'build reeve at 1,-1', end, place 3 on advance, promote, 'build mapper at -1,2', end,
      retrieve, end, place 3 on explore, 'fly 2,2', collect paddy, accept, end, place 4 on grow, expand,
      'frame -4,2 turn 0', upgrade, end, retrieve, collect vat, accept, pay 2 water, end, retrieve,
      hibernate 7, take pollen, end, place 4 on convert, teach tango, fill fiber, fill water, discard
        echo-fern, discard star-map, convert tango, convert tango, play sunspur, end, place 2 on explore,
      'fly 1,2', accept, put pollen, end, place 4 on carve, 'build quilt at 2,-1', end, place 1 on
        explore, 'fly 1,1', end, retrieve, hibernate 6, hibernate 2, end, place 1 on advance, 'build
        brawler at 1,1', end, place 1 on advance, 'build shipyard at 3,-1', 'frame -1,3 turn 1', end,
      retrieve, end, retrieve, collect paddy, end, place 3 on advance, 'build lotus at 0,2', end,
      place 2 on advance, 'build saffron at -2,3', end, place 2 on explore, 'fly 0,2', end, retrieve,
      collect saffron, choose 1, end, place 2 on advance, 'build reeds at 2,0', end, place 3 on explore,
      'fly 3,1', choose 2, put water, accept, end, retrieve, collect reeds, end, retrieve, collect
        paddy, end, place 4 on advance, 'build broker at 3,0', end, place 4 on carve, 'build mosaic
        at -2,2', end, retrieve, hibernate 3, take pollen, play lone-pine, take pollen, take fiber,
      take water, end, retrieve, hibernate 1, take water, end, place 3 on convert, convert tango,
      convert tango, done, end, place 1 on explore, 'fly 3,2', take pollen, put water, accept, end,
      retrieve, collect lotus, end, play twinleaf, play forkleaf, choose 1, cash quickthorn for pollen,
      retrieve, collect saffron, choose 2, end, place 4 on carve, 'build urn at -1,1', end, place
        2 on advance, 'build dormer at -2,4', take water, take fiber, take fiber, end, place 3 on
        advance, 'build dewfall at -2,1', end]
  solution: [place 1 on advance, promote, 'build weaver at -1,3', play fountain, accept, accept, accept]
- name: 20000-111
  level: hard
  goal: 30
  table:
    seed: 20000
    moves: [take corvane, take ashka, place 2 on explore, 'fly 1,1', choose 2, put pollen, end, place
        2 on advance, 'build poppies at 2,0', play wild-mint, take pollen, take water, end, place
        1 on advance, 'build sculptor at 1,-1', end, place 2 on advance, promote, 'build brawler at
        3,0', end, retrieve, end, place 3 on advance, 'build scholar at -1,1', end, place 3 on advance,
      promote, 'build hatchery at 1,1', end, place 3 on advance, promote, 'build forager at -2,1',
      end, place 2 on explore, 'fly 1,2', accept, put pollen, end, place 4 on grow, end, place 2 on
        advance, promote, 'build surveyor at 0,2', end, retrieve, recall 3, hibernate 7, end, place
        4 on advance, 'build reeve at 2,0', end, place 4 on convert, teach waltz, fill fiber, swap
        pollen for fiber, swap pollen for water, swap water for pollen, convert waltz, pay 1 fiber
        + 1 water, end, retrieve, recall 4, hibernate 3, end, place 1 on explore, 'fly 0,2', take
        water, end, place 3 on advance, 'build echo at 3,0', end, retrieve, recall 4, hibernate 5,
      end, place 3 on research, keep laurel, cash amber-pod for pollen, end, place 2 on grow, hatch,
      hatch, end, place 2 on research, promote, keep gold-sage, end, place 1 on grow, promote, end,
      place 4 on research, promote, keep forkleaf, plant laurel, play forkleaf, choose 1, end, place
        3 on explore, 'fly 3,2', put pollen, take fiber, end, place 3 on research, keep burdock, hibernate
        6, end, play ice-lily, place 1 on explore, 'fly 2,0', take fiber, end]
  solution: [play burdock, accept, take fiber, place 1 on advance, 'build studio at -1,1', 'build
      cog at -2,1']
- name: 20019-114
  level: hard
  goal: 10
  table:
    seed: 20019
    moves: [take pellam, take norrow, place 1 on advance, 'build meadow at 1,-1', end, place 3 on
        advance, 'build ice-well at 2,0', play voidbell, end, place 2 on advance, promote, 'build
        heather at -1,1', take pollen, end, place 1 on advance, promote, 'build biodome at 3,0', collect
        biodome, end, retrieve, collect heather, collect meadow, end, place 4 on grow, upgrade, expand,
      'frame 4,1 turn 2', end, place 3 on advance, 'build mason at 2,-1', end, retrieve, recall 4,
      hibernate 7, take pollen, collect ice-well, end, place 2 on advance, 'build foundry at -1,2',
      'build museum at 3,-1', end, place 2 on advance, promote, 'build seedbed at -1,1', end, place
        4 on advance, promote, 'build bazaar at -2,2', redeal development, 'build linden at -2,3',
      strengthen 3 in pool, end, place 1 on advance, promote, 'build dreamer at -2,1', end, place
        4 on convert, teach tango, fill water, fill fiber, end, place 3 on explore, 'fly 1,2', put
        pollen, end, retrieve, hibernate 6, hibernate 2, collect linden, end, retrieve, collect ice-well,
      collect seedbed, end, place 1 on explore, 'fly 0,2', take pollen, end, place 4 on convert, teach
        waltz, fill vp, convert waltz, pay 1 water, convert waltz, convert waltz, discard echo-fern,
      play moon-reed, end, retrieve, collect meadow, collect meadow, end, place 2 on convert, swap
        fiber for water, convert tango, hibernate 5, take pollen, play sunspur, end, place 2 on grow,
      hatch, hatch, end, retrieve, collect seedbed, end, retrieve, collect meadow, collect heather,
      end, place 3 on explore, 'fly 2,2', put water, end]
  solution: [place 3 on convert, convert waltz, pay 1 fiber, convert tango, convert tango, end]
- name: 20001-126
  level: hard
  goal: 20
  table:
    seed: 20001
    moves: [take ysolde, take quenby, place 1 on explore, 'fly 1,0', put water, end, place 2 on explore,
      'fly 2,1', end, place 2 on explore, promote, 'fly 0,2', accept, end, place 1 on explore, promote,
      'fly 1,2', put pollen, end, place 2 on explore, promote, 'fly 2,2', accept, end, place 3 on
        advance, 'build guard at 1,-1', end, place 3 on advance, 'build vat at 2,-1', end, retrieve,
      end, place 1 on advance, 'build vault at 0,-1', choose 2, end, place 4 on grow, upgrade, expand,
      'frame -3,2 turn 2', expand, 'frame -5,4 turn 0', end, retrieve, end, place 2 on grow, 'frame
        -2,-1 turn 1', hibernate 7, take pollen, end, place 4 on carve, 'build needle at 1,1', take
        pollen, end, place 1 on grow, promote, take pollen, end, place 3 on explore, 'fly 0,1', put
        water, end, place 1 on explore, 'fly 3,0', put pollen, end, retrieve, recall 3, accept, hibernate
        2, end, place 3 on grow, promote, hatch, expand, 'frame 4,-3 turn 2', take pollen, end, place
        4 on carve, 'build cog at -1,0', end, place 1 on explore, 'fly 2,0', put fiber, end, place
        2 on explore, promote, 'fly 3,1', put pollen, take pollen, end, place 2 on explore, promote,
      'fly 1,1', take fiber, take water, end, retrieve, recall 2, accept, hibernate 6, end, place
        2 on research, keep moon-reed, end, place 3 on research, promote, keep everlast, take pollen,
      end, place 3 on advance, 'build gardener at 2,-2', end, retrieve, end, place 2 on grow, promote,
      'frame -2,-3 turn 1', take pollen, end, place 4 on carve, 'build gallery at 2,0', end, place
        4 on advance, 'build linden at 3,-2', end]
  solution: [cash everlast for fiber, play stonecrop, accept, 'build dormer at -1,1', take fiber,
    take pollen, place 1 on advance]
- name: 20011-55
  level: hard
  goal: 16
  table:
    seed: 20011
    moves: [take ysolde, take tessik, place 2 on advance, 'build seedbed at 1,-1', pay 1 fiber, end,
      place 1 on advance, 'build reeve at 1,-1', end, place 1 on advance, promote, 'build sunpod at
        -1,1', take pollen, end, place 2 on advance, promote, 'build dewfall at 1,1', end, place 3
        on explore, 'fly 2,1', end, place 2 on advance, promote, 'build thyme at 2,0', end, place
        2 on grow, hatch, hatch, end, retrieve, collect thyme, choose 2, end, retrieve, collect seedbed,
      end, place 3 on explore, 'fly 2,2', put fiber, end, place 4 on explore, 'fly 2,0', put water,
      bonus, end, place 3 on advance, 'build fernery at 3,0', end, place 3 on advance, 'build herald
        at 2,-1', end, place 1 on advance, promote, 'build hayloft at 0,2', end]
  solution: [play fountain, accept, accept, accept, retrieve, recall 4, hibernate 5]
- name: 20016-151
  level: hard
  goal: 10
  table:
    seed: 20016
    moves: [take myrrid, take norrow, place 1 on advance, 'build biodome at 1,-1', end, place 3 on
        advance, 'build ice-well at 2,-1', end, place 1 on advance, promote, 'build sunpod at -1,1',
      take pollen, end, place 1 on explore, 'fly 1,0', put pollen, play broodwort, end, place 2 on
        advance, promote, 'build brewer at 2,-1', end, place 4 on grow, upgrade, hatch, end, place
        2 on advance, promote, 'build fernery at 3,-1', end, retrieve, recall 1, hibernate 2, take
        pollen, end, retrieve, collect sunpod, collect fernery, take pollen, end, place 1 on advance,
      'build compost at 0,-1', play forkleaf, choose 1, end, place 3 on advance, 'build guard at -2,2',
      end, place 1 on advance, promote, 'build library at 1,1', take pollen, play bee-balm, 'build
        tiller at -1,0', play voidbell, end, place 2 on explore, 'fly 1,1', put pollen, end, place
        2 on advance, promote, 'build vineyard at 2,0', take fiber, end, place 4 on advance, promote,
      'build herald at -2,3', strengthen 3 in pool, end, place 2 on advance, promote, 'build trellis
        at -1,1', end, place 4 on convert, teach waltz, fill vp, swap water for pollen, swap pollen
        for water, convert waltz, pay 1 fiber, convert waltz, end, place 3 on explore, 'fly 0,1',
      put pollen, end, retrieve, recall 4, hibernate 3, recall 4, hibernate 7, collect fernery, take
        pollen, play windflower, collect fernery, take pollen, end, retrieve, collect trellis, take
        pollen, collect vineyard, end, place 3 on explore, 'fly 2,2', accept, end, place 4 on convert,
      teach minuet, fill fiber, swap pollen for fiber, convert waltz, pay 1 fiber, swap pollen for
        water, convert waltz, end, place 1 on explore, 'fly 2,0', choose 2, put pollen, end, place
        3 on convert, done, hibernate 6, take pollen, play gearwort, 'build wax-mill at 1,-1', end,
      place 1 on explore, promote, 'fly 2,1', take water, end, place 2 on explore, promote, 'fly 1,2',
      take pollen, end, place 4 on convert, promote, convert minuet, convert minuet, convert waltz,
      pay 1 pollen, convert waltz, pay 1 pollen, end, place 4 on research, keep amber-pod, plant amber-pod,
      end]
  solution: [place 2 on convert, convert waltz, pay 1 pollen, convert waltz, pay 1 pollen, hibernate
      5, take fiber, end]
