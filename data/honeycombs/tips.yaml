# The tips of a real game. hivegames/games/honeycombs/teaching/tips.py says when each is given.

race:
  title: A race
  say: >-
    Everyone builds their own comb. The first to finish ends the round, but the most points win. A
    tile is {components.points.unused:+} until it is laid.
  rules: [race, go]

rounds:
  title: A new round
  say: Everyone has new tiles. Points from earlier rounds are kept, and the highest total wins.
  rules: [rounds]

puzzle:
  title: Take your time
  say: >-
    Nobody is racing you. Join every tile into one comb, and see how near you come to the
    computer’s best score.
  rules: [puzzle]
  look: [scores]

table:
  title: Check for yourself
  say: >-
    The Real table referee lets you place edges that do not match, and marks nothing until you
    call.
  rules: [table]

joint:
  title: Joints score
  say: >-
    Each joint, where two tiles touch and match, scores {components.points.match:+}. Tuck tiles into
    nooks, where they make two joints or more.
  rules: [match]

wild:
  title: A wild edge
  say: "{derived.wild}. A wild symbol matches anything, and its joint scores like any other."
  rules: [edges-match]

core:
  title: A Core
  say: >-
    The starred tile is matched on all six edges, which makes it a Core. It scores
    {components.points.core:+} on top of its joints.
  rules: [core]

single-match:
  title: Single Matches
  say: >-
    A joint with a “!” is a Single Match: both cells beside it are empty. You may build on, but you
    cannot finish with more than one.
  rules: [single-match]
  look: ["single-match:*"]

pieces:
  title: In pieces
  say: >-
    If the round ends while your comb is in pieces, only the best piece scores. Every other tile
    scores {components.points.unused:+}.
  rules: [unused]

mismatch:
  title: A failed call
  say: >-
    A failed call costs no points, and play goes on. But a tile that is taken out for a mismatch at
    the end scores {components.points.mismatch:+}.
  rules: [mismatch-penalty, call]

unused:
  title: Nearly over
  say: >-
    A rival has almost finished. When they call, each tile still in your tray scores
    {components.points.unused:+}.
  rules: [unused]
  look: [tray]

call:
  title: Ready to call
  say: >-
    Your call stops everyone, and all the combs are scored as they stand. If you have time, you may
    first move tiles to score more.
  rules: [call]
  look: [call]

shared:
  title: One comb for all
  say: >-
    Take turns to place one tile and draw another. Each edge that your tile matches scores
    {components.points.match:+} at once. Points at the start make up for moving early.
  rules: [shared]

shared-core:
  title: A Core
  say: >-
    A tile with six round it is a Core. Its {components.points.core:+} goes to whoever places the last
    tile, so beware of leaving just one gap.
  rules: [shared, core]

swap:
  title: A swap
  say: >-
    A tile is swapped only when none in the hand fits, and that counts as a pass. If everyone
    passes in a row, the game ends.
  rules: [shared]
  look: [stack]

last-tiles:
  title: The last tiles
  say: >-
    The stack is empty, so nobody draws any more. Each tile still in a hand at the end scores
    {components.points.unused:+}.
  rules: [shared]
  look: [stack]
