# The Apiary box. Every tile, card, faction, mat and planet is this project's own design.
# A component's words are made from its effect. A tile, card or faction may have a `sprite` too.
version: 1
game: apiary

# A sprite is an SVG, PNG or JPEG file beside this one. The names below are built into the program.
icons:  # The small pictures on tiles, cards and the board. Any may be left out.
  fiber: {sprite: apiary/fiber.svg}
  pollen: {sprite: apiary/pollen.svg}
  water: {sprite: apiary/water.svg}
  wax: {sprite: apiary/wax.svg}
  honey: {sprite: apiary/honey.svg}
  basic: {sprite: apiary/basic.svg}
  valuable: {sprite: apiary/valuable.svg}
  any: {sprite: apiary/any.svg}
  vp: {sprite: apiary/vp.svg}
  favor: {sprite: apiary/favor.svg}
  seed: {sprite: apiary/seed.svg}
  explore: {sprite: apiary/explore.svg}
  advance: {sprite: apiary/advance.svg}
  grow: {sprite: apiary/grow.svg}
  research: {sprite: apiary/research.svg}
  convert: {sprite: apiary/convert.svg}
  carve: {sprite: apiary/carve.svg}
  farm: {sprite: apiary/farm.svg}
  recruit: {sprite: apiary/recruit.svg}
  faction: {sprite: apiary/faction.svg}
  frame: {sprite: apiary/frame.svg}
  hibernate: {sprite: apiary/hibernate.svg}
  mat: {sprite: apiary/mat.svg}
  ship: {sprite: apiary/ship.svg}

# Goods are written like `2 fiber + 1 wax/honey + 3 vp`, where / is a choice. They are fiber, pollen,
# water, wax, honey, basic, valuable, any, vp, favor and seed. An effect is goods to gain, a step such
# as {do: worker}, or a list of those.
#
# A step's `do`, with its other keys:
#   gain (goods, per)    trade (pay, get, times)    choose (options)    income (farms)
#   build (kinds, discount, free, reserve)    worker (strength)    redeal (row)
#   plant    strengthen    frame    upgrade    repeat
# A count, after `per`, has `of`, and perhaps `adjacent`, `every`, `most` or `absent`. It is `of`:
#   farm, recruit, development, carving, tile, frame, full-frame, worker, planted, card,
#   explore-token, hibernation, sector, spot, favor, resource, or one resource. A list counts sets.
# A trigger has `when` and the effect `then`, and for an action perhaps `rival` or `least`. `when` is:
#   explore, advance, grow, research, convert, carve, farm, recruit, development, carving,
#   bump, bumped, retrieve, hibernate, frame or plant
# A modifier's `change`, with its other keys:
#   cost (of, less)    strength (at, more)    draw (more)    keep (more)    conversions (more)
#   stand-in (spend, like)
numbers:
  columns: [2, 4, 6]  # the sums that reach the market's columns
  advance_vp: 3       # for a 4 at Advance
  hatch: {points: 1, cost: 1 pollen}  # a new worker at Grow: strength spent, and goods
  frame: {points: 2, cost: 2 basic}   # a new frame, likewise
  frames: 15          # in the box
  seed_slots: 2       # open at the start
  frame_slots: 2      # one more for each of a hive's first frames
  hibernation_tokens: 7  # for each player
  full_mat: 8         # VP for covering the whole mat
  full_frame: 8       # VP for each frame that is filled
  # VP at each step of the favor track, from 0.
  favor: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 15, 16,
          16, 17, 17, 18, 18, 19, 19, 20, 20, 21, 21, 22, 22, 23, 23, 24, 24, 25]

# `grid` is the rows and columns of planet spots, and `advance` the pairs of Advance spaces.
# `sectors`, `carvings` and `dances` are how many of those are in play.
sizes:
  - {players: [2], grid: [3, 4], advance: 1, sectors: 2, carvings: 6, dances: 2}
  - {players: [3], grid: [3, 4], advance: 1, sectors: 3, carvings: 6, dances: 2}
  - {players: [4, 5], grid: [4, 4], advance: 2, sectors: 4, carvings: 8, dances: 3}

# The hibernation comb. `prizes` are the VP for first and second in a sector, and each of `spots`
# is the effect of hibernating there.
comb:
  - name: Roof
    prizes: [7, 3]
    spots: [1 basic, 1 honey, 1 seed, [{do: redeal, row: recruit}, 1 pollen], 2 vp]
  - name: Hall
    prizes: [4, 0]
    spots: [1 wax, {do: worker}, [{do: redeal, row: farm}, 2 favor]]
  - name: Root
    prizes: [6, 2]
    spots: [2 basic, {do: income}, [{do: redeal, row: development}, 1 seed], {do: worker}]
  - name: Wing
    prizes: [4, 0]
    spots: [1 honey, 3 favor, [{do: redeal, row: farm}, 2 basic]]

# The trades that Convert always offers.
recipes:
  wax: {pay: 1 pollen + 1 fiber, get: 1 wax}
  honey: {pay: 2 pollen + 1 water, get: 1 honey}

# Each blank adds a dance token to what is paid or to what is got. However they are filled, these
# all use something up, so none can be danced for ever.
dances:
  waltz: {name: Moon Waltz, pay: 1 basic, get: 1 wax + 3 vp, blanks: [pay]}
  reel: {name: Comet Reel, pay: 2 basic, get: 2 favor, blanks: [get]}
  tango: {name: Amber Tango, get: 1 honey + 3 vp, blanks: [pay, pay]}
  jig: {name: Star Jig, pay: 1 seed, get: 1 basic + 5 vp, blanks: [pay]}
  minuet: {name: Royal Minuet, pay: 1 wax, get: 1 honey + 3 vp, blanks: [pay]}
# The goods that can fill a blank of a dance.
dance_tokens:
  fiber: 1 fiber
  pollen: 1 pollen
  water: 1 water
  basic: 1 basic
  sheaves: 1 fiber + 1 vp
  wax: 1 wax
  seed: 1 seed
  favor: 2 favor
  vp: 2 vp

# A planet gives its `printed` resources, has `slots` for more, and gives a 4 its `bonus`.
planets:
  verdis:
    name: Verdis
    printed: [fiber]
    slots: 1
    bonus: 2 favor
    sprite: apiary/planet-green.svg
  rosea:
    name: Rosea
    printed: [pollen]
    slots: 1
    bonus: 1 seed
    sprite: apiary/planet-rose.svg
  tethra:
    name: Tethra
    printed: [water]
    slots: 1
    bonus: 3 vp
    sprite: apiary/planet-blue.svg
  cinder:
    name: Cinder
    slots: 2
    sprite: apiary/planet-ember.svg
  mirage:
    name: Mirage
    slots: 2
    bonus: 1 basic
    sprite: apiary/planet-violet.svg
  umber:
    name: Umber
    printed: [fiber, pollen]
    bonus: 2 vp
    sprite: apiary/planet-ember.svg
  aurum:
    name: Aurum
    slots: 1
    bonus: {do: trade, pay: 1 basic, get: 1 honey}
    sprite: apiary/planet-gold.svg
  boreal:
    name: Boreal
    printed: [fiber, water]
    bonus: {do: build, kinds: [farm]}
    sprite: apiary/planet-teal.svg
  petala:
    name: Petala
    printed: [pollen, pollen]
    bonus: {do: worker}
    sprite: apiary/planet-rose.svg
  lumen:
    name: Lumen
    printed: [pollen, water]
    bonus: {do: trade, pay: 1 pollen, get: 1 honey}
    sprite: apiary/planet-gold.svg
  strand:
    name: Strand
    printed: [fiber, pollen]
    bonus: {do: trade, pay: 1 fiber, get: {do: frame}}
    sprite: apiary/planet-green.svg
  nimbus:
    name: Nimbus
    printed: [pollen]
    slots: 1
    sprite: apiary/planet-blue.svg
  thicket:
    name: Thicket
    printed: [fiber]
    slots: 1
    bonus: {do: income}
    sprite: apiary/planet-teal.svg
  gleam:
    name: Gleam
    slots: 1
    bonus: 1 wax
    sprite: apiary/planet-violet.svg
  haze:
    name: Haze
    slots: 2
    bonus: {do: plant}
    sprite: apiary/planet-blue.svg

# One effect each. They are dealt to the planet spots.
explore_tokens:
  - 1 fiber
  - 1 pollen
  - 1 water
  - 1 basic
  - 1 basic
  - 1 wax
  - 1 seed
  - 1 honey
  - 2 favor
  - 1 pollen + 1 water
  - 1 favor + 1 vp
  - 2 vp
  - 2 vp
  - {do: trade, pay: 1 basic, get: 1 wax}
  - {do: trade, pay: 2 basic, get: 1 honey}
  - {do: income}
  - {do: choose, options: [1 pollen, 2 vp]}
  - [{do: redeal}, 1 favor]
  - {do: trade, pay: 1 pollen, get: {do: worker}}
  - {do: gain, goods: 1 vp, per: {of: explore-token, most: 3}}

# The hexes to build on, each `at` a cell [q, r], and the `benefit` for covering it.
# The faction lies on [0, 0], [1, 0] and [0, 1].
mats:
  blossom:
    name: Blossom
    hexes:
      - {at: [1, 1], benefit: 1 basic}
      - {at: [2, 0]}
      - {at: [2, -1], benefit: 1 wax}
      - {at: [1, -1]}
      - {at: [0, -1], benefit: 1 seed}
      - {at: [-1, 1]}
      - {at: [-1, 0], benefit: 1 favor}
  comet:
    name: Comet
    hexes:
      - {at: [-1, 1]}
      - {at: [-1, 0], benefit: 1 pollen}
      - {at: [-2, 1]}
      - {at: [-2, 2], benefit: 1 seed}
      - {at: [-3, 2], benefit: 1 honey}
      - {at: [2, 0]}
      - {at: [2, -1], benefit: 3 vp}
  anchor:
    name: Anchor
    hexes:
      - {at: [1, 1], benefit: 1 water}
      - {at: [2, 0]}
      - {at: [3, 0], benefit: {do: worker}}
      - {at: [-1, 1]}
      - {at: [-2, 1], benefit: 1 wax}
      - {at: [1, -1], benefit: 1 favor + 2 vp}
      - {at: [0, 2]}
  crescent:
    name: Crescent
    hexes:
      - {at: [1, -1], benefit: 2 fiber}
      - {at: [2, -1]}
      - {at: [3, -1], benefit: 1 favor + 4 vp}
      - {at: [-1, 2]}
      - {at: [-1, 1], benefit: 1 basic}
      - {at: [-2, 2]}
      - {at: [-2, 3], benefit: {do: strengthen}}
  kite:
    name: Kite
    hexes:
      - {at: [2, 0], benefit: 1 seed}
      - {at: [2, -1]}
      - {at: [3, -1]}
      - {at: [3, 0], benefit: {do: income, farms: 2}}
      - {at: [-1, 1], benefit: 1 pollen}
      - {at: [-1, 0]}
      - {at: [-2, 1], benefit: 1 vp}

# `spots` store a resource each. `resources` and `workers` (by strength) are what it starts with.
# Its `plain` and `upgraded` sides may each have a `trigger`, a `modifier` and a `goal`.
factions:
  velari:
    name: Velari
    spots: [basic, basic, basic, any]
    resources: [fiber, water, pollen]
    workers: [1, 2]
    plain: {trigger: {when: explore, then: 1 vp}}
    upgraded: {trigger: {when: explore, then: 1 vp + 1 basic}}
  oromi:
    name: Oromi
    spots: [fiber, water, basic, valuable]
    resources: [fiber, water, water]
    workers: [1, 1, 2]
    plain: {goal: {vp: 1, per: {of: farm}}}
    upgraded: {goal: {vp: 3, per: {of: farm}}}
  tessik:
    name: Tessik
    spots: [pollen, pollen, basic, any]
    resources: [pollen, pollen, water]
    workers: [1, 2]
    plain: {trigger: {when: recruit, then: 1 favor + 2 vp}}
    upgraded: {trigger: {when: recruit, then: 1 favor + 1 pollen + 2 vp}}
  kharn:
    name: Kharn
    spots: [wax, basic, basic, any]
    resources: [wax, fiber, water]
    workers: [1, 2]
    plain: {goal: {vp: 2, per: {of: development}}}
    upgraded: {goal: {vp: 3, per: {of: development}}, counts_as: development}
  sulune:
    name: Sulune
    spots: [honey, honey, basic, basic, basic]
    resources: [honey, fiber, pollen, water]
    workers: [1, 2]
    plain: {trigger: {when: carving, then: 2 vp}}
    upgraded: {trigger: {when: carving, then: 2 vp + 1 pollen}, goal: {vp: 4, per: {of: carving}}}
  myrrid:
    name: Myrrid
    spots: [basic, basic, any]
    resources: [water, pollen, fiber]
    workers: [1, 1, 2]
    plain: {modifier: {change: draw}, goal: {vp: 3, per: {of: planted}}}
    upgraded: {modifier: {change: keep}, goal: {vp: 4, per: {of: planted}}}
  ashka:
    name: Ashka
    spots: [basic, basic, basic, valuable]
    resources: [fiber, pollen, water]
    workers: [2, 2]
    plain: {trigger: {when: bumped, then: 1 vp}}
    upgraded: {trigger: {when: bumped, then: 1 vp + 1 favor}}
  dravo:
    name: Dravo
    spots: [any, any, basic]
    resources: [water, pollen]
    workers: [1, 2]
    plain: {trigger: {when: bump, then: 1 vp}}
    upgraded: {trigger: {when: bump, then: {do: choose, options: [2 vp, 1 basic]}}}
  ilume:
    name: Ilume
    spots: [basic, basic, wax, honey, any]
    resources: [fiber, pollen, wax]
    workers: [1, 2]
    plain: {trigger: {when: convert, then: 1 basic}}
    upgraded: {trigger: {when: convert, then: 1 basic + 2 vp}, modifier: {change: conversions}}
  quenby:
    name: Quenby
    spots: [fiber, basic, basic, any]
    resources: [fiber, fiber, pollen]
    workers: [1, 2]
    plain: {modifier: {change: cost, of: frame}, goal: {vp: 4, per: {of: frame, most: 3}}}
    upgraded:
      modifier: {change: cost, of: frame, less: 2}
      goal: {vp: 6, per: {of: frame, most: 3}}
  norrow:
    name: Norrow
    spots: [basic, basic, any, any]
    resources: [water, fiber]
    workers: [1, 3]
    plain: {trigger: {when: hibernate, then: 3 vp}}
    upgraded: {trigger: {when: hibernate, then: 4 vp + 1 basic}}
  pellam:
    name: Pellam
    spots: [basic, basic, basic, wax]
    resources: [fiber, water, pollen, wax]
    workers: [1, 2]
    plain: {trigger: {when: retrieve, then: [{do: income}, 1 vp]}}
    upgraded: {trigger: {when: retrieve, then: [{do: income}, 2 vp]}}
  zephy:
    name: Zephy
    spots: [basic, basic, basic, any]
    resources: [water]
    workers: [1, 1, 1]
    plain: {modifier: {change: strength, at: explore}, goal: {vp: 1, per: {of: explore-token}}}
    upgraded:
      modifier: {change: strength, at: explore, more: 2}
      goal: {vp: 2, per: {of: explore-token, most: 8}, plus: 2}
  corvane:
    name: Corvane
    spots: [wax, wax, basic, basic]
    resources: [wax, pollen]
    workers: [1, 2]
    reserve: {kind: development, tiles: 3}
    plain: {trigger: {when: development, then: 1 favor + 1 vp}}
    upgraded: {trigger: {when: development, then: 2 favor + 1 vp}}
  halcy:
    name: Halcy
    spots: [pollen, basic, basic, any]
    resources: [pollen, pollen]
    workers: [1, 2]
    reserve: {kind: recruit, tiles: 3}
    plain: {goal: {vp: 1, per: {of: recruit}}}
    upgraded:
      trigger: {when: grow, then: {do: build, kinds: [recruit], discount: 1, reserve: true}}
      goal: {vp: 2, per: {of: recruit}}
  ysolde:
    name: Ysolde
    spots: [basic, basic, valuable]
    resources: [fiber, pollen, water]
    workers: [1, 2]
    plain: {goal: {vp: 1, per: {of: favor, every: 3}, plus: 9}}
    upgraded: {goal: {vp: 1, per: {of: favor, every: 2}, plus: 12}}
  brannoc:
    name: Brannoc
    spots: [basic, basic, basic, any]
    resources: [fiber, water]
    workers: [2, 2]
    plain:
      trigger: {when: advance, then: 1 vp}
      modifier: {change: strength, at: advance}
    upgraded:
      trigger: {when: advance, then: 2 vp}
      modifier: {change: strength, at: advance, more: 2}
      counts_as: farm
  eshen:
    name: Eshen
    spots: [water, water, basic, any]
    resources: [water, water]
    workers: [1, 2]
    plain: {modifier: {change: stand-in, spend: water, like: pollen}}
    upgraded: {modifier: {change: stand-in, spend: water, like: wax}}
  lumo:
    name: Lumo
    spots: [basic, basic, any, any]
    resources: [pollen, water]
    workers: [1, 1, 2]
    plain: {trigger: {when: research, rival: true, then: 1 favor}}
    upgraded: {trigger: {when: research, rival: true, then: 1 basic + 1 favor}}
  galdra:
    name: Galdra
    spots: [any, any, basic, basic]
    resources: [pollen]
    workers: [1, 1]
    plain: {trigger: {when: plant, then: 1 vp}, goal: {vp: 1, per: {of: tile, adjacent: true}}}
    upgraded:
      trigger: {when: plant, then: 2 vp + 1 seed}
      goal: {vp: 2, per: {of: tile, adjacent: true}}

# A farm stores a resource on each of its `spots`, and can pay its `income` when workers return.
farms:
  reeds: {name: Reeds, cost: 1 fiber, spots: [fiber, fiber], income: 1 fiber}
  dewfall: {name: Dewfall, cost: 1 water, spots: [water, water], income: 1 water}
  clover: {name: Clover, cost: 1 fiber/water, spots: [pollen, pollen], income: 1 pollen}
  flax: {name: Flax, cost: 1 water, spots: [fiber, pollen], income: 1 fiber}
  ice-well: {name: Ice Well, cost: 1 fiber, spots: [water, pollen], income: 1 water}
  sunpod: {name: Sunpod, cost: 1 fiber, spots: [pollen, water], income: 1 pollen}
  moss-bed: {name: Moss Bed, cost: 1 water, spots: [basic], income: 1 fiber/water}
  fernery: {name: Fernery, cost: 1 fiber, spots: [basic], income: 1 fiber/pollen}
  lagoon: {name: Lagoon, cost: 1 water, spots: [wax, water], income: 1 pollen/water}
  lavender: {name: Lavender, cost: 1 fiber, spots: [pollen, honey], income: 2 favor}
  orchard: {name: Orchard, cost: 1 water, spots: [fiber, honey], income: 2 vp}
  seedbed: {name: Seedbed, cost: 1 fiber/water, spots: [basic], income: 1 seed}
  tallow:
    name: Tallow
    cost: 1 fiber
    spots: [wax, wax]
    income: {do: trade, pay: 1 basic, get: 1 wax}
  vat:
    name: Vat
    cost: 1 water
    spots: [honey, honey]
    income: {do: trade, pay: 2 basic, get: 1 honey}
  silo: {name: Silo, cost: 1 fiber/water, spots: [basic, basic, basic], income: 1 favor}
  cellar: {name: Cellar, cost: 1 fiber, spots: [valuable, valuable], income: 1 vp}
  thyme:
    name: Thyme
    cost: 1 water
    spots: [any]
    income: {do: choose, options: [1 pollen, 2 favor]}
  hedge:
    name: Hedge
    cost: 1 fiber
    spots: [fiber, wax]
    income: {do: gain, goods: 1 vp, per: {of: farm, adjacent: true, most: 3}}
  cistern:
    name: Cistern
    cost: 1 fiber
    spots: [water, water, water]
    income: {do: trade, pay: 1 water, get: 3 vp}
  hayloft:
    name: Hayloft
    cost: 1 water
    spots: [fiber, fiber, fiber]
    income: {do: trade, pay: 1 fiber, get: 1 favor + 2 vp}
  meadow: {name: Meadow, cost: 1 fiber + 1 water, spots: [basic, basic], income: 1 fiber + 1 pollen}
  paddy: {name: Paddy, cost: 2 fiber, spots: [water, basic], income: 2 water}
  hemp: {name: Hemp, cost: 2 water, spots: [fiber, basic], income: 2 fiber}
  poppies:
    name: Poppies
    cost: 1 fiber + 1 water
    spots: [pollen, pollen, pollen]
    income: 2 pollen
  marsh:
    name: Marsh
    cost: 1 fiber + 1 water
    spots: [fiber, water, wax]
    income: 1 fiber + 1 water
  lotus: {name: Lotus, cost: 2 water, spots: [pollen, water, honey], income: 1 pollen + 1 water}
  bayberry: {name: Bayberry, cost: 2 fiber, spots: [wax, basic], income: 1 wax}
  waxvine: {name: Waxvine, cost: 2 water, spots: [wax, fiber], income: 1 wax}
  linden: {name: Linden, cost: 1 fiber + 1 water, spots: [honey, basic], income: 1 honey}
  heather: {name: Heather, cost: 2 fiber, spots: [honey, pollen], income: 1 water + 1 favor}
  vineyard: {name: Vineyard, cost: 2 water, spots: [any, any], income: 2 vp}
  nursery:
    name: Nursery
    cost: 1 fiber + 1 water
    spots: [basic, valuable]
    income: 1 seed + 1 favor
  terrace: {name: Terrace, cost: 2 fiber, spots: [basic, basic, valuable], income: 1 basic}
  biodome: {name: Biodome, cost: 1 fiber + 1 water, spots: [any, any, any], income: 1 vp}
  compost:
    name: Compost
    cost: 2 water
    spots: [basic, wax]
    income: {do: trade, pay: 1 seed, get: 3 basic}
  commons:
    name: Commons
    cost: 2 fiber
    spots: [basic, basic]
    income: {do: gain, goods: 1 basic, per: {of: recruit, every: 2, most: 2}}
  trellis:
    name: Trellis
    cost: 1 fiber + 1 water
    spots: [any, fiber]
    income: [1 basic, {do: gain, goods: 1 vp, per: {of: frame, most: 2}}]
  saffron:
    name: Saffron
    cost: 2 water
    spots: [valuable, pollen]
    income: {do: choose, options: [1 wax, 2 vp]}
  osier:
    name: Osier
    cost: 2 fiber
    spots: [water, honey]
    income: {do: trade, pay: 2 favor, get: 1 honey}
  melons: {name: Melons, cost: 1 fiber + 1 water, spots: [any, water], income: 1 basic + 1 vp}

# A recruit lasts: a `trigger` fires when something happens, and a `modifier` bends a rule.
recruits:
  lookout:
    name: Lookout
    cost: 1 pollen
    vp: 1
    modifier: {change: strength, at: explore, more: 2}
  herald: {name: Herald, cost: 2 pollen, vp: 2, trigger: {when: explore, then: 1 favor + 1 vp}}
  chemist: {name: Chemist, cost: 2 pollen, vp: 2, trigger: {when: convert, least: 3, then: 1 wax}}
  forager: {name: Forager, cost: 2 pollen, vp: 1, trigger: {when: explore, then: 1 basic}}
  mapper:
    name: Mapper
    cost: 1 pollen
    vp: 2
    trigger: {when: explore, then: {do: trade, pay: 1 water, get: 1 seed}}
  pirate:
    name: Pirate
    cost: 3 pollen
    vp: 3
    trigger: {when: explore, rival: true, least: 2, then: 1 fiber/water}
  foreman:
    name: Foreman
    cost: 1 pollen
    vp: 2
    modifier: {change: strength, at: advance, more: 2}
  tiller: {name: Tiller, cost: 2 pollen, vp: 2, modifier: {change: cost, of: farm}}
  scout: {name: Scout, cost: 2 pollen, vp: 1, modifier: {change: cost, of: recruit}}
  mason: {name: Mason, cost: 3 pollen, vp: 2, modifier: {change: cost, of: development}}
  sculptor: {name: Sculptor, cost: 2 pollen, vp: 2, trigger: {when: carving, then: 3 vp}}
  joiner: {name: Joiner, cost: 1 pollen, vp: 2, modifier: {change: cost, of: frame, less: 2}}
  nurse: {name: Nurse, cost: 1 pollen, vp: 2, modifier: {change: cost, of: worker}}
  scholar: {name: Scholar, cost: 1 pollen, vp: 2, modifier: {change: draw, more: 2}}
  botanist: {name: Botanist, cost: 3 pollen, vp: 2, modifier: {change: keep}}
  mixer: {name: Mixer, cost: 1 pollen, vp: 3, modifier: {change: conversions, more: 2}}
  weaver:
    name: Weaver
    cost: 2 pollen
    vp: 3
    modifier: {change: stand-in, spend: fiber, like: pollen}
  smith: {name: Smith, cost: 3 pollen, vp: 1, modifier: {change: stand-in, spend: wax, like: honey}}
  broker:
    name: Broker
    cost: 2 pollen
    vp: 3
    trigger: {when: advance, rival: true, least: 2, then: 1 vp}
  guard: {name: Guard, cost: 2 pollen, vp: 2, trigger: {when: bumped, then: 1 basic}}
  brawler: {name: Brawler, cost: 2 pollen, vp: 2, trigger: {when: bump, then: 1 vp}}
  porter: {name: Porter, cost: 2 pollen, vp: 2, trigger: {when: retrieve, then: {do: income}}}
  coach: {name: Coach, cost: 3 pollen, vp: 4, trigger: {when: retrieve, then: {do: strengthen}}}
  dreamer:
    name: Dreamer
    cost: 2 pollen
    vp: 3
    trigger: {when: hibernate, then: 1 seed + 1 favor}
  keeper: {name: Keeper, cost: 3 pollen, vp: 3, trigger: {when: hibernate, then: {do: worker}}}
  reeve: {name: Reeve, cost: 1 pollen, vp: 1, trigger: {when: farm, then: 1 favor + 1 vp}}
  engineer:
    name: Engineer
    cost: 2 pollen
    vp: 2
    trigger: {when: development, then: 1 basic + 1 vp}
  gardener:
    name: Gardener
    cost: 2 pollen
    vp: 2
    trigger: {when: research, then: {do: trade, pay: 1 water, get: {do: plant}}}
  surveyor: {name: Surveyor, cost: 1 pollen, vp: 2, trigger: {when: frame, then: 1 wax}}
  brewer: {name: Brewer, cost: 2 pollen, vp: 3, trigger: {when: convert, then: 2 vp}}

# A development gives its `benefit` once, when it is built.
developments:
  granary: {name: Granary, cost: 1 wax, vp: 2, benefit: 3 basic}
  wax-mill:
    name: Wax Mill
    cost: 2 wax
    vp: 4
    benefit: [1 honey, {do: gain, goods: 1 favor, per: {of: farm}}]
  shipyard: {name: Shipyard, cost: 1 wax, vp: 2, benefit: {do: frame}}
  beacon:
    name: Beacon
    cost: 1 wax
    vp: 3
    benefit: {do: gain, goods: 1 vp, per: {of: explore-token, most: 5}}
  hatchery: {name: Hatchery, cost: 1 wax, vp: 2, benefit: {do: worker, strength: 2}}
  library: {name: Library, cost: 1 wax, vp: 1, benefit: 3 seed}
  foundry:
    name: Foundry
    cost: 2 wax
    vp: 5
    benefit: {do: build, kinds: [development], discount: 2}
  barracks:
    name: Barracks
    cost: 1 wax
    vp: 2
    benefit: {do: build, kinds: [recruit], discount: 2}
  plough: {name: Plough, cost: 1 wax, vp: 3, benefit: {do: build, kinds: [farm], free: true}}
  crane:
    name: Crane
    cost: 3 wax
    vp: 6
    benefit: [{do: build, free: true}, {do: build, discount: 1}]
  still:
    name: Still
    cost: 1 wax
    vp: 2
    benefit: {do: trade, pay: 1 basic, get: 1 honey, times: 2}
  echo: {name: Echo, cost: 1 wax, vp: 1, benefit: {do: repeat}}
  archive: {name: Archive, cost: 2 wax, vp: 6, benefit: [1 seed, {do: repeat}]}
  palace: {name: Palace, cost: 2 wax, vp: 6, benefit: {do: upgrade}}
  gym: {name: Gym, cost: 1 wax, vp: 3, benefit: [{do: strengthen}, {do: strengthen}]}
  windmill: {name: Windmill, cost: 1 wax, vp: 2, benefit: {do: income, farms: 3}}
  hothouse: {name: Hothouse, cost: 2 wax, vp: 4, benefit: [2 seed, {do: plant}]}
  dibber: {name: Dibber, cost: 1 wax, vp: 3, benefit: {do: plant}}
  bazaar: {name: Bazaar, cost: 1 wax, vp: 4, benefit: [{do: redeal}, {do: build}]}
  shrine: {name: Shrine, cost: 2 wax, vp: 5, benefit: 3 favor + 3 vp}
  spire: {name: Spire, cost: 3 wax, vp: 6, benefit: 7 vp}
  refinery: {name: Refinery, cost: 3 wax, vp: 6, benefit: 2 honey}
  plaza:
    name: Plaza
    cost: 2 wax
    vp: 5
    benefit: {do: gain, goods: 2 vp, per: {of: tile, adjacent: true}}
  guild:
    name: Guild
    cost: 2 wax
    vp: 5
    benefit: {do: gain, goods: 1 favor + 1 vp, per: {of: recruit, most: 4}}
  annex:
    name: Annex
    cost: 2 wax
    vp: 4
    benefit: [{do: frame}, {do: build, kinds: [farm], discount: 1}, 2 vp]
  vault:
    name: Vault
    cost: 1 wax
    vp: 3
    benefit: {do: choose, options: [1 honey, 4 favor, 2 seed]}
  studio: {name: Studio, cost: 3 wax, vp: 5, benefit: {do: build, kinds: [carving], discount: 1}}
  museum:
    name: Museum
    cost: 2 wax
    vp: 4
    benefit: {do: gain, goods: 4 vp, per: {of: [farm, recruit, development], most: 3}}
  dormer:
    name: Dormer
    cost: 2 wax
    vp: 5
    benefit: [{do: gain, goods: 1 basic, per: {of: hibernation, most: 3}}, {do: worker}]

# A carving scores its `goal` at the end: `vp`, perhaps `per` something, `plus` a fixed sum.
carvings:
  obelisk: {name: Obelisk, cost: 2 honey, goal: {vp: 16}}
  throne: {name: Throne, cost: 3 honey, goal: {vp: 20}}
  arch: {name: Arch, cost: 2 honey, goal: {vp: 3, per: {of: frame, most: 2}, plus: 14}}
  sheaf: {name: Sheaf, cost: 2 honey, goal: {vp: 4, per: {of: farm, most: 4}, plus: 4}}
  banner: {name: Banner, cost: 2 honey, goal: {vp: 4, per: {of: recruit, most: 3}, plus: 8}}
  anvil: {name: Anvil, cost: 2 honey, goal: {vp: 6, per: {of: development, most: 2}, plus: 8}}
  gallery: {name: Gallery, cost: 1 honey, goal: {vp: 5, per: {of: carving, most: 4}}}
  scythe:
    name: Scythe
    cost: 1 honey
    goal: {vp: 5, per: {of: farm, adjacent: true, most: 3}, plus: 3}
  choir:
    name: Choir
    cost: 1 honey
    goal: {vp: 5, per: {of: recruit, adjacent: true, most: 3}, plus: 3}
  cog:
    name: Cog
    cost: 1 honey
    goal: {vp: 6, per: {of: development, adjacent: true, most: 2}, plus: 4}
  lintel: {name: Lintel, cost: 1 honey, goal: {vp: 3, per: {of: tile, adjacent: true}, plus: 2}}
  triad:
    name: Triad
    cost: 2 honey
    goal: {vp: 6, per: {of: [farm, recruit, development], most: 2}, plus: 8}
  mosaic:
    name: Mosaic
    cost: 2 honey
    goal: {vp: 12, per: {of: [farm, recruit, development, carving], most: 1}, plus: 8}
  hermit:
    name: Hermit
    cost: 1 honey
    goal: {vp: 13, per: {of: recruit, absent: true}, plus: 4}
  desert:
    name: Desert
    cost: 1 honey
    goal: {vp: 12, per: {of: development, absent: true}, plus: 4}
  pillar: {name: Pillar, cost: 1 honey, goal: {vp: 9, per: {of: frame, absent: true}, plus: 4}}
  lattice: {name: Lattice, cost: 1 honey, goal: {vp: 5, per: {of: frame, most: 3}, plus: 4}}
  dome: {name: Dome, cost: 1 honey, goal: {vp: 8, per: {of: full-frame, most: 2}, plus: 4}}
  swarm: {name: Swarm, cost: 1 honey, goal: {vp: 4, per: {of: worker}}}
  garland: {name: Garland, cost: 1 honey, goal: {vp: 4, per: {of: planted}, plus: 4}}
  needle: {name: Needle, cost: 1 honey, goal: {vp: 2, per: {of: explore-token, most: 7}, plus: 3}}
  cradle: {name: Cradle, cost: 2 honey, goal: {vp: 3, per: {of: hibernation, most: 5}, plus: 5}}
  zodiac: {name: Zodiac, cost: 1 honey, goal: {vp: 4, per: {of: sector}, plus: 3}}
  urn: {name: Urn, cost: 1 honey, goal: {vp: 2, per: {of: resource, most: 8}, plus: 4}}
  chalice: {name: Chalice, cost: 1 honey, goal: {vp: 8, per: {of: honey, most: 2}, plus: 4}}
  candle: {name: Candle, cost: 1 honey, goal: {vp: 7, per: {of: wax, most: 2}, plus: 4}}
  crown: {name: Crown, cost: 2 honey, goal: {vp: 1, per: {of: favor, most: 14}, plus: 6}}
  quilt: {name: Quilt, cost: 2 honey, goal: {vp: 2, per: {of: tile, most: 10}}}
  flagon: {name: Flagon, cost: 1 honey, goal: {vp: 1, per: {of: spot, most: 14}, plus: 2}}
  scroll: {name: Scroll, cost: 1 honey, goal: {vp: 4, per: {of: card, most: 4}, plus: 4}}

# A seed card is played for its `benefit`, or planted to score its `goal` at the end.
seeds:
  starbloom: {name: Starbloom, benefit: 2 pollen, goal: {vp: 2, per: {of: farm, most: 5}}}
  comet-rain:
    name: Comet Rain
    benefit: 1 water + 2 favor
    goal: {vp: 3, per: {of: frame, most: 2}, plus: 2}
  amber-pod:
    name: Amber Pod
    benefit: {do: trade, pay: 1 wax, get: 1 honey + 1 vp}
    goal: {vp: 2, per: {of: honey, most: 3}, plus: 4}
  moon-reed:
    name: Moon Reed
    benefit: 2 fiber
    goal: {vp: 2, per: {of: recruit, most: 4}, plus: 1}
  ice-lily:
    name: Ice Lily
    benefit: 2 water
    goal: {vp: 3, per: {of: development, most: 3}, plus: 1}
  wax-palm: {name: Wax Palm, benefit: 1 wax, goal: {vp: 2, per: {of: wax, most: 3}, plus: 4}}
  gold-sage:
    name: Gold Sage
    benefit: {do: trade, pay: 2 basic, get: 1 honey}
    goal: {vp: 3, per: {of: carving, most: 2}, plus: 3}
  queencup: {name: Queencup, benefit: 3 favor, goal: {vp: 1, per: {of: favor, every: 2, most: 9}}}
  sunspur: {name: Sunspur, benefit: 3 vp, goal: {vp: 6}}
  twinleaf: {name: Twinleaf, benefit: 2 seed, goal: {vp: 2, per: {of: planted}, plus: 2}}
  broodwort: {name: Broodwort, benefit: {do: worker}, goal: {vp: 2, per: {of: worker}, plus: 2}}
  ironweed:
    name: Ironweed
    benefit: {do: strengthen}
    goal: {vp: 2, per: {of: hibernation, most: 5}}
  quickthorn:
    name: Quickthorn
    benefit: {do: build, kinds: [farm]}
    goal: {vp: 1, per: {of: spot, every: 2, most: 8}, plus: 1}
  bee-balm:
    name: Bee Balm
    benefit: {do: build, kinds: [recruit]}
    goal: {vp: 3, per: {of: [farm, recruit], most: 3}}
  gearwort:
    name: Gearwort
    benefit: {do: build, kinds: [development]}
    goal: {vp: 4, per: {of: [recruit, development], most: 2}, plus: 1}
  ivy:
    name: Ivy
    benefit: {do: trade, pay: 1 fiber, get: {do: frame}}
    goal: {vp: 4, per: {of: full-frame, most: 2}, plus: 2}
  cornflower:
    name: Cornflower
    benefit: {do: income, farms: 2}
    goal: {vp: 3, per: {of: farm, every: 2, most: 3}}
  taproot: {name: Taproot, benefit: {do: trade, pay: 1 water, get: {do: plant}}, goal: {vp: 5}}
  tumbleweed:
    name: Tumbleweed
    benefit: [{do: redeal}, 1 basic]
    goal: {vp: 2, per: {of: explore-token, most: 5}}
  echo-fern:
    name: Echo Fern
    benefit: {do: trade, pay: 2 basic, get: {do: repeat}}
    goal: {vp: 2, per: {of: development, most: 3}, plus: 3}
  royal-rose:
    name: Royal Rose
    benefit: {do: trade, pay: 1 wax, get: {do: upgrade}}
    goal: {vp: 2, per: {of: sector}, plus: 2}
  voidbell:
    name: Voidbell
    benefit: 1 fiber + 1 water
    goal: {vp: 5, per: {of: frame, absent: true}, plus: 4}
  nebula-pea:
    name: Nebula Pea
    benefit: 1 pollen + 1 water
    goal: {vp: 6, per: {of: carving, absent: true}, plus: 4}
  dust-daisy:
    name: Dust Daisy
    benefit: 1 fiber + 1 pollen
    goal: {vp: 6, per: {of: development, absent: true}, plus: 3}
  lone-pine:
    name: Lone Pine
    benefit: {do: gain, goods: 3 basic, per: {of: card, absent: true}}
    goal: {vp: 7, per: {of: recruit, absent: true}, plus: 3}
  tithe-oat:
    name: Tithe Oat
    benefit: {do: gain, goods: 1 favor, per: {of: farm, most: 4}}
    goal: {vp: 1, per: {of: resource, most: 7}, plus: 3}
  laurel:
    name: Laurel
    benefit: {do: gain, goods: 1 vp, per: {of: recruit, most: 5}}
    goal: {vp: 1, per: {of: tile, most: 10}}
  star-map:
    name: Star Map
    benefit: {do: gain, goods: 1 basic, per: {of: explore-token, every: 2, most: 3}}
    goal: {vp: 3, per: {of: explore-token, every: 2, most: 2}, plus: 2}
  sleepwort:
    name: Sleepwort
    benefit: {do: gain, goods: 1 favor, per: {of: hibernation}}
    goal: {vp: 3, per: {of: hibernation, every: 2, most: 2}, plus: 2}
  wild-mint: {name: Wild Mint, benefit: 2 basic, goal: {vp: 4}}
  forkleaf:
    name: Forkleaf
    benefit: {do: choose, options: [1 wax, 3 favor]}
    goal: {vp: 4, per: {of: [farm, recruit, development], most: 2}, plus: 2}
  dawn-iris:
    name: Dawn Iris
    benefit: {do: choose, options: [2 pollen, 3 vp]}
    goal: {vp: 2, per: {of: pollen, most: 3}, plus: 4}
  rush:
    name: Rush
    benefit: {do: trade, pay: 1 fiber, get: 2 vp, times: 3}
    goal: {vp: 2, per: {of: fiber, most: 3}, plus: 4}
  fountain:
    name: Fountain
    benefit: {do: trade, pay: 1 water, get: 1 favor + 1 vp, times: 3}
    goal: {vp: 2, per: {of: water, most: 3}, plus: 4}
  mallow:
    name: Mallow
    benefit: {do: trade, pay: 1 pollen, get: 1 wax, times: 2}
    goal: {vp: 2, per: {of: [fiber, pollen, water], most: 2}, plus: 5}
  mead-vine:
    name: Mead Vine
    benefit: {do: trade, pay: 3 favor, get: 1 honey}
    goal: {vp: 4, per: {of: [wax, honey], most: 1}, plus: 4}
  sugar-cane:
    name: Sugar Cane
    benefit: {do: trade, pay: 1 honey, get: 7 vp}
    goal: {vp: 2, per: {of: carving, most: 3}, plus: 4}
  candlenut:
    name: Candlenut
    benefit: {do: trade, pay: 1 wax, get: 3 basic + 1 favor}
    goal: {vp: 2, per: {of: frame, most: 3}, plus: 4}
  burdock:
    name: Burdock
    benefit: {do: trade, pay: 1 seed, get: 1 wax + 1 basic}
    goal: {vp: 2, per: {of: card, most: 3}, plus: 4}
  cuckoo-pint:
    name: Cuckoo Pint
    benefit: {do: trade, pay: 1 pollen, get: {do: worker, strength: 2}}
    goal: {vp: 3, per: {of: worker, every: 2}, plus: 4}
  stonecrop:
    name: Stonecrop
    benefit: {do: trade, pay: 1 basic, get: {do: build, discount: 1}}
    goal: {vp: 2, per: {of: tile, every: 3, most: 4}, plus: 2}
  sundew:
    name: Sundew
    benefit: 1 basic + 1 seed
    goal: {vp: 3, per: {of: planted, every: 2}, plus: 4}
  hop:
    name: Hop
    benefit: {do: gain, goods: 1 basic, per: {of: worker, every: 2}}
    goal: {vp: 2, per: {of: favor, every: 5, most: 3}, plus: 3}
  windflower:
    name: Windflower
    benefit: [{do: income}, 1 favor]
    goal: {vp: 2, per: {of: [farm, development], most: 3}, plus: 3}
  everlast:
    name: Everlast
    benefit: {do: gain, goods: 2 vp, per: {of: planted, most: 3}}
    goal: {vp: 7}
