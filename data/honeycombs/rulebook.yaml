# The Honeycombs rulebook. Its figures are positions from positions.yaml, and the rules put the
# ticks, rings and stars on them.

pages:
  - title: The race
    rules: [race, go]
    text:
      - >-
        Join your tiles into a comb, so that edges that touch show the same symbol. A race is for 2
        to 4 seats, each a person, a team with one tray and one comb, or a bot.
      - >-
        There are no turns. After a countdown the tiles turn face up, and everyone builds their own
        comb at once. The first to finish ends the round, but the most points win.
    ours: until the round ends, you may lift any tile of yours, turn it and place it again.
    figures:
      - caption: You build from your tray, onto your own comb.
        table: {options: {tiles: 7}, position: {like: three-petals}}
        move: place 51 at -1,0 turn 4
        parts: [[comb, "cell:-1,0", "tile:51", "tile:27", "tile:17"]]
        share: 1.5
      - caption: Your rival builds at the same time.
        table: {options: {tiles: 7}, position: {like: three-petals, rivals_built: 5}}
        parts: [["racer:1"]]

  - title: The deal
    rules: [deal]
    text:
      - >-
        There are {derived.tiles} tiles, no two alike. They are dealt face down and evenly:
        {derived.shares} each for 2, 3 or 4 seats. Any left over stay out, and you build with your
        own tiles alone.
    ours: >-
      the setup offers shorter games: two seats, say, can have {derived.hands_for_two} tiles each. A
      seat may have a head start, of {derived.head_starts} tiles already built. Only hands that can
      be finished are dealt.
    figures:
      - caption: A short hand of {measured.in_tray} tiles, in your tray.
        table: {options: {tiles: 7}, position: {like: dealt}}
        parts: [["tile:*", "cell:0,0"]]
        share: 2.2
      - caption: A rival with a head start.
        table: {options: {tiles: 7, head_start: [0, 3]}}
        parts: [["racer:1"]]

  - title: Placing a tile
    rules: [free-cell, must-touch]
    text:
      - >-
        A tile goes on an empty space, called a cell, turned any of its six ways. Every tile after
        the first must touch a tile that is already there.
    ours: drop your first tile anywhere on the felt, and it goes to the middle.
    figures:
      - caption: It touches the comb.
        table: {options: {tiles: 7}, position: {like: pair}}
        move: place 8 at 0,1 turn 0
        verdict: right
      - caption: It stands alone.
        table: {options: {tiles: 7}, position: {like: pair}}
        move: place 8 at -1,2 turn 0
        verdict: wrong
        refused: must-touch
      - caption: The cell is taken.
        table: {options: {tiles: 7}, position: {like: pair}}
        move: place 8 at 1,0 turn 0
        verdict: wrong
        refused: free-cell

  - title: Matching edges
    rules: [edges-match]
    text:
      - >-
        The place where two tiles touch is a joint. Its two symbols must be the same, and a tile
        that touches several others has to match them all.
      - "{derived.wild}. A wild symbol matches anything."
    ours: >-
      the faces of the tiles are our own, with a {derived.symbols} on each edge. The boxed game’s centre bees
      and action tiles are left out.
    figures:
      - caption: Flower meets flower.
        table: {options: {tiles: 7}, position: {like: triangle}}
        move: place 4 at 2,0 turn 1
        verdict: right
      - caption: The same tile, turned so that a crown meets the flower.
        table: {options: {tiles: 7}, position: {like: triangle}}
        move: place 4 at 2,0 turn 0
        verdict: wrong
        refused: edges-match
      - caption: A bee matches the hive.
        table: {options: {tiles: 7}, position: {like: triangle}}
        move: place 16 at -1,0 turn 1
        verdict: right

  - title: Single Matches
    rules: [single-match]
    text:
      - >-
        A joint with both cells beside it empty is a Single Match. A finished comb may have only
        one. You may make more while you build, since a tile placed beside a joint mends it.
    ours: >-
      it is joints that are counted, not tiles. One that links two clusters counts as much as one
      that holds a lone tile.
    figures:
      - caption: One Single Match links these clusters, so you may call.
        table: {options: {tiles: 7}, position: {like: bridge}}
        move: call
        verdict: right
      - caption: Two are too many.
        table: {options: {tiles: 7}, position: {like: two-tails}}
        move: call
        verdict: wrong
        refused: single-match

  - title: Calling “Honeycombs!”
    rules: [call]
    text:
      - >-
        When you have placed every tile, press “Honeycombs!”, and your comb is checked.
        It must be in one piece, with no mismatch and at most one Single Match.
      - >-
        If it passes, the round ends for everyone, and every comb is scored. If not, its faults are
        shown and play goes on.
    ours: >-
      you may give up, which leaves your comb to be scored as it is. The round also ends once
      everyone has given up.
    figures:
      - caption: Every tile is in the comb, so the button lights up.
        table: {options: {tiles: 7}, position: {like: flower}}
        move: call
        verdict: right
        parts: [[comb], [call]]
      - caption: "Too soon: a tile is still in the tray."
        table: {options: {tiles: 7}, position: {like: five-petals}}
        move: call
        verdict: wrong
        refused: call
        parts: [["tile:17"], [call]]
        ring: ["tile:17"]

  - title: Joints and Cores
    rules: [match, core]
    text:
      - Each matching joint scores {components.points.match:+}, and is counted once.
      - >-
        A tile that is matched on all six edges is a Core, and scores {components.points.core:+} more. So
        the rounder a comb is, the more it scores.
    ours: "Cores may overlap: a Core can be one of the six tiles round another."
    figures:
      - caption: This comb has {measured.joints} joints.
        table: {options: {tiles: 7}, position: {like: flower}}
        show: {line: match}
      - caption: Its middle tile is a Core, which makes {measured.score} points in all.
        table: {options: {tiles: 7}, position: {like: flower}}
        show: {line: core}
      - caption: "{measured.joints} joints and {measured.cores} Cores score {measured.score}."
        table: {options: {tiles: 13}, position: {like: three-cores}}
        show: {line: core}
        share: 1.3

  - title: Unused tiles
    rules: [unused]
    text:
      - >-
        Each tile left in your tray is unused, and scores {components.points.unused:+}. Tiles of an
        unfinished comb can be unused too. If it is in pieces, only one piece counts. Then, while it
        has more than one Single Match, a tile at one comes off.
    ours: >-
      the piece is kept that would score most alone, once its own tiles had come off (in a tie, the
      larger, then the older). The tile that comes off has the fewest neighbours, and is the latest
      placed of those. If that splits the comb, again only the best piece is kept.
    figures:
      - caption: The tiles in the tray count against you.
        table: {options: {tiles: 7}, position: {like: three-petals}}
        show: {line: unused}
      - caption: In pieces, the lesser piece is unused as well.
        table: {options: {tiles: 7}, position: {like: in-pieces}}
        show: {line: unused}
      - caption: A line loses tiles until one Single Match is left.
        table: {options: {tiles: 7}, position: {like: line}}
        show: {line: unused}

  - title: Mismatched tiles
    rules: [mismatch-penalty]
    text:
      - >-
        With the Real table referee, a comb may still have edges that differ when the round ends.
        Tiles with a mismatch are then taken out, one at a time, until none is left. Each scores
        {components.points.mismatch:+}.
      - This comes first. Unused tiles, Cores and joints are counted from what remains.
    ours: >-
      the tile with the most mismatched edges goes first, then the one with the fewest matches, then
      the latest placed.
    figures:
      - caption: One joint does not match.
        table: {options: {tiles: 7, referee: table}, position: {like: flawed-flower}}
        move: call
      - caption: The outer tile goes, with its joints and the Core. The score is {measured.score}.
        table: {options: {tiles: 7, referee: table}, position: {like: flawed-flower}}
        show: {line: mismatch-penalty}

  - title: Rounds and winning
    rules: [rounds]
    text:
      - >-
        A game has {components.race.rounds} rounds, each with a new deal. Everyone scores in every round,
        whoever called, and the highest total wins.
    ours: the setup also offers a single round. Players who tie share the win.
    figures:
      - caption: A first round ends with this comb, for {measured.score} points.
        table: {options: {tiles: 7}, position: {like: flower, rivals_built: 5}}
        show: {line: core}
      - caption: In the next round, your card shows that, less the new tiles in your tray.
        table: {options: {tiles: 7}, position: {like: flower, rivals_built: 5}, moves: [call]}
        parts: [["racer:0"]]
        share: 0.6

  - title: The two referees
    rules: [guided, table]
    text:
      - >-
        Guided, the usual referee, refuses a tile that does not match. It allows a Single Match too
        many, but marks it at once, and refuses your call until it is mended. If you race with no
        help, each wrong drop in a row but the first makes you wait a moment.
      - >-
        Real table lets you place a mismatch, and marks nothing until you call or the round is
        scored. A faulty call fails and shows the faults. A tile must still go on an empty cell that
        touches the comb.
    ours: the two referees are our own. Choose one in the setup.
    figures:
      - caption: Guided refuses the mismatch.
        table: {options: {tiles: 7}, position: {like: triangle}}
        move: place 4 at 2,0 turn 0
        verdict: wrong
        refused: edges-match
      - caption: Real table lets it lie, unmarked.
        table:
          options: {tiles: 7, referee: table}
          position: {like: triangle}
          moves: ["place 4 at 2,0 turn 0"]

  - title: Help
    text:
      - >-
        Finding the match is the game, so a race starts with no help: you pick the cell, and turn
        the tile. {R, the wheel or a right click} turns it.
      - >-
        In the setup, each person may choose more, so that a child can race an adult. With “Turn to
        fit”, a dropped tile turns itself. With “Full guidance”, the cells where it fits glow too.
        In a race, a hint costs time, in which your rivals build on. There are none when people
        race side by side.
    ours: all of this page.
    figures:
      - caption: With full guidance, your card says so, for all to see.
        table: {options: {tiles: 7}, position: {like: three-petals}}
        parts: [[comb], ["racer:0"]]

  - title: Racing in turn
    text:
      - >-
        Several people can race with one device. Each races alone from 00:00, while the bots and
        those who went before play back alongside. Nobody sees their tiles until their own
        countdown.
      - >-
        Your go stops at the earliest good call so far. When all have raced, the round ends at the
        earliest call of all, and every comb is scored as it stood at that moment.
    ours: all of this page.
    figures:
      - caption: You race on the felt, and the others’ combs grow on their cards.
        table: {options: {tiles: 7}, position: {like: three-petals, rivals_built: 5}}
        parts: [[comb], ["racer:1"]]

  - title: Side by side
    text:
      - >-
        With a device for each person, all can race at once. In the setup, make two or more seats
        people, and choose “Side by side”. Each then presses Join with the mouse, the keyboard, a
        gamepad or a finger, and has a lane with a tray and a comb of their own.
      - >-
        Teammates join the same lane and share its comb. The rules and the scoring are those of any
        race. If a gamepad is lost, the clock stops until a device takes its seat.
    ours: all of this page.
    figures:
      - caption: Every lane has its own tray and comb.
        table: {options: {tiles: 7}, position: {like: three-petals}}
        parts: [[comb]]

  - title: The shared comb
    rules: [shared]
    text:
      - >-
        From 2 to 4 seats take turns at one comb, which starts as a single tile. Each holds
        {components.shared.hand} tiles: place one, and draw one. You score {components.points.match:+} for each
        joint that it makes, and {components.points.core:+} for each Core that it completes. The most
        points win.
    ours: >-
      spare tiles stay in the box, so that every seat has as many turns, and a short game has half
      as many. With the bonus, the first to move starts with the points of two joints, and the second
      of three or four seats with those of one.
      Hands are hidden, tiles stay put, and Single Matches do not matter. If no tile fits, you pass,
      and first swap a tile with the stack if there is one. With no tiles, you pass too.
      The game ends when every tile is placed, or everyone passes in a row. Each tile left in
      hand scores {components.points.unused:+}.
    figures:
      - caption: Three joints and a Core score {derived.last_petal:+}, whoever laid the rest.
        table: {variant: shared, position: {like: shared-gap}}
        move: place 37 at 1,-1 turn 2
        verdict: right
      - caption: You may not swap while a tile of yours fits.
        table: {variant: shared, position: {like: shared-gap}}
        move: swap 22
        verdict: wrong
        refused: shared
        parts: [["tile:37", "tile:22", stack]]
        share: 1.4

  - title: The puzzle
    rules: [puzzle]
    text:
      - >-
        Alone or together, join all {derived.tiles} tiles into one comb that would pass the call,
        and then call. There is no rival, so take as long as you like.
      - >-
        You are shown your time, your score, and the best score that the computer’s solver found
        with the same tiles. That is not always the best there is.
    ours: the setup offers {derived.puzzles} tiles. A puzzle that is given up has no winner.
    figures:
      - caption: A solved puzzle of {measured.placed} tiles.
        table: {variant: puzzle, options: {tiles: 13}, position: {like: three-cores}}
        move: call
        verdict: right
        share: 1.5
      - caption: Your score, and the one to aim for.
        table: {variant: puzzle, options: {tiles: 13}, position: {like: three-cores}}
        parts: [[scores]]

summaries:
  - goal: Race to join all your tiles into one comb. Everyone builds at once, and the most points win.
    points:
      - title: Place a tile
        text: "{Drag} it to an empty cell that touches your comb. You may move it again later."
        sprite: honeycombs/tile.svg
      - title: Match every edge
        text: Edges that touch must show the same symbol. {derived.wild}.
        sprite: honeycombs/bee.svg
      - title: One Single Match at most
        text: That is a joint with both cells beside it empty. A tile on either mends it.
        sprite: honeycombs/leaf.svg
      - title: Call “Honeycombs!”
        text: When every tile is in one faultless comb, your call ends the round for everyone.
        sprite: honeycombs/variant-race.svg
      - title: Win points
        text: >-
          Each joint scores {components.points.match:+}. A Core, a tile matched on all six edges, scores
          {components.points.core:+} more.
        sprite: honeycombs/crown.svg
      - title: Lose points
        text: >-
          Each unused tile scores {components.points.unused:+}, and each that is taken out for a mismatch
          {components.points.mismatch:+}.
        sprite: honeycombs/back.svg
    end: Every comb is scored after each round. After the last, the highest total wins.

  - variants: [shared]
    goal: Take turns to add to one comb, and score the most points.
    points:
      - title: Place a tile
        text: "{Drag} one from your hand to an empty cell that touches the comb. There it stays."
        sprite: honeycombs/tile.svg
      - title: Match every edge
        text: Edges that touch must show the same symbol. {derived.wild}.
        sprite: honeycombs/bee.svg
      - title: Score, and draw
        text: >-
          Each joint that it makes scores {components.points.match:+}, and each Core that it completes (a
          tile with six round it) {components.points.core:+}. You then draw a tile.
        sprite: honeycombs/crown.svg
      - title: If no tile fits
        text: Drop one on the stack to swap it. If the stack is empty, press Pass.
        sprite: honeycombs/back.svg
    end: >-
      The game ends when every tile is placed, or everyone passes in a row. Each tile left in hand
      scores {components.points.unused:+}.

  - variants: [puzzle]
    goal: Join all your tiles into one comb, and score as much as you can.
    points:
      - title: Place a tile
        text: "{Drag} it to an empty cell that touches your comb. You may move it again later."
        sprite: honeycombs/tile.svg
      - title: Match every edge
        text: Edges that touch must show the same symbol. {derived.wild}.
        sprite: honeycombs/bee.svg
      - title: One Single Match at most
        text: That is a joint with both cells beside it empty. A tile on either mends it.
        sprite: honeycombs/leaf.svg
      - title: Win points
        text: >-
          Each joint scores {components.points.match:+}. A Core, a tile matched on all six edges, scores
          {components.points.core:+} more.
        sprite: honeycombs/crown.svg
    end: When every tile is in one faultless comb, call “Honeycombs!” to finish.
