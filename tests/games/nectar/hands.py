"""What a person does at the Nectar table, as drags and clicks."""

from hivegames.core.hexes import cell_text
from hivegames.games.nectar.moves import Chain, Fly, Put, Roll, Send, Settle


def cell_id(cell):
    return f"cell:{cell_text(cell)}"


def bee_id(player, cell):
    bee = player.view.board.bee_at(cell)
    return f"bee:{bee.seat}:{bee.number}"


def make(player, move):
    match move:
        case Settle(comb):
            player.drag("swarm", cell_id(player.session.pack.components.combs[comb].cells[0]))
        case Put(cell):
            player.drag("scarce", cell_id(cell))
        case Send(cell):
            player.drag(bee_id(player, None), cell_id(cell))
        case Chain(value, start, end):
            player.drag(f"load:{cell_text(start)}:{value}", cell_id(end))
        case Fly(start, end):
            player.drag(bee_id(player, start), cell_id(end))
            if player.spots("pay:"):
                player.click(f"pay:{str(move).rpartition(' ')[2]}")
        case _:
            player.click("roll" if isinstance(move, Roll) else "end-turn")
    player.wait(1200)
