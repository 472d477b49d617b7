"""Peers written from protocol.md alone, honest or not, to play against the real program."""

import contextlib
import ctypes
import ctypes.util
import hashlib
import json
import os
import re
import select
import socket
import struct

from harness import PATIENCE, ProgramTest

ATTACK, REPLY, GAME_ID, READY, ROLL, ROLL_REVEAL, RESIGN, REVEAL, SIGN, HINT = range(10)
PROOF, PING, CHAT, REMATCH, DONE, CHALLENGE, ERROR, RULES = range(16, 24)
RECORD = 320
SODIUM = ctypes.CDLL(ctypes.util.find_library("sodium"))


def cells_of(ship):
    (top, left), (bottom, right) = ((ord(end[0]) - 65, int(end[1:]) - 1) for end in ship.split("-"))
    return {(row, column) for row in range(top, bottom + 1) for column in range(left, right + 1)}


class Sea:
    """A fleet that answers shots: (0, 0) miss, (1, 0) hit, (2, length) sunk."""

    def __init__(self, fleet):
        self.ships = [cells_of(ship) for ship in fleet.split()]
        self.shot = set()

    def answer(self, cell):
        self.shot.add(cell)
        ship = next((ship for ship in self.ships if cell in ship), None)
        return (0, 0) if not ship else (2, len(ship)) if ship <= self.shot else (1, 0)

    def is_sunk(self):
        return all(ship <= self.shot for ship in self.ships)


class NamedSea(Sea):
    """Adds the struck ship's place, for a fleet that is given longest first."""

    def answer(self, cell):
        return (*super().answer(cell), next((place for place, ship in enumerate(self.ships, 1) if cell in ship), 0))


class Cipher:
    """One direction of a connection."""

    def __init__(self, key):
        self.key, self.number = key, 0

    def nonce(self):
        self.number += 1
        return (self.number - 1).to_bytes(12, "little")

    def encrypt(self, frames):
        padded, record = (frames + b"\x80").ljust(RECORD - 16, b"\0"), ctypes.create_string_buffer(RECORD)
        SODIUM.crypto_aead_chacha20poly1305_ietf_encrypt(record, None, padded, ctypes.c_ulonglong(RECORD - 16), None,
                                                         ctypes.c_ulonglong(0), None, self.nonce(), self.key)
        return record.raw

    def decrypt(self, record):
        padded = ctypes.create_string_buffer(RECORD - 16)
        assert SODIUM.crypto_aead_chacha20poly1305_ietf_decrypt(
            padded, None, None, record, ctypes.c_ulonglong(RECORD), None, ctypes.c_ulonglong(0), self.nonce(),
            self.key) == 0, "a record does not decrypt"
        return padded.raw.rstrip(b"\0")[:-1]


class Link:
    """Sends and receives frames: in the clear, until `encrypt` is called."""

    def __init__(self, connection):
        self.connection = connection
        self.sending = self.receiving = None
        self.decrypted = b""
        connection.settimeout(PATIENCE)

    def encrypt(self, sending_key, receiving_key):
        self.sending, self.receiving = Cipher(sending_key), Cipher(receiving_key)

    def send(self, kind, payload=b""):
        frame = bytes([kind, len(payload)]) + payload
        self.connection.sendall(self.sending.encrypt(frame) if self.sending else frame)

    def read_raw(self, size):
        data = b""
        while len(data) < size:
            if not (more := self.connection.recv(size - len(data))):
                raise EOFError
            data += more
        return data

    def read(self, size):
        if not self.receiving:
            return self.read_raw(size)
        while len(self.decrypted) < size:
            self.decrypted += self.receiving.decrypt(self.read_raw(RECORD))
        data, self.decrypted = self.decrypted[:size], self.decrypted[size:]
        return data

    def receive(self):
        while True:
            kind, length = self.read(2)
            payload = self.read(length)
            if kind != PING:
                return kind, payload

    def expect(self, wanted):
        kind, payload = self.receive()
        assert kind == wanted, (wanted, kind, payload)
        return payload


class BasePeer:
    """Speaks a dialect of the base protocol; as `original`, it sends each step before reading."""

    FLEET = "A1-A5 B1-B4 C1-C4 D1-D3 E1-E3 F1-F3 G1-G2 H1-H2 I1-I2 J9-J10"

    def __init__(self, link, original, client=5, game=0):
        self.link, self.original = link, original
        self.ids = struct.pack("<II", client, game)
        self.sea = Sea(self.FLEET)

    def greet(self, roll, steps=(GAME_ID, READY)):
        """Returns whether this peer fires first."""
        for step in steps:
            self.link.send(step, self.ids + b"a tail")
            self.link.expect(step)
        while True:
            self.link.send(ROLL, self.ids + struct.pack("<Q" if self.original else "<I", roll))
            payload = self.link.expect(ROLL)
            assert len(payload) == (16 if self.original else 12)
            if (theirs := int.from_bytes(payload[8:], "little")) != roll:
                return roll > theirs
            assert not self.original, "the original client aborts on a tie"

    def attack(self, location):
        self.link.send(ATTACK, self.ids + struct.pack("<Q" if self.original else "<Ix", location))

    def fire(self, location):
        self.attack(location)
        return struct.unpack("<BIB" if self.original else "<BBB", self.link.expect(REPLY))

    def answer(self, lie=None):
        payload = self.link.expect(ATTACK)
        assert len(payload) == (16 if self.original else 13)
        impact, length = self.sea.answer(divmod(payload[8], 10))
        reply = lie or (impact > 0, 5 - length if length else 4, self.sea.is_sunk())
        self.link.send(REPLY, struct.pack("<BIB" if self.original else "<BBB", *reply))
        return reply[2]

    def play(self, first, locations=range(100)):
        """Returns whether this peer won."""
        if not first:
            self.answer()
        for location in locations:
            if self.fire(location)[2]:
                return True
            if self.answer():
                return False


def digest(purpose, *fields):
    text = "".join(f"{line}\n" for line in (f"battleship 1 {purpose}", *fields))
    return hashlib.blake2b(text.encode(), digest_size=32).digest()


class Key:
    def __init__(self, seed):
        public, self.secret = ctypes.create_string_buffer(32), ctypes.create_string_buffer(64)
        SODIUM.crypto_sign_seed_keypair(public, self.secret, seed)
        self.public = public.raw

    def sign(self, message):
        signature = ctypes.create_string_buffer(64)
        SODIUM.crypto_sign_detached(signature, None, message, ctypes.c_ulonglong(len(message)), self.secret)
        return signature.raw

    def shared_secret(self, their_key):
        scalar, point, shared = (ctypes.create_string_buffer(32) for _ in range(3))
        SODIUM.crypto_sign_ed25519_sk_to_curve25519(scalar, self.secret)
        assert SODIUM.crypto_sign_ed25519_pk_to_curve25519(point, their_key) == 0
        assert SODIUM.crypto_scalarmult(shared, scalar, point) == 0
        return shared.raw


def keyed_hash(key, hashed):
    return hashlib.blake2b(hashed.hex().encode(), key=key, digest_size=32).digest()


def connection_keys(shared, guest_hello, host_hello):
    """Returns the host's key and the guest's."""
    return [keyed_hash(shared, digest("connection", side, guest_hello.hex(), host_hello.hex())) for side in "ab"]


def stretch(password, salt):
    key = ctypes.create_string_buffer(32)
    assert SODIUM.crypto_pwhash(key, ctypes.c_ulonglong(32), password, ctypes.c_ulonglong(len(password)), salt,
                                ctypes.c_ulonglong(2), ctypes.c_size_t(64 << 20), 2) == 0
    return key.raw


def offer(key, name, features=0):
    return b"BSHP\3" + struct.pack("<I", features) + key.public + os.urandom(16) + bytes([len(name)]) + name


def announce_rules(link, rules):
    """Acts as a host, up to its RULES."""
    key, theirs = Key(os.urandom(32)), link.expect(GAME_ID)
    hello = struct.pack("<II", 1, 0) + offer(key, b"Hal") + bytes(19)
    link.send(GAME_ID, hello)
    link.encrypt(*connection_keys(key.shared_secret(theirs[17:49]), theirs, hello))
    link.send(RULES, rules.encode())


class ExtendedGuest:
    """Plays RULES under the extension. A test changes its attributes to make it cheat."""

    RULES = "rows=4,columns=4,fleet=3+2,touch=yes,turns=alternate,announce=length"

    def __init__(self, link, fleet="A1-A3 C1-C2"):
        self.link = link
        self.committed = self.revealed = fleet
        self.sea = Sea(fleet)
        self.key = Key(os.urandom(32))
        self.salt = os.urandom(32)
        self.roll = self.revealed_roll = os.urandom(32)
        self.ids = struct.pack("<II", 2, 0)
        self.shots = []
        self.password = None

    def hello(self):
        return self.ids + offer(self.key, b"Eve")

    def greet(self):
        hello = self.hello()
        self.link.send(GAME_ID, hello)
        theirs = self.link.expect(GAME_ID)
        self.link.encrypt(*reversed(connection_keys(self.key.shared_secret(theirs[17:49]), hello, theirs)))
        assert self.link.expect(RULES).decode() == self.RULES
        password_key = self.password and stretch(self.password, theirs[-16:])
        seats = [digest("seat", side, hello.hex(), theirs.hex(), 0, 0) for side in "ab"]
        proofs = [keyed_hash(password_key, seat) if password_key else bytes(32) for seat in seats]
        self.link.send(PROOF, bytes(6) + self.key.sign(seats[1]) + proofs[1])
        assert self.link.expect(PROOF)[70:] == proofs[0]
        name = theirs[66:66 + theirs[65]].decode()
        self.match = digest("match", self.RULES, 1, theirs[17:49].hex(), name,
                            self.key.public.hex(), "Eve").hex()

    def commit(self):
        """Returns the host's roll."""
        self.commitments = {"a": [], "b": []}
        for kind, commitment in ((READY, digest("fleet", self.match, "b", self.salt.hex(), self.committed)),
                                 (ROLL, digest("roll", self.match, "b", self.roll.hex()))):
            self.link.send(kind, self.ids + commitment)
            self.commitments["b"].append(commitment.hex())
            self.commitments["a"].append(self.link.expect(kind)[8:].hex())
        return self.link.expect(ROLL_REVEAL)

    def begin(self):
        """Returns whether this guest fires first."""
        self.greet()
        theirs = self.commit()
        self.link.send(ROLL_REVEAL, self.revealed_roll)
        return (theirs[0] ^ self.roll[0]) & 1 == 1

    def note(self, shooter, row, column, impact, length, ship=0):
        answer = ("miss", "hit", f"sunk {length}")[impact] + (f" ship={ship}" if ship else "")
        self.shots.append(f"{shooter} {chr(65 + row)}{column + 1} {answer};")
        return sum(shot.startswith(shooter) and "sunk" in shot for shot in self.shots) == 2

    def play(self, our_turn):
        """Returns the winning side, or None if the host challenges."""
        targets = (divmod(index, 4) for index in range(16))
        while True:
            move = struct.pack("<H", len(self.shots) + 1)
            if our_turn:
                self.link.send(ATTACK, move + bytes([1, *next(targets)]))
            kind, payload = self.link.receive()
            if kind == CHALLENGE:
                return None
            shot = tuple(payload[2:]) if our_turn else (*payload[3:], *self.sea.answer(tuple(payload[3:])))
            if not our_turn:
                self.link.send(REPLY, move + bytes(shot))
            shooter = "b" if our_turn else "a"
            if self.note(shooter, *shot):
                return shooter
            our_turn = not our_turn

    def reveal(self):
        self.link.send(REVEAL, self.salt + bytes([len(self.revealed)]) + self.revealed.encode())

    def sign(self, outcome):
        """Returns the long fingerprint."""
        self.link.expect(REVEAL)
        self.link.expect(SIGN)
        transcript = digest("transcript", self.match, *(" ".join(self.commitments[side]) + " 0" for side in "ab"),
                            "".join(self.shots), outcome)
        self.link.send(SIGN, self.key.sign(transcript))
        self.link.expect(DONE)
        self.link.send(DONE)
        return "-".join(re.findall("....", transcript.hex()[:40]))


class NamingGuest(ExtendedGuest):
    """Names the ships that are hit, with a fleet that is not in the canonical order."""

    RULES = "rows=4,columns=4,fleet=2+2,touch=corners,turns=alternate,announce=name"

    def __init__(self, link, fleet="C1-C2 A1-A2"):
        super().__init__(link, fleet)
        self.sea = NamedSea(fleet)


class NetworkTest(ProgramTest):
    def listening(self, process):
        """Returns the port from the line that a host prints."""
        line = process.stderr.readline()
        self.assertRegex(line, r"^listening on \S+:\d+$")
        return int(line.rsplit(":", 1)[1])

    def host(self, *args, bind="127.0.0.1", **options):
        process = self.start("host", "--bind", bind, "--port", 0, "--bot", "density", "--json", *args, **options)
        return process, self.listening(process)

    def join(self, port, *args):
        return self.start("join", f"127.0.0.1:{port}", "--bot", "parity", "--json", *args)

    def dial(self, port):
        connection = socket.create_connection(("127.0.0.1", port))
        self.addCleanup(connection.close)
        return Link(connection)

    def listen_for(self, start):
        """Returns the process that start(port) makes, and the link from it."""
        with socket.create_server(("127.0.0.1", 0)) as server:
            server.settimeout(PATIENCE)
            process = start(server.getsockname()[1])
            connection, _ = server.accept()
        self.addCleanup(connection.close)
        return process, Link(connection)

    def relay(self, near, far):
        """Passes bytes both ways until both sockets have closed, and returns what each of them sent."""
        heard, sources = {near: b"", far: b""}, [near, far]
        while sources:
            source = select.select(sources, [], [], PATIENCE)[0][0]
            target = far if source is near else near
            data = b""
            with contextlib.suppress(OSError):
                data = source.recv(4096)
                target.sendall(data) if data else target.shutdown(socket.SHUT_WR)
            heard[source] += data
            if not data:
                sources.remove(source)
        return heard[near], heard[far]

    def result(self, process, status=0):
        """Returns its JSON, with its standard error as `stderr`."""
        output, errors = process.communicate(timeout=PATIENCE)
        self.assertEqual(process.returncode, status, output + errors)
        return json.loads(output) | {"stderr": errors}

    def assert_verifies(self, log, finished=True):
        verdict = self.run_json("replay", log, "--verify")
        self.assertEqual((verdict["verified"], verdict["finished"]), (True, finished))
        return verdict

    def assert_proved(self, host, guest):
        results = self.result(host), self.result(guest)
        self.assertEqual({result["result"] for result in results}, {"win", "loss"})
        self.assertEqual(results[0]["fingerprint"], results[1]["fingerprint"])
        self.assertEqual(results[0]["shots"], results[1]["opponent_shots"])
        for result in results:
            self.assertEqual((result["wire"], result["fair_play"]), ("extended", "proved"))
            moves = self.assert_verifies(result["log"])["moves"]
            self.assertEqual(moves, result["shots"] + result["opponent_shots"])
        return results
