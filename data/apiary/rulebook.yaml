# The Apiary rulebook. `{box...}` stands for a number in components.yaml.

- title: The idea
  rules: [standard, draft, board, players, turn, no-workers]
  text:
    - >-
      Send your workers out to gather resources, and spend those on tiles for your hive. Workers
      grow stronger each time that they come back, until they hibernate. When the hibernation comb
      is full, the most VP wins.
    - >-
      Begin by choosing a faction. On your turn, either place one worker on an action or retrieve
      them all, and then end the turn. If you have no worker at all, you gain one.
  figures:
    - {caption: A worker’s number is its strength., position: {pieces: [1, 2, 3, 4]}}

- title: Placing and bumping
  rules: [from-pool, must-act, never-blocked, bump]
  text:
    - >-
      Place a worker from your active pool on any action of which it can do at least a part. No
      space is ever blocked: a worker that is already there is bumped.
    - >-
      Explore and Advance hold two workers. The newcomer pushes the first along, and only one that
      falls off the end is bumped.
    - >-
      The owner of a bumped worker chooses. It returns to the pool one stronger, or it goes to the
      landing area as it is, to take an income at the next retrieve. A bumped 4 hibernates.
  ours: a bumped 4 waits until the action is over, and abilities fire after that.

- title: Retrieving
  rules: [retrieve, hibernate, majority]
  text:
    - >-
      Instead of placing, you may bring home all your workers from the board and the landing area.
      Each takes the income of a different farm, and enters your pool one stronger.
    - >-
      A 4 takes no income, but hibernates: it leaves, and you put a token on a spot of the comb and
      take that spot’s benefit. At the end, each sector pays whoever has the most tokens in it, and
      the second. Players who tie split the prizes.
  figures:
    - {caption: A farm’s icon shows its income., position: {pieces: [reeds, bayberry, orchard]}}

- title: Explore
  rules: [explore]
  text:
    - >-
      Add up the workers at Explore, and fly the ship up to that many steps along the lines. If you
      stop on a token, take its benefit, and a planet appears.
    - >-
      Put a basic resource of your choice on one empty slot of the planet, then gain all that it
      shows. A 4 may also take the planet’s own benefit, in its top corner.
  figures:
    - {caption: Fiber and a slot; two slots; wax., position: {pieces: [verdis, cinder, umber]}}

- title: Advance and Carve
  rules: [advance, carve, build, refill, pay, effect]
  text:
    - >-
      At Advance, add up the two workers, or add 1 if you are alone, and buy a tile from a column
      that the sum reaches. A 4 also gains {box.numbers.advance_vp} VP. Only a 4 may go to Carve,
      where carvings cost honey.
    - >-
      Build the tile on an empty hex next to another, and take any benefit that it covers. The
      market refills when your turn ends.
  figures:
    - caption: A farm stores, a recruit has an ability, a development acts once, a carving scores.
      position: {pieces: [meadow, herald, granary, sheaf]}

- title: Grow
  rules: [grow, frame]
  text:
    - >-
      Spend the worker’s strength as points, on new workers and on frames, at the prices on the
      board. You can have four workers. A 4 may also upgrade your faction, once in a game.
    - >-
      A frame adds four hexes. It lies against your hive, turned any way. Each of your first two
      frames opens a slot for a planted seed.

- title: Research and seeds
  rules: [research, plant, play-seeds]
  text:
    - >-
      Draw as many seed cards as the worker’s strength, and keep one. A 4 may then plant a card from
      your hand, which scores its goal at the end.
    - >-
      Before or after your action, play any cards, each for its benefit or for one basic resource.
  figures:
    - caption: The benefit is in words, and the goal is along the bottom.
      position: {pieces: [starbloom, ivy, twinleaf]}

- title: Convert
  rules: [convert, teach]
  text:
    - >-
      Make as many conversions as the worker’s strength: a card for a new card, a basic resource for
      another, the recipes for wax and honey, or any dance that has been taught.
    - >-
      Once in a game, a 4 may first teach a dance, by filling its blanks with tokens. Anyone may use
      it, and you gain 1 favor whenever a rival does.
  ours: you may make the same conversion several times.

- title: Storage
  rules: [storage]
  text:
    - >-
      When your turn ends, your resources must fit the spots on your faction and your farms. Each
      one that does not becomes 1 favor.
    - >-
      They are packed for you, but you may drag them about. You cannot discard one while an empty
      spot would take it.
  ours: what you gain on another’s turn is safe until the end of your next.

- title: The end
  rules: [end, score, tie, game-over]
  text:
    - >-
      When the comb is full, or someone has placed {box.numbers.hibernation_tokens} tokens, that turn
      is finished and everyone takes one more.
    - >-
      To your VP add your planted seeds, the VP of your tiles, your favor, {box.numbers.full_mat} for
      a full mat, {box.numbers.full_frame} for each full frame, your faction and the comb’s sectors.
      A tie goes to the most workers.
    - >-
      The button under the comb shows the standings at any time.
  ours: every tile, card, faction, mat and planet is our own design.
