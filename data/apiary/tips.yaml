# Apiary's tips, by the ids that hivegames/games/apiary/teaching/tips.py gives.

faction:
  title: Your faction
  say: A faction is your own kind of bee. It sets your first workers and resources, and has an ability that is yours alone.
  rules: [players]
  look: ["take:*"]
draft:
  title: The draft
  say: Everyone takes a faction or a mat, the last player first. Then, in turn order, you each take the kind that you lack.
  rules: [draft]
first-turn:
  title: The board
  say: Tokens, tiles and dances are dealt anew for every game. Explore is a good start, since it always gives you resources.
  rules: [board]
  look: ["area:explore", pool]
retrieve:
  title: Retrieving
  say: Retrieving is your whole turn. Each 1, 2 or 3 comes home one stronger with a farm’s income, and each 4 hibernates.
  rules: [retrieve]
  look: [retrieve]
income:
  title: Incomes
  say: A farm pays what follows the basket on its face. Each income must come from a different farm.
  rules: [retrieve]
  look: [hive]
four:
  title: A worker of 4
  say: Only a 4 can Carve, and it gets something extra at every other action. When it leaves the board it hibernates, so use it well.
  rules: [carve, hibernate]
  look: ["worker:4:*", "space:carve"]
explore:
  title: The ship’s range
  say: The workers at Explore add up to the range, whoever owns them. A token gives its reward, and turns into a planet.
  rules: [explore]
  look: ["area:explore"]
planet:
  title: Planet slots
  say: You gain all that the planet shows, with what you add. It stays there, so later visitors gain it too.
  rules: [explore]
  look: [sky, decision-panel]
advance:
  title: The market
  say: Your sum must reach the number above a tile’s column. The price is at the foot of the tile, and the button “In words” writes them all out.
  rules: [advance, build]
  look: ["area:advance", hive]
full-mat:
  title: Fill your mat
  say: Covering every hex of your mat scores {components.numbers.full_mat} VP. A hex with a picture pays you as you cover it.
  rules: [build, score]
  look: [hive]
refill:
  title: The market refills
  say: When a turn ends, tiles slide left to close any gap. So a tile that was out of reach may be easier next time.
  rules: [refill]
  look: ["area:advance"]
ability:
  title: An ability
  say: Your faction or a recruit has an ability that has just been set off. That happens every time, and the tile shows when.
  rules: [effect]
  look: [hive]
grow:
  title: Growing
  say: A worker costs {derived.hatch}, and a frame {derived.frame}. Your worker stays as strong as it was.
  rules: [grow]
  look: ["area:grow"]
frame:
  title: Frames
  say: A frame must touch your hive, and may not overlap it. Fill all its hexes for {components.numbers.full_frame} VP. It can also open a slot for a seed card.
  rules: [frame]
  look: [frame]
research:
  title: Seed cards
  say: The top of a card shows what it gives when played. The green strip is what it scores if you plant it instead.
  rules: [research]
  look: ["drawn:*", hand]
seeds:
  title: Playing seeds
  say: Before or after your action, play any cards that you like. Each gives what it says, or else one fiber, pollen or water.
  rules: [play-seeds]
  look: [hand]
plant:
  title: Planting
  say: A planted card stays for good, and scores its green strip at the end. It does not give what its words say.
  rules: [plant]
  look: [seeds]
convert:
  title: Converting
  say: Each point of strength is one trade, and you may repeat a trade. Wax pays for developments, and honey for carvings.
  rules: [convert]
  look: ["area:convert", decision-panel]
teach:
  title: Dances
  say: Once in a game, you may fill a dance’s blanks to invent a trade. Anyone can use it, and you gain 1 favor when a rival does.
  rules: [teach]
  look: ["dance:*", decision-panel]
never-blocked:
  title: A bump
  say: No space is ever blocked, so a worker has been bumped off. That often helps its owner, who gets it back without retrieving.
  rules: [never-blocked]
bump:
  title: You are bumped
  say: Promote makes your worker stronger and ready now. Land keeps it waiting, to take a farm’s income when you retrieve.
  rules: [bump]
  look: [decision-panel, dock]
hibernate:
  title: Hibernating
  say: A 4 cannot grow stronger, so it goes to sleep. Your token stays in the comb, and you gain what its spot shows.
  rules: [hibernate]
  look: ["area:hibernation", decision-panel]
majority:
  title: The comb’s prizes
  say: Each row of the comb is a sector, and shows its VP for the most tokens and the second most. A full comb sets off the end.
  rules: [majority, end]
  look: ["area:hibernation"]
storage:
  title: No room
  say: Each storage spot takes only the kinds that it shows. What is marked “over” fits none, and becomes 1 favor each as your turn ends.
  rules: [storage]
  look: [hive, end-turn]
no-workers:
  title: A fresh start
  say: A player with no worker at all is given a new 1 before acting. Nobody is ever left out.
  rules: [no-workers]
end:
  title: The end is near
  say: That token has set off the end. This turn is finished, and then everyone has one more.
  rules: [end]
  look: ["area:hibernation"]
last-turn:
  title: Your last turn
  say: Resources and cards score nothing by themselves, so spend them. If scores are tied, the most workers wins.
  rules: [score, tie]
  look: [standings]
