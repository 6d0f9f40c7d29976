title: Filling your comb
about: The distance that you flew picks the row.
sprite: beez/small-orange.svg
table: {seed: 1, position: {like: opening}, moves: ["fly -1,2"]}
steps:
  - say: You have just flown 2 cells to this pink nectar. Try to store it in the middle row of your comb.
    look: ["nectar:-1,2", comb]
    mistake: {rule: row, move: "store -1,2 in 10"}
    done: Each row takes nectar only from the distances that are marked beside it.
    rules: [row]
  - say: Store it in a row marked 2. Choose well, because stored nectar never moves.
    look: ["nectar:-1,2", comb]
    goal: {move: ["store *"]}
    do: ["store -1,2 in 5"]
    done: There it stays, for the rest of the game.
    rules: [row, fixed]
  - table: {seed: 1, position: {like: near-a-centre}}
    say: In this new game, every outer flower has a large token on its centre. Fly onto this one.
    look: ["nectar:5,-1"]
    goal: {least: {offered: 2}}
    do: ["fly 5,-1"]
    miss: That is not a large token.
    rules: [nectar, collect]
  - say: A centre gives you the large token and any one small token of its flower. Store them both.
    look: ["offer:*", comb]
    goal: {least: {stored: 2}}
    do: ["store 5,-1 in 5", "store 4,0 in 6"]
    done: A large token scores like a small one, and breaks a tie. A centre with no large token still gives you a small one.
    rules: [collect]
