"""Runs one librdkafka consumer at a time, on the orders that ConsumerMain.java takes."""

import json
import os
import sys
import threading
import time
from typing import TypedDict

from confluent_kafka import Consumer, KafkaError, KafkaException, Message, TopicPartition

EMPTY_POLL = 0.025
OWN_NAMES = {
    "metadata.max.age.ms": "topic.metadata.refresh.interval.ms",
    "fetch.max.wait.ms": "fetch.wait.max.ms",
}
# librdkafka has a code for each error, and the recordings use the names of Java's exceptions.
FATAL_ERRORS = {
    "fenced": "FencedInstanceIdException",
    "group id does not exist": "GroupIdNotFoundException",
    "instance id is still used": "UnreleasedInstanceIdException",
    "maximum size": "GroupMaxSizeReachedException",
}


class Settings(TypedDict):
    config: dict[str, str]
    topics: list[str] | None
    pattern: str | None
    brokerPattern: str | None
    batch: int
    processingMicros: int
    commit: str
    commitOnRevoke: bool
    warmUp: int
    windDown: int


def report(fact: str) -> None:
    os.write(sys.stdout.fileno(), f"{time.time_ns() // 1_000_000} {fact}\n".encode())


def listed(partitions: list[TopicPartition]) -> str:
    names = sorted((it.topic, it.partition) for it in partitions)
    return "[" + ",".join(f"{topic}-{number}" for topic, number in names) + "]"


def sleep_until(moment: float) -> None:
    time.sleep(max(0, moment - time.time()))


class Application:
    """The poll loop that a scenario describes."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.is_stopping = False
        self.hurried = threading.Event()
        self.stalled_until = 0.0
        self.done: dict[tuple[str, int], int] = {}
        config = {OWN_NAMES.get(key, key): value for key, value in settings["config"].items()}
        self.stores_by_hand = config.get("enable.auto.offset.store") == "false"
        self.consumer = Consumer(config)

    def run(self) -> None:
        pattern = self.settings["pattern"] or self.settings["brokerPattern"]
        self.consumer.subscribe(
            [f"^({pattern})$"] if pattern else self.settings["topics"] or [],
            on_assign=self.on_assign,
            on_revoke=lambda _, partitions: self.give_up("revoked", partitions),
            on_lost=lambda _, partitions: self.give_up("lost", partitions),
        )
        while not self.is_stopping:
            self.handle(self.poll())
            sleep_until(self.stalled_until)
        self.consumer.close()
        report("exited")

    def poll(self) -> list[Message]:
        if self.settings["batch"] > 1:
            messages = self.consumer.consume(self.settings["batch"], EMPTY_POLL)
        else:
            first = self.consumer.poll(EMPTY_POLL)
            messages = [] if first is None else [first]
        for error in filter(None, (message.error() for message in messages)):
            print(error, file=sys.stderr)
            if error.fatal() or error.code() == KafkaError._FATAL:
                text = error.str().lower()
                names = (name for words, name in FATAL_ERRORS.items() if words in text)
                report(f"failed {next(names, error.name())}")
                self.is_stopping = True
        return [message for message in messages if not message.error()]

    def handle(self, batch: list[Message]) -> None:
        if not batch:
            return
        if self.settings["commit"] == "before-processing":
            self.commit()
        for message in batch:
            self.process(message)
        if self.settings["commit"] == "sync":
            self.commit()
        elif self.settings["commit"] == "async":
            self.consumer.commit(asynchronous=True)

    def process(self, message: Message) -> None:
        started = time.time()
        self.spend(self.settings["processingMicros"] / 1e6)
        if self.stalled_until > started:
            sleep_until(self.stalled_until)
        topic, number, offset = message.topic(), message.partition(), message.offset()
        assert topic is not None and number is not None and offset is not None
        self.done[topic, number] = offset + 1
        report(f"processed {topic}-{number} {offset}")
        if self.stores_by_hand:
            try:
                self.consumer.store_offsets(message)
            except KafkaException as no_longer_assigned:
                print(no_longer_assigned, file=sys.stderr)

    def spend(self, seconds: float) -> None:
        self.hurried.wait(seconds)

    def commit(self, offsets: list[TopicPartition] | None = None) -> None:
        try:
            if offsets:
                self.consumer.commit(offsets=offsets, asynchronous=False)
            else:
                self.consumer.commit(asynchronous=False)
        except KafkaException as refusal:
            code = refusal.args[0].code()
            if code == KafkaError.REBALANCE_IN_PROGRESS:
                report("commit-failed RebalanceInProgressException")
            elif code not in (KafkaError._NO_OFFSET, KafkaError.FENCED_INSTANCE_ID):
                report("commit-failed CommitFailedException")

    def on_assign(self, _: Consumer, partitions: list[TopicPartition]) -> None:
        report(f"assigned {listed(partitions)}")
        if partitions:
            self.spend(self.settings["warmUp"] / 1000)

    def give_up(self, callback: str, partitions: list[TopicPartition]) -> None:
        report(f"{callback} {listed(partitions)}")
        if not partitions:
            return
        self.spend(self.settings["windDown"] / 1000)
        if self.settings["commitOnRevoke"] and self.done:
            self.commit([TopicPartition(*key, offset) for key, offset in self.done.items()])
        for it in partitions:
            self.done.pop((it.topic, it.partition), None)


def main() -> None:
    threading.excepthook = lambda failure: (print(failure, file=sys.stderr), os._exit(1))
    for line in sys.stdin:
        order, _, argument = line.strip().partition(" ")
        if order == "start":
            report("started")
            application = Application(json.loads(argument))
            threading.Thread(target=application.run, daemon=True).start()
        elif order == "stall":
            application.stalled_until = max(application.stalled_until, int(argument) / 1000)
        else:
            application.is_stopping = True
            if order == "finish":
                application.hurried.set()
    # The harness is gone, however it ended.
    os._exit(0)


if __name__ == "__main__":
    main()
