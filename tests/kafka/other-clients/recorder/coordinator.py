"""A mock broker on loopback. It makes whoever joins the leader of a case's members."""

import queue
import socketserver
from enum import IntEnum

from .model import Assignment, Case, Member
from .wire import Reader, array, blob, int16, int32, string

HOST = "127.0.0.1"
NO_ERROR = int16(0)
UNKNOWN_TOPIC = int16(3)
UNSUPPORTED_VERSION = int16(35)
NO_THROTTLE = int32(0)


class Api(IntEnum):
    METADATA = 3
    OFFSET_COMMIT = 8
    OFFSET_FETCH = 9
    FIND_COORDINATOR = 10
    JOIN_GROUP = 11
    HEARTBEAT = 12
    LEAVE_GROUP = 13
    SYNC_GROUP = 14
    API_VERSIONS = 18


# librdkafka joins no group unless all are offered. It uses each at the highest version given here.
VERSIONS = {
    **dict.fromkeys(Api, 0),
    Api.METADATA: 1,
    Api.OFFSET_COMMIT: 2,
    Api.OFFSET_FETCH: 1,
    Api.JOIN_GROUP: 5,
}


class Coordinator(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, case: Case) -> None:
        super().__init__((HOST, 0), Connection)
        self.case = case
        self.port = self.server_address[1]
        self.assignments: queue.Queue[Assignment] = queue.Queue()
        cycles = case.get("racks", {}).values()
        named = {rack for cycle in cycles for replicas in cycle for rack in replicas}
        # By broker id. Each rack has one broker, and all of them are this server.
        self.racks: list[str | None] = [None, *sorted(named)]

    def answer(self, api: int, version: int, request: Reader) -> bytes | None:
        match api:
            case Api.API_VERSIONS:
                offers = array(int16(key, 0, highest) for key, highest in VERSIONS.items())
                return (UNSUPPORTED_VERSION if version else NO_ERROR) + offers
            case Api.METADATA:
                return self.metadata([request.string() for _ in request.array()])
            case Api.FIND_COORDINATOR:
                return NO_ERROR + self.broker(0)
            case Api.JOIN_GROUP:
                return self.join()
            case Api.SYNC_GROUP:
                self.assignments.put(read_sync(request))
        return None

    def broker(self, number: int) -> bytes:
        return int32(number) + string(HOST) + int32(self.port)

    def metadata(self, topics: list[str]) -> bytes:
        brokers = (self.broker(number) + string(rack) for number, rack in enumerate(self.racks))
        controller = int32(0)
        body = array(brokers) + controller + array(map(self.topic, sorted(topics)))
        # librdkafka sizes a buffer by the response's length, and this old version is too terse.
        return body + bytes(len(body))

    def topic(self, name: str) -> bytes:
        count = self.case["topics"].get(name, 0)
        partitions = array(self.partition(name, number) for number in range(count))
        is_internal = bytes(1)
        return (NO_ERROR if count else UNKNOWN_TOPIC) + string(name) + is_internal + partitions

    def partition(self, topic: str, number: int) -> bytes:
        cycle = self.case.get("racks", {}).get(topic, [[]])
        brokers = [self.racks.index(rack) for rack in cycle[number % len(cycle)]] or [0]
        replicas = in_sync = array(map(int32, brokers))
        return NO_ERROR + int32(number, brokers[0]) + replicas + in_sync

    def join(self) -> bytes:
        members = self.case["members"]
        generation = int32(1 + max(member.get("generation", 0) for member in members))
        leader = joiner = string(members[0]["id"])
        listed = array(
            string(member["id"]) + string(member.get("instance_id")) + blob(subscription(member))
            for member in members
        )
        protocol = string(self.case["strategy"])
        return NO_THROTTLE + NO_ERROR + generation + protocol + leader + joiner + listed


class Connection(socketserver.StreamRequestHandler):
    server: Coordinator
    disable_nagle_algorithm = True

    def handle(self) -> None:
        try:
            while size := self.rfile.read(4):
                self.reply(Reader(self.rfile.read(int.from_bytes(size))))
        except ConnectionError:
            pass  # The client is killed once it has answered.

    def reply(self, request: Reader) -> None:
        api, version, correlation = request.int16(), request.int16(), request.int32()
        _client_id = request.string()
        if (body := self.server.answer(api, version, request)) is not None:
            self.wfile.write(blob(int32(correlation) + body))


def subscription(member: Member) -> bytes:
    """As librdkafka writes it, which is with an empty rack where Java writes null."""
    version, user_data = int16(3), blob(b"")
    topics = array(map(string, member["topics"]))
    owned = member.get("owned", {}).items()
    claims = array(string(topic) + array(map(int32, numbers)) for topic, numbers in owned)
    generation = int32(member.get("generation", -1))
    return version + topics + user_data + claims + generation + string(member.get("rack", ""))


def read_sync(request: Reader) -> Assignment:
    _group, _generation, _member = request.string(), request.int32(), request.string()
    assignment: Assignment = {}
    for _ in request.array():
        member, share = request.string(), Reader(request.blob())
        _version = share.int16()
        assignment[member] = {}
        for _ in share.array():
            numbers = assignment[member].setdefault(share.string(), [])
            numbers.extend(share.int32() for _ in share.array())
    return assignment
