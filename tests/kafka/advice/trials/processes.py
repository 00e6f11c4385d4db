"""Running applications: librdkafka's here, and Java's and Spring's in the host's JVM."""

import itertools
import subprocess
import threading
from pathlib import Path

from confluent_kafka import Consumer, KafkaError, KafkaException

from .cluster import TOPICS


class Process:
    """What one application has reported."""

    def __init__(self) -> None:
        self.failure: str | None = None
        # For each partition, when the last record that it read was produced, in milliseconds.
        self.read: dict[str, int] = {}
        # Every value that reached one of its Java consumers, by key.
        self.settings: dict[str, set[str]] = {}

    def stop(self) -> None:
        raise NotImplementedError


class Librdkafka(Process):
    def __init__(self, address: str, group: str, folder: Path) -> None:
        super().__init__()
        settings = {"bootstrap.servers": address, "group.id": group, "log_level": "0"}
        for file in sorted(folder.iterdir()):
            for line in file.read_text().splitlines():
                key, _, value = line.partition("=")
                settings[key] = value
        self.is_stopping = False
        self.loop = threading.Thread(target=self.consume, args=(settings,), daemon=True)
        self.loop.start()

    def consume(self, settings: dict[str, str]) -> None:
        try:
            consumer = Consumer(dict(settings))
        except KafkaException as error:
            self.failure = str(error)
            return
        try:
            consumer.subscribe(TOPICS)
            while not self.is_stopping:
                record = consumer.poll(0.25)
                if record is None:
                    continue
                trouble = record.error()
                if trouble is None:
                    self.read[f"{record.topic()}-{record.partition()}"] = record.timestamp()[1]
                # It reports what it retries too, such as a join that a conversion cut short.
                # If that does not end, the partitions stay unread, which counts as harm.
                elif trouble.fatal() or trouble.code() == KafkaError._FATAL:
                    raise KafkaException(trouble)
        except KafkaException as error:
            self.failure = str(error)
        finally:
            consumer.close()

    def stop(self) -> None:
        self.is_stopping = True
        self.loop.join()


class Host:
    """Talks to `advice.Host`."""

    def __init__(self, jvm: subprocess.Popen[str]) -> None:
        self.jvm = jvm
        self.ids = itertools.count()
        self.guests: dict[str, Guest] = {}
        self.writing = threading.Lock()
        threading.Thread(target=self.listen, daemon=True).start()

    def listen(self) -> None:
        assert self.jvm.stdout
        for line in self.jvm.stdout:
            word, guest_id, *details = line.rstrip("\n").split("\t")
            guest = self.guests[guest_id]
            if word == "read":
                guest.read[details[0]] = int(details[1])
            elif word == "setting":
                guest.settings.setdefault(details[0], set()).add(details[1])
            elif word == "failed":
                guest.failure = guest.failure or details[0]
            else:
                guest.is_done.set()

    def send(self, *fields: str) -> None:
        assert self.jvm.stdin
        with self.writing:
            print(*fields, sep="\t", file=self.jvm.stdin, flush=True)


class Guest(Process):
    """A Java application, or one call of Java's admin client."""

    def __init__(self, host: Host, command: str, *details: str) -> None:
        super().__init__()
        self.host = host
        self.id = str(next(host.ids))
        self.is_done = threading.Event()
        host.guests[self.id] = self
        self.call(command, *details)

    def call(self, command: str, *details: str) -> None:
        self.is_done.clear()
        self.host.send(command, self.id, *details)
        if not self.is_done.wait(300):
            raise RuntimeError(f"the JVM did not answer to {command}")

    def stop(self) -> None:
        self.call("stop")
