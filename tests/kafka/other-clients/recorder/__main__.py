"""Prints a recording: python -m recorder CLIENT SEED CASES_FOR_EACH_STRATEGY [COMMAND...]

COMMAND reads a case on each line and prints its assignment. librdkafka needs none.
"""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from itertools import count, islice
from random import Random

from . import librdkafka
from .groups import Group
from .model import Assignment, Case, NoAnswer

Ask = Callable[[Case], Assignment]

# With each strategy, the number of rebalances that a group goes through.
STRATEGIES = {
    "librdkafka": {"range": 2, "roundrobin": 2, "cooperative-sticky": 5},
    "sarama": {"range": 1, "roundrobin": 1},
    "kafkajs": {"roundrobin": 1},
}


def asking(command: list[str]) -> Ask:
    def ask(case: Case) -> Assignment:
        printed = subprocess.check_output(command, input=json.dumps(case), encoding="utf-8")
        assignment: Assignment = json.loads(printed)
        return assignment

    return ask


def tidied(case: Case, assignment: Assignment) -> Assignment:
    """Lists every member, with its partitions in order."""
    shares = ((member["id"], assignment.get(member["id"], {})) for member in case["members"])
    return {id: {topic: sorted(share[topic]) for topic in sorted(share)} for id, share in shares}


def require_usable(case: Case, assignment: Assignment) -> None:
    for member in case["members"]:
        for topic in assignment[member["id"]]:
            if topic not in member["topics"]:
                raise NoAnswer("assigns to a member that does not subscribe")


def history(client: str, group: Group, ask: Ask) -> Iterator[tuple[str, dict[str, object]]]:
    """The group's rebalances, each with its cause. Members own what the client last gave them."""
    cause, case = "fresh", group.case
    for _ in range(STRATEGIES[client][case["strategy"]]):
        try:
            assignment = tidied(case, ask(case))
            # KafkaJS does so by design.
            if client != "kafkajs":
                require_usable(case, assignment)
        except NoAnswer as failure:
            yield cause, {**case, "failure": str(failure)}
            return
        yield cause, {**case, "expected": assignment}
        group.adopt(assignment)
        cause = group.change()


def lines(client: str, strategy: str, seed: str, ask: Ask) -> Iterator[str]:
    for number in count(1):
        group = Group(Random(f"{seed} {strategy} {number}"), strategy)
        for turn, (cause, fields) in enumerate(history(client, group, ask), 1):
            line = {"name": f"{number}.{turn} {cause}", "client": client, **fields}
            yield json.dumps(line, ensure_ascii=False, separators=(",", ":"))


def main() -> None:
    client, seed, cases, *command = sys.argv[1:]
    ask = asking(command) if command else librdkafka.answer
    for strategy in STRATEGIES[client]:
        # What members own matters only to this one, so it has far more to cover.
        wanted = int(cases) * (2 if strategy == "cooperative-sticky" else 1)
        for line in islice(lines(client, strategy, seed, ask), wanted):
            print(line, flush=True)


main()
