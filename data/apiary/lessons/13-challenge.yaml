title: The challenge
about: Three puzzles, with no hand to show the way.
sprite: apiary/honey.svg
challenge: true
table:
  position: {like: farming, pool: [1], spaces: {explore: [[you, 2]], research: [[you, 3]]}}
steps:
  - say: Two of your workers are on the board. With one move, get one of them off it without retrieving.
    unaided: true
    goal: {events: [{type: Bumped, worker: {seat: 0}}]}
    do: [place 1 on research]
    done: You bumped your own worker. That saves a whole turn of retrieving.
    miss: That bumped nobody.
  - table:
      position:
        like: farming
        pool: [2, 4]
        stock: [fiber, pollen, water]
        market: [lintel]
        rival: {pool: [1, 1]}
    say: Build a carving within two turns. You have no honey yet, so think which worker should go first.
    unaided: true
    goal: {least: {carvings: 1}, most: {turns: 5}}
    do:
      - place 2 on convert
      - swap fiber for pollen
      - convert honey
      - end
      - place 4 on carve
      - build lintel at 2,0
    within: 10
    replies: [promote, end, place 1 on research, retrieve]
    done: You found honey first, and saved your 4 for carving.
    miss: Only the 4 can carve.
  - table:
      position: {like: late, pool: [2, 4], hand: [sunspur], planted: [], full_comb: true, behind: 13}
    say: It is the last turn, and once everything is scored you would lose by 13 VP. You have no resources, but find a way to win!
    look: [pool, hive, seeds]
    unaided: true
    goal: {events: [{type: Ended}], least: {lead: 1}}
    do: [cash sunspur for fiber, place 4 on advance, "build reeds at 2,-1", end]
    within: 14
    done: A cashed card paid for the tile that filled your mat, and your 4 added {components.numbers.advance_vp} VP.
    miss: Look at your mat, and at your card.
