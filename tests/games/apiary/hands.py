"""What a person does at the Apiary table, as drags and clicks."""

from hivegames.core.hexes import cell_text
from hivegames.games.apiary import moves, tasks


def card(player, name):
    if player.has("secret:0"):
        player.click("secret:0")
    for _ in range(20):
        if player.has(f"card:{name}"):
            break
        player.click("cards:page")
    return f"card:{name}"


def hex_of(player, tile):
    (cell,) = (at for at, name in player.view.board.players[player.side.seat].tiles if name == tile)
    return f"hex:{cell_text(cell)}"


def make(player, move):
    """Teaching a dance is one drag with its first token, which is the first that is left."""
    task = player.view.board.agenda[0]
    match move:
        case moves.Take(name) if isinstance(task, tasks.Draft):
            player.click(f"take:{name}")
        case moves.Place(strength, space):
            player.drag(player.spots(f"worker:{strength}:")[0], f"space:{space}")
        case moves.Retrieve() | moves.Done():
            player.click(str(move))
        case moves.End():
            player.click("end-turn")
        case moves.Play(name) | moves.Plant(name) | moves.Discard(name):
            player.drag(card(player, name), str(move).split()[0])
        case moves.Cash(name, kind):
            player.drag(card(player, name), f"cash:{kind}")
        case moves.Sleep(spot):
            player.drag("sleeper", f"spot:{spot}")
        case moves.Reap(tile) | moves.Repeat(tile):
            player.click(hex_of(player, tile))
        case moves.Fly(site):
            player.drag("ship", f"site:{cell_text(site)}")
        case moves.Put(kind):
            player.drag(f"supply:{kind}", f"site:{cell_text(player.view.board.ship)}")
        case moves.Build(tile, cell):
            player.drag(f"tile:{tile}", f"hex:{cell_text(cell)}")
        case moves.Hatch():
            player.drag("new-worker", "pool")
        case moves.Expand():
            player.drag("new-frame", "hive")
        case moves.Frame(cell, turn):
            player.drag("frame", f"hex:{cell_text(cell)}", turn)
        case moves.Keep(name):
            if player.has("ready"):
                player.click("ready")
            player.drag(f"drawn:{name}", "hand")
        case moves.Make(name):
            player.click(*player.spots(f"recipe:{name}"), *player.spots(f"dance:{name}"))
        case moves.Teach(dance):
            player.drag(player.spots("token:")[0], f"dance:{dance}")
        case moves.Use(token):
            player.drag(f"token:{token}", f"dance:{task.dance}")
        case moves.Strengthen(strength, where):
            player.click(player.spots(f"{where}:{strength}:")[0])
        case _:
            player.click(f"do:{move}")
