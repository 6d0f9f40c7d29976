"""The sentence for each refusal, by the name that the rules give it."""

from collections.abc import Iterable

from hivegames.core.refusal import Wording
from hivegames.core.text.words import listed, one
from hivegames.games.apiary.rules import tasks
from hivegames.games.apiary.rules.schema.goods import Stock
from hivegames.games.apiary.text.components import of_goods, of_stock

_SENTENCES = {
    "card-in-mid-action": "No seed cards in mid-action: first {task:to_do}.",
    "another-decision": "Not now: first {task:to_do}.",
    "not-yours-to-take": "Not yours to take: choose {names}.",
    # A turn.
    "acted-already": "One action a turn: you have placed or retrieved already.",
    "action-over": "One action a turn: yours is over, so end your turn.",
    "act-first": "Act first: place a worker or retrieve, and then end your turn.",
    "needs-explore": "Not yet: first send a worker to Explore to fly the ship.",
    "needs-advance": "Not yet: "
    "first send a worker to Advance to buy a tile, or to Carve for a carving.",
    "needs-grow": "Not yet: first send a worker to Grow.",
    "needs-convert": "Not yet: first send a worker to Convert.",
    "nobody-to-retrieve": "Nobody to retrieve: no worker of yours is on the board or landed.",
    "wrong-overflow": "You cannot discard just those: "
    "the rest must fit, and nothing may go while an empty spot would take it.",
    # Placing a worker.
    "no-such-space": "No such space: choose {spaces}.",
    "pool-empty": "No worker of strength {strength} is in your active pool: "
    "it is empty, so retrieve.",
    "not-in-pool": "No worker of strength {strength} is in your active pool: it holds {pool:and}.",
    "carve-needs-four": "Too weak: only a 4 can carve, and this worker is a {strength}.",
    "hive-full": "Your hive has no empty hex: add a frame at Grow first.",
    "nothing-to-buy": "Nothing to do there: you can afford no tile that this sum reaches.",
    "nothing-to-grow": "Nothing to do there: "
    "you can pay for no worker or frame, and cannot upgrade.",
    "no-room-to-grow": "Nothing to do there: "
    "you have all {most} workers, and this one can get you no frame or upgrade.",
    "nothing-to-draw": "Nothing to do there: there is no card left to draw.",
    "nothing-to-convert": "Nothing to do there: you have nothing to convert.",
    "nothing-to-carve": "Nothing to do there: you can afford no carving on offer.",
    # Workers that leave the board.
    "spot-taken": "That spot is taken: choose an empty one.",
    "no-such-spot": "No such spot: the comb has {last}, from 1.",
    "not-waiting": "No such worker is waiting: recall a {waiting}.",
    "farm-has-paid": "That farm has paid: each income comes from a different one.",
    "no-such-farm": "No income there: {farm:quoted} is not a farm in your hive.",
    "no-such-worker": "No such worker: strengthen one in your pool or your landing area.",
    # Explore.
    "ship-must-move": "The ship must move: it flies to another planet spot.",
    "no-planet-spot": "No planet spot there: the ship stops only on one.",
    "too-far": "Too far: that is {far:step|steps} away, and your range is {reach}.",
    "harvested-already": "Once a visit: you have had this planet’s resources.",
    "slot-takes-basics": "Basic resources only: a slot takes fiber, pollen or water.",
    "no-empty-slot": "No empty slot: just take what it shows.",
    "fill-slot-first": "Fill a slot first: put a basic resource on the planet.",
    "no-bonus": "No benefit to take: it needs a 4, and is had once a visit.",
    # Advance and Carve.
    "must-build": "You must build: that is what your worker came for.",
    "wrong-kind": "The wrong kind: "
    "{tile.name} is {tile.kind:one}, and this builds {wanted:one_of}.",
    "out-of-reach": "Out of reach: {tile.name} needs a sum of {need}, and yours is {sum}.",
    "tile-not-on-offer": "Not on offer: "
    "{name:quoted} is not among the tiles that you can buy from now.",
    "tile-price": "You cannot pay: {tile.name} costs {tile.cost:goods}, and you have {held:stock}.",
    "hex-taken": "That hex is taken: a tile goes on an empty one.",
    "outside-hive": "That is outside your hive: build on your mat or on a frame.",
    "tile-alone": "It would stand alone: a tile goes next to another, or to your faction.",
    # Grow. A mixed price has more than resources in it.
    "must-grow": "Grow something first: your worker must do part of its action.",
    "upgraded-already": "No upgrade: your faction is upgraded already.",
    "upgrade-needs-four": "No upgrade: it takes a worker of strength 4.",
    "all-workers": "No more workers: you have all {most}.",
    "worker-points": "Too weak: a worker takes {need} strength, and you have {has}.",
    "worker-price": "You cannot pay: a worker costs {price:goods}, and you have {held:stock}.",
    "worker-mixed-price": "You cannot pay: a worker costs {price:goods}.",
    "no-frames": "No frames are left: all of them are in hives.",
    "frame-points": "Too weak: a frame takes {need} strength, and you have {has}.",
    "frame-price": "You cannot pay: a frame costs {price:goods}, and you have {held:stock}.",
    "frame-mixed-price": "You cannot pay: a frame costs {price:goods}.",
    "no-such-turn": "No such turn: a frame lies in one of three ways, 0 to 2.",
    "frame-overlaps": "It overlaps your hive: put it beside the hive.",
    "frame-alone": "It stands alone: a frame touches your mat or another frame.",
    # Seed cards.
    "card-not-held": "You do not hold {card:quoted}: use a card from your hand.",
    "card-not-drawn": "You did not draw {card:quoted}: keep one that you did.",
    "cash-for-basics": "Basic resources only: a card is worth a fiber, pollen or water.",
    "no-planting": "No planting now: that takes a 4 at Research, or an effect.",
    "must-plant": "You must plant: there was no card left to draw.",
    # Convert.
    "must-convert": "Convert something first: your worker must do part of its action.",
    "conversion-price": "You cannot pay: "
    "that conversion costs {price:goods}, and you have {held:stock}.",
    "conversion-mixed-price": "You cannot pay: that conversion costs {price:goods}.",
    "no-such-conversion": "No such conversion: {name:quoted} is not printed here or taught.",
    "no-such-swap": "No such swap: give a basic resource that you hold, for another kind.",
    "dance-untaught": "Nobody has taught it yet: a 4 at Convert can.",
    "taught-already": "You cannot teach it: each player teaches once in a game.",
    "teach-needs-four": "You cannot teach it: "
    "that takes a worker of strength 4, before any conversion.",
    "dance-not-on-offer": "You cannot teach it: it is not an untaught dance on offer.",
    "too-few-tokens": "You cannot teach it: too few dance tokens are left.",
    "no-such-token": "Not that one: {token:quoted} is not among the tokens left.",
    # Inside an effect.
    "not-the-price": "That is not the price: you can pay {ways:stocks}.",
    "resource-not-on-offer": "Not on offer: take {kinds}.",
    "no-such-benefit": "No such benefit: choose from 1 to {last}.",
    "no-such-row": "No such row: choose {rows}.",
    "cannot-repeat": "Not that one: "
    "it must be a development in your hive that does not itself repeat.",
}
# What each decision asks of its seat.
_TO_DO: dict[type, str] = {
    tasks.Buy: "choose a tile, and a hex to build it on",
    tasks.Redeal: "choose a market row to redeal",
    tasks.Repeat: "choose a development to repeat",
    tasks.KeepCard: "keep one of the cards that you drew",
    tasks.Plant: "choose a card to plant",
    tasks.Discard: "discard a seed card as payment",
    tasks.Convert: "make your conversions",
    tasks.Fill: "fill the dance’s next blank with a token",
    tasks.Draft: "choose from the factions or mats on offer",
    tasks.Pay: "choose how to pay",
    tasks.Pick: "choose a resource to take",
    tasks.Offer: "accept the trade, or be done with it",
    tasks.Either: "choose one of the benefits",
    tasks.Explore: "fly the ship to a planet spot",
    tasks.Visit: "take what the planet offers",
    tasks.Grow: "spend your strength on workers and frames",
    tasks.Attach: "put the frame against your hive",
    tasks.Upgrade: "upgrade your faction, or be done",
    tasks.Turn: "place a worker, retrieve, play a seed card or end your turn",
    tasks.Bumped: "promote your bumped worker, or land it",
    tasks.Hibernate: "put a hibernation token on an empty spot of the comb",
    tasks.Recall: "choose the worker that comes home next",
    tasks.Collect: "choose which farm pays its income",
    tasks.Strengthen: "choose a worker to strengthen, or be done",
}


def _to_do(task: tasks.Task) -> str:
    return _TO_DO[type(task)]


def _one_of(kinds: Iterable[str]) -> str:
    return one(listed(kinds, "or"))


def _of_stocks(ways: Iterable[Stock]) -> str:
    return "; or ".join(map(of_stock, ways))


# No lambdas: a game is pickled, with its wording, for the bots' process.
WORDING = Wording(
    _SENTENCES,
    quoted=repr,
    one=one,
    one_of=_one_of,
    goods=of_goods,
    stock=of_stock,
    stocks=_of_stocks,
    to_do=_to_do,
)
