# The Honeycombs rulebook. `{box...}` stands for a number in components.yaml. A figure is a real
# position of the built-in tiles: the rules put its ticks, rings and stars on it.

- title: The race
  rules: [race, deal, go, rounds]
  text:
    - >-
      Everyone is dealt the same number of tiles. After the countdown, all build their own combs at
      once, joining tiles so that touching edges show the same symbol.
    - >-
      Until the round ends you may lift any tile of yours, turn it and place it again.
    - >-
      The first to use every tile calls “Honeycombs!”, and all the combs are scored. A compact comb
      scores most, so the fastest does not always win. After the last round, the highest total wins.
  ours: >-
    the setup can deal fewer tiles, play one round, or give a seat a head start. Every hand can be
    finished, and ties are shared.
  figures:
    - caption: A finished comb of seven tiles.
      position:
        comb:
          - place 51 at 0,0 turn 0
          - place 11 at 1,0 turn 1
          - place 4 at 0,1 turn 0
          - place 44 at -1,1 turn 1
          - place 17 at -1,0 turn 1
          - place 9 at 0,-1 turn 5
          - place 38 at 1,-1 turn 1

- title: Placing a tile
  rules: [free-cell, must-touch]
  text:
    - >-
      A tile goes on an empty cell, turned any way you like. Your first tile can go anywhere on the
      felt. Every later one must touch a tile that is already there.
  figures:
    - caption: It touches the comb.
      verdict: right
      position:
        comb:
          - place 21 at 0,0 turn 1
          - place 34 at 1,0 turn 2
        drop: place 10 at 0,1 turn 1
    - caption: It stands alone.
      verdict: wrong
      position:
        comb:
          - place 21 at 0,0 turn 1
          - place 34 at 1,0 turn 2
        drop: place 10 at -1,2 turn 1
    - caption: The cell is taken.
      verdict: wrong
      position:
        comb:
          - place 21 at 0,0 turn 1
          - place 34 at 1,0 turn 2
        drop: place 10 at 1,0 turn 1

- title: Matching edges
  rules: [edges-match]
  text:
    - >-
      Wherever two tiles touch, the two symbols must be the same. A tile that touches several others
      has to match them all.
    - >-
      The bee is wild: it matches any symbol.
  ours: >-
    the faces of the tiles.
  figures:
    - caption: Both edges match.
      verdict: right
      position:
        comb:
          - place 22 at 0,0 turn 4
          - place 46 at 1,0 turn 5
        drop: place 21 at 0,1 turn 5
    - caption: A bee matches anything.
      verdict: right
      position:
        comb:
          - place 20 at 0,0 turn 2
          - place 33 at 1,0 turn 5
        drop: place 41 at 0,1 turn 2
    - caption: One edge differs.
      verdict: wrong
      position:
        comb:
          - place 7 at 0,0 turn 5
          - place 35 at 1,0 turn 1
        drop: place 22 at 0,1 turn 3

- title: Single Matches
  rules: [single-match]
  text:
    - >-
      Where two tiles touch is a joint. A joint with no tile on either side of it is a Single Match:
      it is all that holds that part of the comb on.
    - >-
      A finished comb may have only one. You may make more while you build, since a tile placed
      beside a joint mends it.
  ours: >-
    it is joints that are counted, even one that links two clusters.
  figures:
    - caption: One Single Match is allowed.
      verdict: right
      position:
        comb:
          - place 5 at 0,0 turn 4
          - place 8 at 1,0 turn 2
          - place 11 at 0,1 turn 0
          - place 27 at 2,0 turn 2
        show: single-match
    - caption: Two are too many.
      verdict: wrong
      position:
        comb:
          - place 21 at 0,0 turn 0
          - place 14 at 1,0 turn 2
          - place 9 at 0,1 turn 5
          - place 46 at 2,0 turn 1
          - place 29 at -1,0 turn 3
        show: single-match

- title: Calling “Honeycombs!”
  rules: [call]
  text:
    - >-
      When your tray is empty, press “Honeycombs!”. Your comb must be in one piece, with every edge
      matching and at most one Single Match. If it is, the round ends for everyone.
    - >-
      The Guided referee refuses a tile that does not match, and marks Single Matches at once. With
      the Real table referee, mistakes may be placed and nothing is marked: a faulty call fails,
      shows the faults, and play goes on.
    - >-
      If you are stuck, you may give up. Your comb stays as it is, and the round also ends once
      everyone has given up.
  ours: >-
    the two referees, and giving up.
  figures:
    - caption: Ready to call.
      verdict: right
      position:
        comb:
          - place 40 at 0,0 turn 3
          - place 38 at 1,0 turn 4
          - place 21 at 0,1 turn 5
          - place 34 at 1,1 turn 0
          - place 10 at 2,0 turn 5
          - place 22 at -1,1 turn 3
          - place 2 at 2,1 turn 0

- title: Scoring
  rules: [core, match, unused]
  text:
    - >-
      Each matching joint scores {box.points.match}. Each Core, a tile matched on all six edges,
      scores {box.points.core} more. Each tile left in your tray scores {box.points.unused}.
  ours: >-
    Cores may overlap.
  figures:
    - caption: Twelve matching joints.
      position:
        comb:
          - place 14 at 0,0 turn 5
          - place 17 at 1,0 turn 2
          - place 20 at 0,1 turn 3
          - place 2 at -1,1 turn 3
          - place 44 at -1,0 turn 3
          - place 15 at 0,-1 turn 2
          - place 5 at 1,-1 turn 1
        show: match
    - caption: The middle tile is a Core.
      position:
        comb:
          - place 14 at 0,0 turn 5
          - place 17 at 1,0 turn 2
          - place 20 at 0,1 turn 3
          - place 2 at -1,1 turn 3
          - place 44 at -1,0 turn 3
          - place 15 at 0,-1 turn 2
          - place 5 at 1,-1 turn 1
        show: core

- title: Scoring a faulty comb
  rules: [mismatch-penalty]
  text:
    - >-
      First, tiles that mismatch are taken out, at {box.points.mismatch} each, until no mismatch is
      left.
    - >-
      If the comb is then in pieces, only the best piece counts. While it has more than one Single
      Match, the loosest tile at one comes off. All these tiles are unused, at {box.points.unused}
      each.
  ours: >-
    the tile with the most mismatches goes first, then the one with fewest matches, then the latest.
  figures:
    - caption: The crossed tile mismatches, and is taken out.
      position:
        comb:
          - place 52 at 0,0 turn 5
          - place 1 at 1,0 turn 4
          - place 35 at 0,1 turn 2
          - place 12 at -1,1 turn 1
          - place 11 at -1,0 turn 0
          - place 41 at 0,-1 turn 1
          - place 16 at 1,-1 turn 0
        show: mismatch-penalty
    - caption: A line has three Single Matches, so two tiles are unused.
      position:
        comb:
          - place 12 at 0,0 turn 2
          - place 36 at 1,0 turn 2
          - place 52 at 2,0 turn 5
          - place 50 at 3,0 turn 1
        show: unused

- title: Racing in turn
  rules: [clock]
  text:
    - >-
      Several people can race with one mouse. Each races alone from 00:00, while the bots and those
      who went before play back alongside. Nobody sees their tiles until their own countdown.
    - >-
      Your attempt stops at the earliest call so far. When all have raced, the round ends at the
      earliest call of all, and every comb is scored as it stood at that moment.
    - >-
      A team is several people with one tray and one comb.
  ours: >-
    all of this page.

- title: The shared comb
  rules: [shared, turn]
  text:
    - >-
      Everyone adds to one comb, in turns, from a hand of {box.shared.hand} tiles. Place one and
      draw one. You score {box.points.match} for each joint that it makes, and {box.points.core} for
      each Core that it completes, whoever laid the rest.
    - >-
      If none of your tiles fits, drop one on the stack to swap it, or pass if the stack is empty.
      The game ends when the tiles run out, or when everyone passes in a row. Tiles left in hand
      score {box.points.unused} each.
  ours: >-
    hands are hidden, tiles stay where they are put, and Single Matches do not matter.
  figures:
    - caption: Three joints, and it completes a Core.
      verdict: right
      position:
        comb:
          - place 11 at 0,0 turn 0
          - place 20 at 1,0 turn 0
          - place 14 at 0,1 turn 1
          - place 33 at -1,1 turn 5
          - place 19 at -1,0 turn 3
          - place 34 at 0,-1 turn 0
        drop: place 35 at 1,-1 turn 2

- title: The puzzle
  rules: [puzzle]
  text:
    - >-
      Alone or together, join all your tiles into one comb that would pass the call. There is no
      rival: take as long as you like.
    - >-
      Beside your score stands the best that our solver found with the same tiles. It is not always
      the best there is.
  ours: >-
    the smaller puzzles.
  figures:
    - caption: The rounder the comb, the more Cores it has.
      position:
        comb:
          - place 20 at 0,0 turn 4
          - place 46 at 1,0 turn 2
          - place 51 at 0,1 turn 0
          - place 28 at -1,1 turn 4
          - place 39 at -1,0 turn 4
          - place 9 at 0,-1 turn 1
          - place 8 at 1,-1 turn 3
          - place 6 at 2,-1 turn 3
          - place 26 at 2,0 turn 3
          - place 36 at 1,1 turn 0
        show: core
