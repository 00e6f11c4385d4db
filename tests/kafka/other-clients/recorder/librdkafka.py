"""Asks a real librdkafka consumer, which leads the mock coordinator's group."""

import multiprocessing
import queue
import threading

from confluent_kafka import Consumer

from .coordinator import HOST, Coordinator
from .model import Assignment, Case, NoAnswer

PATIENCE_SECONDS = 20


def answer(case: Case) -> Assignment:
    """Each case gets a process of its own, because some make librdkafka crash."""
    with Coordinator(case) as coordinator:
        leader = multiprocessing.get_context("fork").Process(
            target=lead, args=(case, coordinator.port)
        )
        leader.start()
        threading.Thread(target=coordinator.serve_forever, args=(0.005,)).start()
        try:
            for _ in range(PATIENCE_SECONDS * 10):
                try:
                    return coordinator.assignments.get(timeout=0.1)
                except queue.Empty:
                    if not leader.is_alive():
                        raise NoAnswer("crashes") from None
            raise NoAnswer("never answers")
        finally:
            leader.kill()
            leader.join()
            coordinator.shutdown()


def lead(case: Case, port: int) -> None:
    consumer = Consumer(
        {
            "bootstrap.servers": f"{HOST}:{port}",
            "group.id": "recording",
            "partition.assignment.strategy": case["strategy"],
            "enable.sparse.connections": False,
            "coordinator.query.interval.ms": 10,
            "log_level": 0,
        }
    )
    consumer.subscribe(list(case["topics"]))
    while True:
        consumer.poll(1)
