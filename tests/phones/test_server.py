"""Who is let in, what they can reach, and what is done with a bad client. All on loopback."""

import contextlib
import http.client
import random
import socket
import threading
from types import SimpleNamespace

import pygame
import pytest
from websockets.exceptions import InvalidStatus

from hivegames.cli import main
from hivegames.phones import addresses, group, invitation, phone, server
from tests.phones.wire import SIZE
from tests.quick import amount


@pytest.fixture
def table(launch):
    player = launch("beez", seats="human,human,easy")
    player.click("menu", "phones")
    return player


def place(player):
    host, port = player.app.phones.group.address.split(":")
    return host, int(port)


def fetch(player, path, host=None):
    with contextlib.closing(http.client.HTTPConnection(*place(player), timeout=30)) as connection:
        connection.request("GET", path, headers={"Host": host} if host else {})
        response = connection.getresponse()
        return response.status, response.read()


def is_serving():
    return any(thread.name == "phones" for thread in threading.enumerate())


@pytest.mark.parametrize("way_out", [("stop-phones",), ("done", "leave")])
def test_nothing_listens_until_asked_and_it_stops_with_the_game(launch, way_out):
    player = launch("beez")
    player.click("menu")
    assert not is_serving()
    player.click("phones")
    assert is_serving() and place(player)[0] == "127.0.0.1"
    was = place(player)
    player.click(*way_out)
    assert not is_serving() and player.app.phones is None
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(was)


@pytest.mark.parametrize(
    "text",
    ["0.0.0.0", "8.8.8.8", "169.254.1.1", "::1", "localhost", "10.0.0.1:x", "10.0.0.1:70000", ""],
)
def test_only_a_private_address_is_taken(text):
    with pytest.raises(ValueError, match=r"address|port"):
        addresses.parse(text)


def test_the_likeliest_private_address_comes_first_and_the_variable_pins_it(monkeypatch):
    ips = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 0), "203.0.113.9", "192.168.1.20", "10.1.1.1"]
    adapters = [SimpleNamespace(nice_name="net", ips=[SimpleNamespace(ip=ip)]) for ip in ips]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert [one.host for one in addresses.on_offer()] == ["127.0.0.1"]
    monkeypatch.delenv(addresses.VARIABLE)
    assert [one.host for one in addresses.on_offer()] == ["192.168.1.20", "10.1.1.1", "172.17.0.1"]


def test_with_no_network_or_a_taken_port_it_says_so(launch, monkeypatch):
    player = launch("beez")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setenv(addresses.VARIABLE, f"127.0.0.1:{taken.getsockname()[1]}")
        player.click("menu", "phones")
    assert "cannot listen on 127.0.0.1" in player.words
    monkeypatch.setattr(addresses, "on_offer", list)
    player.click("yes", "phones")
    assert "on no home network" in player.words and not is_serving()


def test_the_player_can_change_the_address_and_the_link_changes_with_it(launch, monkeypatch):
    offered = [addresses.Address("127.0.0.1"), addresses.Address("127.0.0.2", network="Cable")]
    monkeypatch.setattr(addresses, "on_offer", lambda: offered)
    player = launch("beez")
    player.click("menu", "phones")
    key = player.app.phones.group.invitation.key
    player.choose("address", offered[1])
    assert "127.0.0.2:" in player.words and player.app.phones.group.invitation.key != key


def test_the_screen_gives_help_if_nobody_joins(table):
    assert "firewall" not in table.words
    table.app.phones.opened_at -= 21
    table.wait(0)
    assert all(word in table.words for word in ("firewall", "guest network", "plain HTTP"))
    table.check_text()


def test_only_the_page_is_served_and_only_under_the_address_on_the_screen(table):
    for path in ("/", "/phone.js", "/phone.css"):
        status, body = fetch(table, path)
        assert status == 200 and b"Beez" not in body
    for path in ("/../beez/components.yaml", "/index.html", "//phone.js", "/%2e%2e/", "/settings"):
        assert fetch(table, path)[0] == 404
    assert fetch(table, "/", host=f"rebound.example:{place(table)[1]}")[0] == 403


@pytest.mark.parametrize("origin", [None, "null", "http://elsewhere.example", "http://127.0.0.1"])
def test_another_sites_page_gets_no_socket(table, wire, origin):
    with pytest.raises(InvalidStatus, match="403"):
        wire(table, origin=origin)


@pytest.mark.parametrize("given", [{"key": ""}, {"key": "x" * 22}, {"own_key": "é"}, {"code": "x"}])
def test_without_the_key_or_the_code_nothing_is_sent(table, wire, given):
    stranger = wire(table)
    assert not stranger.hello(**given)
    assert stranger.closed and not (stranger.frames or stranger.key or stranger.group.phones)


def test_the_code_is_good_for_a_few_tries_and_the_computer_can_make_a_new_one(table, wire):
    invited = table.app.phones.group.invitation
    for _ in range(invitation.TRIES - 1):
        assert not wire(table).hello(code="wrong")
    assert wire(table).hello(code=invited.code)
    assert not wire(table).hello(code="wrong")
    assert not (late := wire(table)).hello(code=invited.code) and "New code" in late.closed
    assert wire(table).hello()
    table.click("new-code")
    assert wire(table).hello(code=invited.code)


def test_a_seat_is_had_only_by_the_computers_leave_and_a_key_opens_that_seat_alone(table, wire):
    ann, other = wire(table).sit(0, "Ann"), wire(table)
    other.hello(name="Ann")
    assert [spot for spot in other.phone.screen.canvas.hotspots if "seat" in spot] == ["seat:1"]
    other.tap("seat:1")
    assert "Ann (phone 2) asks for Coral’s seat." in table.words
    table.click("refuse:2", "done", "resume")
    other.settle()
    assert other.phone.seat is None and "said no" in other.words
    again = wire(table)
    assert again.hello(own_key=ann.key) and again.phone.seat == 0
    ann.until(lambda: ann.closed)
    assert "another tab" in ann.closed


def test_a_phone_keeps_to_its_person_as_the_setup_changes(launch, wire):
    player = launch()
    player.click("play:beez", "phones")
    ann, bob = wire(player).sit(0, "Ann"), wire(player).sit("new", "Bob")
    player.click("done", "add-bot", "remove:0")
    assert (ann.phone.seat, bob.phone.seat) == (None, 0)
    player.click("start", "menu")
    assert player.session.secrets.on_phones == {0} and player.session.seats[0].name == "Bob"
    player.choose("kind:0", "easy")
    assert bob.phone.seat is None and not player.session.secrets.on_phones


def test_a_paused_game_takes_no_touch(launch, wire):
    player = launch("honeycombs", "puzzle", "human")
    player.click("menu", "phones")
    ann = wire(player).sit(0)
    player.click("done", "resume")
    player.wait_for(lambda: player.session.under_way)
    ann.tap(f"tile:{player.view.tray[0]}")
    player.click("menu")
    ann.tap("card")
    assert "paused" in ann.words and not player.history
    assert not ann.phone.screen.controls.hands.grips


BAD = [
    "x" * (server.LONGEST_MESSAGE + 1),
    b"\xff\xfe",
    "[" * 900,
    {"type": "menu"},
    {"type": "shown", "seat": 1},
    {"type": "hello", "size": SIZE},
    SIZE | {"width": 10**6},
    {"type": "touch", "phase": "down", "finger": 0, "x": 1e9, "y": 0},
    '{"type": "touch", "phase": "down", "finger": 0, "x": NaN, "y": 0}',
]


@pytest.mark.parametrize("message", BAD, ids=range(len(BAD)))
def test_a_bad_message_drops_its_sender_alone(table, wire, message):
    ann, bad = wire(table).sit(0), wire(table).sit(1)
    bad.say(message)
    bad.until(lambda: bad.closed is not None and bad.phone.away)
    ann.settle()


@pytest.mark.parametrize("message", [{"type": "shown"}, SIZE])
def test_a_flood_is_dropped(table, wire, message):
    flooder = wire(table).sit(0)
    flooder.until(lambda: [flooder.say(message) for _ in range(200)] and flooder.closed is not None)
    flooder.until(lambda: flooder.phone.away)


def test_a_client_that_takes_no_frames_is_sent_only_a_few_and_then_dropped(
    table, wire, monkeypatch
):
    stalled = wire(table).sit(0)
    stalled.answers, sent = False, len(stalled.frames)
    for _ in range(8):
        stalled.phone.screen.resize(stalled.phone.screen.reported)
        table.wait(10)
    monkeypatch.setattr(phone, "STALLED", 0)
    stalled.until(lambda: stalled.closed is not None)
    assert len(stalled.frames) - sent <= 3 and stalled.phone.away


def test_a_silent_socket_is_closed(launch, wire, monkeypatch):
    monkeypatch.setattr(server, "PATIENCE", 1)
    player = launch("beez")
    player.click("menu", "phones")
    with socket.create_connection(place(player), timeout=30) as mute:
        assert mute.recv(1) == b""
    silent = wire(player)
    silent.until(lambda: silent.closed is not None)


def test_sockets_and_phones_are_limited(launch, wire, monkeypatch):
    monkeypatch.setattr(server, "PATIENCE", 100)
    monkeypatch.setattr(group, "MOST_PHONES", 2)
    player = launch("beez")
    player.click("menu", "phones")
    assert [wire(player).hello() for _ in range(3)] == [True, True, False]
    with contextlib.ExitStack() as held:
        for _ in range(server.MOST_FROM_ONE):
            last = held.enter_context(socket.create_connection(place(player), timeout=30))
        with contextlib.suppress(ConnectionResetError):
            assert last.recv(1) == b""


def nonsense(rng):
    values = [None, True, -1, 0, 3, 0.5, 1e308, 10**30, "", "down", "é" * 70, [], {}, SIZE]
    message = rng.choice(
        [
            {"type": "touch", "phase": "up", "finger": 0, "x": 0.5, "y": 0.5},
            {"type": "hello", "size": SIZE, "key": "", "own_key": "", "name": ""},
            {"type": "turn", "sixths": 1},
            {"type": "play", "seat": 0, "move": "discard twins"},
            SIZE,
        ]
    )
    if rng.random() < 0.25:
        return rng.randbytes(rng.randrange(60))
    return message | {rng.choice([*message, "seat"]): rng.choice(values)}


def test_a_fuzz_of_messages_changes_nothing_and_shows_no_traceback(table, wire, capfd, home):
    rng, key = random.Random(0), wire(table).sit(0).key
    table.click("done", "resume")
    state, seats = table.session.match.state, table.session.choices_now()
    for _ in range(amount(120, 2000)):
        client = wire(table)
        if rng.random() < 0.7:
            client.say({"type": "hello", "size": SIZE, "own_key": key})
        for _ in range(rng.randrange(1, 5)):
            client.say(nonsense(rng))
        client.say("enough")
        client.until(lambda: client.closed is not None)  # noqa: B023
        client.close()
    assert table.session.match.state is state and table.session.choices_now() == seats
    assert [one.seat for one in table.app.phones.group.phones] == [0] and table.scene == "Game"
    assert capfd.readouterr().err == "" and not [*home.glob("logs/*")]


@pytest.mark.parametrize("given", [[], ["127.0.0.2"]])
def test_the_command_prints_the_link_and_listens_on_that_address_alone(monkeypatch, capsys, given):
    def look(app):
        host, port = app.phones.group.address.split(":")
        socket.create_connection((host, port)).close()
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.3", port))
        assert host == (given or ["127.0.0.1"])[0] and app.scenes[-2].session.together
        assert capsys.readouterr().out == f"{app.phones.group.link}\n"

    monkeypatch.setattr("hivegames.scenes.crash_recovery.run_carefully", look)
    call = ["play", "honeycombs", "--variant", "race", "--seats", "human,human", "--phones"]
    assert main([*call, *given]) == 0 and not is_serving()


def test_the_command_refuses_a_public_address(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["play", "beez", "--phones", "0.0.0.0"])
    assert "not a private address" in capsys.readouterr().err


def test_the_screensaver_waits_while_a_phone_is_in_play(table, wire):
    assert pygame.display.get_allow_screensaver()
    ann = wire(table).sit(0)
    assert not pygame.display.get_allow_screensaver()
    ann.close()
    table.wait_for(pygame.display.get_allow_screensaver, step=0)
