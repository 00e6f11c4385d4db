"""A broker on loopback, with records arriving on every partition."""

import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from confluent_kafka import Consumer, Producer, TopicPartition
from confluent_kafka.admin import AdminClient
from confluent_kafka.cimpl import NewTopic

PROJECT = Path(__file__).parent.parent
TOPICS = ["first", "second"]
PARTITIONS = [(topic, number) for topic in TOPICS for number in range(4)]

# These only shorten waits. Session timeouts stay as they are.
QUICK = [
    "group.initial.rebalance.delay.ms=0",
    "group.consumer.heartbeat.interval.ms=1000",
    "group.consumer.min.heartbeat.interval.ms=1000",
]


@dataclass(frozen=True)
class Cluster:
    address: str
    admin: AdminClient
    migration_policy: str


@contextmanager
def java(project: Path, out: Path, *arguments: str) -> Iterator[subprocess.Popen[str]]:
    """Runs a class of a Maven project. It ends when its input does, even if we are killed."""
    target = project / "target"
    classpath = f"{target / 'classes'}:{(target / 'classpath').read_text()}"
    options = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", f"-Djava.io.tmpdir={out}"]
    with (
        (out / f"{project.name}.log").open("a") as log,
        subprocess.Popen(
            ["java", *options, "-cp", classpath, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
        ) as process,
    ):
        assert process.stdin
        try:
            yield process
        finally:
            process.stdin.close()
            process.wait()


@contextmanager
def cluster(out: Path, migration_policy: str) -> Iterator[Cluster]:
    policy = f"group.consumer.migration.policy={migration_policy}"
    with java(PROJECT.parent / "live", out, "live.Serve", policy, *QUICK) as broker:
        assert broker.stdout
        address = broker.stdout.readline().strip()
        if not address:
            raise RuntimeError(f"Kafka did not start. Its log is {out / 'live.log'}")
        admin = AdminClient({"bootstrap.servers": address, "log_level": 0})
        topics = [NewTopic(topic, len(PARTITIONS) // len(TOPICS)) for topic in TOPICS]
        for created in admin.create_topics(topics).values():
            created.result()
        await_coordinator(address)
        is_over = threading.Event()
        producer = threading.Thread(target=produce, args=(address, is_over))
        producer.start()
        try:
            yield Cluster(address, admin, migration_policy)
        finally:
            is_over.set()
            producer.join()


def await_coordinator(address: str) -> None:
    """The first request about any group creates it. An admin request made meanwhile can hang."""
    consumer = Consumer({"bootstrap.servers": address, "group.id": "first-request"})
    consumer.committed([TopicPartition(*PARTITIONS[0])], timeout=120)
    consumer.close()


def produce(address: str, is_over: threading.Event) -> None:
    producer = Producer({"bootstrap.servers": address})
    while not is_over.wait(0.5):
        for topic, number in PARTITIONS:
            producer.produce(topic, b"{}", partition=number)
        producer.flush(10)
