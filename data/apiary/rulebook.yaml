# The Apiary rulebook. docs/teaching.md explains the format.

summaries:
  - goal: Score the most VP. Each turn, place one worker or retrieve them all, and play any seed cards.
    points:
      - title: Explore
        text: Fly up to the workers’ sum, for a planet’s resources. A 4 gets its benefit.
        sprite: apiary/explore.svg
      - title: Advance
        text: Buy a tile from a column that the sum reaches. A 4 gains {components.numbers.advance_vp} VP.
        sprite: apiary/advance.svg
      - title: Grow
        text: Spend strength on workers and frames. A 4 may upgrade your faction.
        sprite: apiary/grow.svg
      - title: Research
        text: Draw a card for each point of strength, and keep one. A 4 may plant one.
        sprite: apiary/research.svg
      - title: Convert
        text: Trade once for each point of strength. A 4 may first teach a dance.
        sprite: apiary/convert.svg
      - title: Carve
        text: Buy a carving with honey. Only a 4 may go here.
        sprite: apiary/carve.svg
      - title: Or retrieve
        text: Each worker comes home one stronger, with a farm’s income. A 4 hibernates.
        sprite: apiary/retrieve.svg
      - title: Then end your turn
        text: What you cannot store becomes favor, and the market refills.
        sprite: apiary/favor.svg
    end: When the comb is full, or someone places {components.numbers.hibernation_tokens} tokens, everyone has one more turn.

pages:
  - title: The idea and the board
    rules: [standard, board]
    text:
      - >-
        Send workers out for resources, and spend those on tiles for your hive. Workers grow stronger
        as they come home, until they hibernate. The game ends soon after their comb fills, and the most
        victory points (VP) wins.
      - >-
        To set up, an explore token goes face up on each planet spot, and the ship on its corner. The
        market gets three farms, three recruits and three developments. Carvings and dances are drawn
        at random, and the planets and seed cards are shuffled.
    ours: >-
      every tile, card, faction, mat and planet is our own design. So
      are the larger planet grid, and the {derived.carvings} carvings and {derived.dances} dances on
      offer, which depend on the number of players. Resources never run out.
    figures:
      - caption: The board, as a game for two begins.
        table: {position: {like: home, round: 1}}
        parts: [["area:*", decision-panel]]

  - title: The icons
    rules: [icons]
    text: []
    figures:
      - caption: A tile’s top shows its kind, and in a star the VP that it is worth at the end. The tag at its foot is its price, pale green if a discount of yours has come off it.
        show: {key: true}

  - title: Factions and the draft
    rules: [players, draft]
    text:
      - >-
        You are dealt a mat and two factions, and keep one faction, plain side up. It gives your
        first workers and resources, and any reserve of tiles. A random player starts, and scores
        begin at 0, 1, 2… in turn order.
      - >-
        In the draft, one mat for each player is laid out instead, with one faction more than that.
        In reverse turn order, each takes a mat or a faction. Then, in turn order, each takes the kind
        that they lack.
    figures:
      - caption: Keep one of two factions.
        table: {seed: 4}
        parts: [["take:*"]]
        share: 1.7
      - caption: A draft for two, after one pick.
        table: {variant: draft, seed: 1, moves: ["take *"]}
        parts: [["take:*"]]

  - title: A turn
    rules: [turn, from-pool]
    text:
      - >-
        On your turn, do one thing: place a worker on an action, or retrieve all your workers. You may
        play seed cards before and after. Then end the turn.
      - >-
        The worker comes from your active pool. Its number is its strength, from 1 to 4, and a 4 gets
        something extra at each action.
    figures:
      - caption: A worker goes from your pool to an action.
        table: {position: {like: farming, pool: [1], landing: [2]}}
        move: place 1 on research
        verdict: right
        parts: [["area:research"], [pool, landing]]
      - caption: A landed worker must be retrieved first.
        table: {position: {like: farming, pool: [1], landing: [2]}}
        move: place 2 on research
        verdict: wrong
        refused: from-pool
        parts: [["area:research"], [pool, landing]]
      - caption: You have placed a worker already.
        table: {position: {like: farming}, moves: [place 1 on research]}
        move: place 2 on research
        verdict: wrong
        refused: turn
        parts: [["area:research"], [pool, landing]]

  - title: Something to do
    rules: [must-act, no-workers]
    text:
      - >-
        A worker must do at least a part of its action. So it may go only where you can pay for
        something, and have room for it.
      - >-
        If you begin a turn with no worker in your pool, in your landing area or on the board, you
        first gain one of strength 1.
    ours: >-
      an upgrade alone, or teaching a dance alone, is enough of an action. If a seed card costs you
      your last worker before you act, you gain a new one then too.
    figures:
      - caption: With resources to spend, you may Grow.
        table: {position: {like: home, stock: [pollen]}}
        move: place 2 on grow
        verdict: right
        parts: [["area:grow", pool, overflow]]
      - caption: With none, there is nothing to do there.
        table: {position: {like: home}}
        move: place 2 on grow
        verdict: wrong
        refused: must-act
        parts: [["area:grow", pool, overflow]]
      - caption: Your last worker has gone, so you are given a 1.
        table: {position: {like: farming, pool: [], comb: [[you, you]]}}
        parts: [[pool, landing]]
        ring: ["worker:*"]
        share: 0.7

  - title: Never blocked
    rules: [never-blocked]
    text:
      - >-
        No space is ever blocked. A worker that is already there is bumped off, even your own.
      - >-
        Explore and Advance have two spaces. The new worker takes the first, and pushes a worker
        that stood there on to the second. Only a worker that is pushed off the second space is
        bumped.
    figures:
      - caption: You may go where others stand.
        table:
          position: {like: queue}
        move: place 3 on explore
        verdict: right
        parts: [["area:explore"], [pool]]
      - caption: Their 2 has moved down. Their 1 was bumped, and went home as a 2.
        table: {position: {like: queue}, moves: [place 3 on explore, promote]}
        parts: [["area:explore"], ["rival:1"]]
        ring: ["space:explore"]

  - title: Being bumped
    rules: [bump]
    text:
      - >-
        The owner of a bumped 1, 2 or 3 chooses at once. Promote it, and it enters the active pool one
        stronger. Land it, and it waits in the landing area as it is, until you retrieve. A bump pays
        no income.
      - A bumped 4 hibernates, once the action is over.
    ours: until then, that 4 adds to no sum, but still counts as one of its owner’s {derived.most_workers} workers.
    figures:
      - caption: Your 2 is bumped.
        table:
          position: {like: bumped}
          moves: [place 1 on research]
        parts: [[decision-panel]]
      - caption: Promoted, it is a 3 and ready.
        table: {position: {like: bumped}, moves: [place 1 on research, promote]}
        parts: [[pool, landing]]
        ring: ["worker:*"]
      - caption: Landed, it is still a 2.
        table: {position: {like: bumped}, moves: [place 1 on research, land]}
        parts: [[pool, landing]]
        ring: ["landing:*"]

  - title: Retrieving
    rules: [retrieve]
    text:
      - >-
        Instead of placing, take back all your workers from the board and the landing area. There must
        be at least one.
      - >-
        Each 1, 2 or 3 takes the income of a different farm of your choice, as far as your farms go,
        and enters your pool one stronger. Each 4 hibernates, and takes no income.
    ours: you choose the order. You are asked only while a 4 is waiting, since otherwise it changes nothing.
    figures:
      - caption: The second worker takes another farm’s income.
        table: {position: {like: retrieving}, moves: [retrieve, collect reeds]}
        move: collect dewfall
        verdict: right
        parts: [["hex:-*"], [pool]]
      - caption: This farm has paid already.
        table: {position: {like: retrieving}, moves: [retrieve, collect reeds]}
        move: collect reeds
        verdict: wrong
        refused: retrieve
        parts: [["hex:-*"], [pool]]

  - title: Hibernating
    rules: [hibernate]
    text:
      - >-
        A 4 that would grow stronger leaves the game instead. Put one of your
        {components.numbers.hibernation_tokens} tokens on any empty spot of the comb, and take that spot’s
        benefit. Some spots show crossed arrows and a kind of tile: discard that row of the market, and deal it anew.
    ours: >-
      a market row is dealt anew at once, not at the end of the turn. If you have no token left, or the
      comb is full, your 4 just leaves and you gain nothing.
    figures:
      - caption: Any empty spot will do.
        table: {position: {like: sleeping}, moves: [retrieve]}
        move: hibernate 3
        verdict: right
        parts: [[sleeper], ["comb:*"]]
      - caption: This spot is taken.
        table: {position: {like: sleeping}, moves: [retrieve]}
        move: hibernate 1
        verdict: wrong
        refused: hibernate
        parts: [[sleeper], ["comb:*"]]

  - title: Explore
    rules: [explore]
    text:
      - >-
        Add up the workers at Explore. Fly the ship up to that many steps along the lines, turning as
        you like, to another spot. If a token lies there, take it with its benefit. Only then
        does a planet appear.
      - >-
        Put a basic resource (fiber, pollen or water) from the supply on one empty slot, if the planet
        has any. Then gain all that it shows. A 4 may also take the planet’s own benefit, before or
        after.
    ours: the ship may cross its starting corner, but not stop there.
    figures:
      - caption: Two steps, with a range of 2.
        table: {position: {like: sky}, moves: [place 2 on explore]}
        move: fly 2,2
        verdict: right
        parts: [["area:explore"]]
      - caption: Three steps is too far.
        table: {position: {like: sky}, moves: [place 2 on explore]}
        move: fly 3,0
        verdict: wrong
        refused: explore
        parts: [["area:explore"]]
      - caption: Fill a slot, and gain it all.
        table: {position: {like: sky}, moves: [place 2 on explore, "fly 2,1"]}
        move: put water
        verdict: right
        parts: [["site:2,1", "site:3,2", "supply:*"]]

  - title: Advance
    rules: [advance]
    text:
      - >-
        Add up the two workers there, counting an empty space as 1. Buy one tile from a column that
        the sum reaches, and build it. A 4 also gains {components.numbers.advance_vp} VP.
      - "{derived.two_pairs} there are two pairs of spaces, and each has its own sum."
    ours: >-
      the columns need sums of {components.numbers.columns:and}, and both pairs share the market. If your
      faction has a reserve, you alone may buy from it here, at any sum.
    figures:
      - caption: A 2 alone makes 3, which reaches the first column.
        table: {position: {like: shopping}, moves: [place 2 on advance]}
        move: build reeds at 2,0
        verdict: right
        parts: [["area:advance"], ["hex:2,0"]]
      - caption: It does not reach the second.
        table: {position: {like: shopping}, moves: [place 2 on advance]}
        move: build dewfall at 2,0
        verdict: wrong
        refused: advance
        parts: [["area:advance"], ["hex:2,0"]]

  - title: Building
    rules: [build, pay]
    text:
      - >-
        A tile goes on an empty hex of your mat or a frame, next to another tile or your faction, and
        never moves. Pay for it, place it, and take any benefit on the hex that it covers. A
        development’s own benefit comes after that.
      - Where a price says “or”, or shows a question mark, you choose which resource to pay.
    ours: a discount never takes a price below nothing.
    figures:
      - caption: Next to your faction.
        table: {position: {like: shopping}, moves: [place 2 on advance]}
        move: build reeds at 2,0
        verdict: right
        parts: [["tile:reeds"], ["hex:*"]]
      - caption: It would stand alone.
        table: {position: {like: shopping}, moves: [place 2 on advance]}
        move: build reeds at -2,2
        verdict: wrong
        refused: build
        parts: [["tile:reeds"], ["hex:*"]]

  - title: Tiles and abilities
    rules: [effect]
    text:
      - >-
        A farm stores resources, and pays an income when you retrieve. A recruit has an ability that
        lasts. A development gives a benefit once. A carving scores at the end. Your faction is none
        of these, unless it says so.
      - "A tile’s face shows what it does, in icons. {Point at} it to read that in words. If it offers a choice, you make that before play goes on."
    ours: >-
      abilities come after the action and any hibernation, the mover’s first, in the order built. A
      recruit is not set off by its own purchase, and no ability works more than
      {derived.most_firings} times in a turn.
    figures:
      - caption: From the top, farms, recruits and developments.
        table: {position: {like: home}}
        parts: [["market:*", "row:*"]]
      - caption: A recruit lights up when its ability is used.
        table: {position: {like: sky, tiles: [herald]}, moves: [place 1 on explore, "fly 1,0"]}
        parts: [["hex:-1,1", "hex:-1,0", "hex:1,0"], [decision-panel]]

  - title: The market refills
    rules: [refill]
    text:
      - >-
        As the last thing in a turn, each row of the market slides left to close its gaps, and is
        filled from the right. Until then a gap stays, unless an effect says otherwise.
    ours: an empty stack is made again from the tiles that were discarded. If there are none, the gap stays.
    figures:
      - caption: A farm has been bought.
        table: {position: {like: shopping}, moves: [place 2 on advance, "build reeds at 2,0"]}
        parts: [["area:advance"]]
        ring: ["market:farm"]
      - caption: After the turn, the others have moved left.
        table: {position: {like: shopping}, moves: [place 2 on advance, "build reeds at 2,0", end]}
        parts: [["area:advance"]]
        ring: ["market:farm"]

  - title: Carve
    rules: [carve]
    text:
      - >-
        Only a 4 may go to Carve. Pay a carving’s price in honey, and build it like any tile. It
        scores when the game ends, and its place on the board is never refilled.
    figures:
      - caption: A 4 may carve.
        table: {position: {like: carving}}
        move: place 4 on carve
        verdict: right
        parts: [["area:carve"], [pool]]
      - caption: A 3 is too weak.
        table: {position: {like: carving}}
        move: place 3 on carve
        verdict: wrong
        refused: carve
        parts: [["area:carve"], [pool]]

  - title: Grow
    rules: [grow]
    text:
      - >-
        Spend the worker’s strength on workers and frames, as many as you can pay for. The worker
        itself stays as strong as it was. A new 1 for your pool costs {derived.hatch}, and a frame
        {derived.frame}.
      - >-
        You can have {derived.most_workers} workers, and any more are lost. A 4 may also upgrade your
        faction, once in a game; the resources on it stay.
    figures:
      - caption: A new worker joins your pool.
        table: {position: {like: farming, pool: [3], stock: [pollen, fiber]}, moves: [place 3 on grow]}
        move: hatch
        verdict: right
        parts: [["area:grow"], [pool]]
      - caption: You have all your workers already.
        table:
          position: {like: farming, pool: [1, 1, 2, 4], stock: [pollen, fiber, water]}
          moves: [place 4 on grow]
        move: hatch
        verdict: wrong
        refused: grow
        parts: [["area:grow"], [pool]]

  - title: Frames
    rules: [frame]
    text:
      - >-
        A frame adds four hexes to your hive. Turn it any way, and lay it touching your mat or another
        frame, overlapping nothing. You may build on it before your mat is full.
      - >-
        Each of your first {components.numbers.frame_slots} frames opens a slot for a planted seed. The box
        has {components.numbers.frames} frames in all.
    figures:
      - caption: It touches the hive.
        table: {position: {like: framing}, moves: [place 2 on grow]}
        move: frame 0,2 turn 0
        verdict: right
      - caption: It overlaps.
        table: {position: {like: framing}, moves: [place 2 on grow]}
        move: frame 0,1 turn 0
        verdict: wrong
        refused: frame
      - caption: It stands alone.
        table: {position: {like: framing}, moves: [place 2 on grow]}
        move: frame 0,3 turn 0
        verdict: wrong
        refused: frame

  - title: Research and planting
    rules: [research, plant]
    text:
      - >-
        Draw as many seed cards as the worker’s strength. Keep one, and discard the rest. A 4 may then
        plant any card from your hand.
      - >-
        A planted card needs an open, empty slot: you start with {derived.open_slots}. It gives no
        benefit, stays for good, and at the end scores the goal on its green strip, counting only your
        own things.
    ours: hands are hidden, and planted cards are not. An empty deck is made again from the discards; failing that, draw what there is.
    figures:
      - caption: A 3 draws three cards, and keeps one.
        table: {position: {like: farming, pool: [3]}, moves: [place 3 on research]}
        parts: [["drawn:*"]]
      - caption: A 4 may plant a card.
        table:
          position: {like: farming, pool: [4], deck: [starbloom]}
          moves: [place 4 on research, keep starbloom]
        move: plant starbloom
        verdict: right
        parts: [[seeds]]

  - title: Playing seed cards
    rules: [play-seeds]
    text:
      - >-
        Before or after your action or your retrieve, play any number of seed cards, even one that you
        have just gained. You may not play them in the middle of it.
      - Each card is discarded, for either its benefit or one basic resource of your choice.
    ours: played cards reach the discards only when the turn ends, so you cannot draw them again at once.
    figures:
      - caption: You may play a card before your action.
        table: {position: {like: farming, hand: [starbloom]}}
        move: play starbloom
        verdict: right
        parts: [[pool], ["card:*"]]
      - caption: Not while the ship is waiting to fly.
        table: {position: {like: farming, hand: [starbloom]}, moves: [place 2 on explore]}
        move: play starbloom
        verdict: wrong
        refused: play-seeds
        parts: [["area:explore"], ["card:*"]]

  - title: Convert
    rules: [convert]
    text:
      - >-
        Make up to as many conversions as the worker’s strength. You may discard a seed card to draw
        another, swap a basic resource for another, or use any dance that has been taught.
      - "The printed recipes are: {derived.recipes}."
    ours: you may make the same conversion more than once.
    figures:
      - caption: You hold what wax takes.
        table: {position: {like: converting}, moves: [place 2 on convert]}
        move: convert wax
        verdict: right
        parts: [["space:convert", "recipe:*"], [overflow]]
      - caption: You cannot pay for honey.
        table: {position: {like: converting}, moves: [place 2 on convert]}
        move: convert honey
        verdict: wrong
        refused: convert
        parts: [["space:convert", "recipe:*"], [overflow]]

  - title: Teaching a dance
    rules: [teach]
    text:
      - >-
        Once in a game, before its conversions, your 4 at Convert may teach a dance that nobody has
        taught. Fill its blanks from the dance tokens that are left.
      - >-
        The dance never changes after that. Anyone may use it as a conversion, and you may at once.
        Whenever a rival uses it, you gain 1 favor.
    figures:
      - caption: A token fills the blank.
        table:
          position: {like: dancing}
          moves: [place 4 on convert, teach waltz]
        move: fill fiber
        verdict: right
        parts: [[decision-panel], ["dance:*"]]
      - caption: A 3 cannot teach.
        table: {position: {like: dancing}, moves: [place 3 on convert]}
        move: teach waltz
        verdict: wrong
        refused: teach
        parts: [["space:convert"], ["dance:*"]]

  - title: Storage and favor
    rules: [storage]
    text:
      - >-
        When your turn ends, your resources must fit the spots on your faction and farms. A spot holds
        one, of a kind that it shows. Each that does not fit is discarded for 1 favor.
      - You may {drag} them about, even to pack badly, but none may go while an empty spot would take it.
    ours: >-
      the best packing is made for you. What you gain on another’s turn is safe until the end of your
      next. Your last turn’s overflow gives favor, but what is left when the game ends gives none, and
      only what fits counts as stored.
    figures:
      - caption: No spot is left for the pollen that is over, so it becomes favor.
        table: {position: {like: storing}}
        move: end
        verdict: right
        parts: [[overflow], ["store:*"]]
        ring: ["stored:*:over"]
      - caption: The fiber has a spot, so it cannot be given up.
        table: {position: {like: storing}}
        move: end discarding 1 fiber + 1 pollen
        verdict: wrong
        refused: storage
        parts: [[overflow], ["store:*"]]

  - title: The end
    rules: [end]
    text:
      - >-
        The end is set off when the comb is full, or when a player has placed all
        {components.numbers.hibernation_tokens} of their tokens. That turn is finished. Then everyone takes
        one more, even the player who set it off.
    ours: it is set off only once, and the player whose turn it was goes last.
    figures:
      - caption: One spot is left.
        table: {position: {like: nearly}}
        parts: [["area:hibernation"]]
      - caption: It is filled, and each of the two players has one more turn.
        table: {position: {like: nearly}, moves: [retrieve]}
        parts: [["area:hibernation"]]
        ring: [standings]

  - title: The comb’s prizes
    rules: [majority]
    text:
      - >-
        At the end, each sector pays its first prize for the most tokens, and its second for the next
        most. Players tied for first split both prizes, and nobody is second. Players tied for second
        split that prize. Shares are rounded down.
    ours: >-
      a prize takes at least one token. The sectors and their prizes are ours, with
      {derived.comb_spots} spots, by the number of players.
    figures:
      - caption: You are tied for first, and take {measured.comb} VP each. The third player gets none.
        table: {players: 3, position: {like: home, round: 14, comb: [[you, you, rival, rival, third]]}}
        parts: [["comb:*"]]
        ring: ["comb:0"]
      - caption: You take {measured.comb} VP. The others split second prize, for {measured.rival_comb} each.
        table: {players: 3, position: {like: home, round: 14, comb: [[you, you, you, rival, third]]}}
        parts: [["comb:*"]]
        ring: ["comb:0"]

  - title: The score
    rules: [score, tie]
    text:
      - >-
        To your VP from play, add your planted seeds’ goals, the VP of your farms, recruits and
        developments, your carvings, your favor, {components.numbers.full_mat} for a full mat,
        {components.numbers.full_frame} for each full frame, your faction’s goal and the comb’s prizes.
      - >-
        The most VP wins. A tie goes to the most workers on the board, in the pool and in the landing
        area. After that, the win is shared.
    ours: >-
      the favor track is ours. It pays up to {derived.most_favor} VP, and its later steps pay less. The
      button under the comb shows it.
    figures:
      - caption: This hive scores {measured.score} VP.
        table:
          position: {like: late, full_comb: true, tiles: [farm, development, farm, carving, recruit, farm, recruit]}
        share: 2
      - caption: Both total {measured.score} VP. You win, with {measured.workers} workers against {measured.rival_workers}.
        table: {position: {like: late, full_comb: true, pool: [1, 2, 3], behind: 0}}
        parts: [["rival:1"], [pool]]
