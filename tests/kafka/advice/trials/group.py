"""One real group, taken through the steps of a trial."""

import itertools
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from confluent_kafka import ConsumerGroupState, KafkaException
from confluent_kafka.admin import (  # type: ignore[attr-defined]
    AlterConfigOpType,
    ConfigEntry,
    ConfigResource,
    ConsumerGroupDescription,
    ResourceType,
)

from .cluster import PARTITIONS, Cluster
from .configuration import Configuration
from .model import Harm, Outcome, Step, Trial
from .processes import Guest, Host, Librdkafka, Process

# Seconds. Shorter than any session here, so that waiting for one to end counts as harm.
PATIENCE = 35

ROLLS = {"roll", "offer-both", "offer-both-if-old", "drop-old", "switch-protocol", "add-ids"}
# These ask the reader to check or plan something, and hold for these applications.
NOTHING_TO_DO = {
    "check-versions",
    "check-listener",
    "check-own-assignor",
    "add-commits",
    "choose-ids",
    "plan-scale-in",
}


class Group:
    def __init__(self, trial: Trial, cluster: Cluster, host: Host, out: Path) -> None:
        self.trial = trial
        self.cluster = cluster
        self.host = host
        self.folders = (out / trial.name / str(number) for number in itertools.count())
        self.configuration = Configuration(trial.syntax, trial.start)
        self.running: dict[str, Process] = {}
        self.may_convert = True
        is_spring = trial.syntax.startswith("spring")
        self.names = ["pod0", "pod1"] if is_spring else ["pod0", "pod1", "pod2"]
        self.consumers_each = 4 if is_spring else 1

    def run(self) -> None:
        try:
            # One by one, so that members have rejoined, as in any group that has run for a while.
            for name in self.names:
                self.start(name)
                self.expect_reading("before any advice")
            for change in self.trial.changes:
                for step in change.steps:
                    self.follow(step)
                if change.outcome:
                    self.expect_outcome(change.outcome)
        finally:
            # Together, since a consumer in a stuck rebalance is slow to close.
            with ThreadPoolExecutor() as pool:
                for process in self.running.values():
                    pool.submit(process.stop)

    def follow(self, step: Step) -> None:
        if step.task != "set-group-session":
            self.configuration.follow(step)
        if step.task == "check-migration-policy":
            self.may_convert = self.cluster.migration_policy == "bidirectional"
        elif step.task == "switch-protocol" and not self.may_convert:
            self.follow(Step("stop-all"))
            self.follow(Step("start-all"))
        elif step.task in ROLLS or step.task == "drop-ids":
            for name in self.names:
                self.stop(name)
                if step.task == "drop-ids":
                    self.remove_members(name)
                self.start(name)
                self.expect_reading(f"in {step.task}")
        elif step.task == "stop-all":
            for name in self.names:
                self.stop(name)
        elif step.task == "remove-members":
            self.remove_members("")
        elif step.task == "start-all":
            self.wait("before start-all", self.why_not_empty)
            for name in self.names:
                self.start(name)
            self.expect_reading("in start-all")
        elif step.task == "replace-pod":
            self.stop(self.names[0])
            self.start("successor")
            self.expect_reading("under a new name")
        elif step.task == "set-group-session":
            self.set_group_session(step.lines)
        elif step.task not in NOTHING_TO_DO:
            raise RuntimeError(f"the trials do not know the step {step.task}")

    def start(self, name: str) -> None:
        folder, syntax, group = next(self.folders), self.trial.syntax, self.trial.name
        self.configuration.write(folder, name)
        if syntax == "librdkafka":
            self.running[name] = Librdkafka(self.cluster.address, group, folder)
        else:
            self.running[name] = Guest(self.host, "start", syntax, group, name, str(folder))

    def stop(self, name: str) -> None:
        process = self.running.pop(name)
        process.stop()
        if process.failure:
            raise Harm(f"{name} failed: {process.failure}")

    def remove_members(self, prefix: str) -> None:
        ids = [instance for instance in self.static_members() if instance.startswith(prefix)]
        failure = Guest(self.host, "remove", self.trial.name, *ids).failure
        if failure:
            raise Harm(f"members could not be removed: {failure}")

    def set_group_session(self, millis: str) -> None:
        entry = ConfigEntry(
            "consumer.session.timeout.ms", millis, incremental_operation=AlterConfigOpType.SET
        )
        group = ConfigResource(ResourceType.GROUP, self.trial.name, incremental_configs=[entry])
        try:
            self.cluster.admin.incremental_alter_configs([group])[group].result()
        except KafkaException as error:
            raise Harm(f"a session of {millis} is refused: {error}") from error

    def describe(self) -> ConsumerGroupDescription:
        answers = self.cluster.admin.describe_consumer_groups([self.trial.name], request_timeout=15)
        description: ConsumerGroupDescription = answers[self.trial.name].result()
        return description

    def static_members(self) -> dict[str, set[tuple[str, int]]]:
        return {
            member.group_instance_id: {
                (held.topic, held.partition) for held in member.assignment.topic_partitions
            }
            for member in self.describe().members
            if member.group_instance_id
        }

    def wait(self, when: str, why_not: Callable[[], str | None]) -> None:
        deadline = time.monotonic() + PATIENCE
        while True:
            for name, process in self.running.items():
                if process.failure:
                    raise Harm(f"{when}, {name} failed: {process.failure}")
            try:
                reason = why_not()
            except KafkaException as error:
                reason = str(error)
            if reason is None:
                return
            if time.monotonic() > deadline:
                raise Harm(f"{when}, after {PATIENCE} s {reason}")
            time.sleep(0.3)

    def why_not_empty(self) -> str | None:
        count = len(self.describe().members)
        return f"the group still has {count} members" if count else None

    def why_not_stable(self) -> str | None:
        group, wanted = self.describe(), len(self.running) * self.consumers_each
        if group.state == ConsumerGroupState.STABLE and len(group.members) == wanted:
            return None
        return f"the group is {group.state.name} with {len(group.members)} members of {wanted}"

    def expect_reading(self, when: str) -> None:
        """Every consumer is a member, every process reads, and so is every partition read."""
        self.wait(when, self.why_not_stable)
        since = time.time() * 1000

        def why_not_read() -> str | None:
            fresh = [
                {partition for partition, at in process.read.copy().items() if at > since}
                for process in self.running.values()
            ]
            unread = len(PARTITIONS) - len(set().union(*fresh))
            if unread or not all(fresh):
                return f"{unread} partitions are unread, and {fresh.count(set())} processes idle"
            return self.why_not_stable()

        self.wait(when, why_not_read)

    def expect_outcome(self, outcome: Outcome) -> None:
        group, ids = self.describe(), self.static_members()
        found = (group.type.name.lower(), group.partition_assignor, len(ids))
        wanted = (outcome.protocol, outcome.assignor, len(group.members) * outcome.is_static)
        if found != wanted:
            raise Harm(f"protocol, assignor and static members are {found}, not {wanted}")
        # librdkafka refuses a setting that it does not know. Spring would drop it without a word.
        for process in self.running.values() if self.trial.syntax != "librdkafka" else []:
            for key, value in outcome.settings.items():
                if process.settings.get(key) != {value}:
                    raise Harm(f"{key} is {process.settings.get(key)}, not {value}")
        if outcome.is_static:
            self.expect_restart_to_move_nothing()

    def expect_restart_to_move_nothing(self) -> None:
        before = self.static_members()
        self.stop(self.names[-1])
        time.sleep(2)
        meanwhile = self.static_members()
        self.start(self.names[-1])
        self.expect_reading("in a restart")
        if not before == meanwhile == self.static_members():
            raise Harm("a static member did not keep its partitions over a restart")
