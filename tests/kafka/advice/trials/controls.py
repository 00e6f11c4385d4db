"""Harmful advice, written by hand. Each must fail in its own way, or the trials prove nothing."""

from .model import Change, Outcome, Step, Trial

STRATEGY = "partition.assignment.strategy"
JAVA = "org.apache.kafka.clients.consumer"
BOOT = "spring.kafka.consumer"
QUICK = "heartbeat.interval.ms=500"
STATIC = "group.instance.id=NAME-OF-THIS-CONSUMER"
OWN = f"{STRATEGY}=advice.OwnAssignor"
TO_KIP_848 = Step("roll", "group.protocol=consumer", [STRATEGY, "heartbeat.interval.ms"])


def control(name: str, syntax: str, start: str, steps: list[Step], harm: str) -> Trial:
    return Trial(f"control-{name}", syntax, start, [Change(steps)], harm=harm)


def refused_by_librdkafka(name: str, line: str, harm: str) -> Trial:
    return control(f"librdkafka-{name}", "librdkafka", QUICK, [Step("roll", line)], harm)


CONTROLS = [
    control(
        "librdkafka-rolled-to-kip848",
        "librdkafka",
        f"{QUICK}\n{STRATEGY}=cooperative-sticky",
        [TO_KIP_848],
        "in roll, .*group id does not exist",
    ),
    control(
        "own-rolled-to-kip848",
        "properties",
        f"{QUICK}\n{OWN}",
        [TO_KIP_848],
        "in roll, .*GroupIdNotFound",
    ),
    Trial(
        "control-rolled-against-policy",
        "properties",
        QUICK,
        [Change([TO_KIP_848])],
        migration_policy="disabled",
        harm="in roll, .*GroupIdNotFound",
    ),
    control(
        "one-id-for-two-listeners",
        "spring-properties",
        f"{BOOT}.heartbeat-interval=500ms",
        [Step("roll", f"{BOOT}.properties.group.instance.id=${{HOSTNAME}}")],
        "in roll, .*FENCED",
    ),
    control(
        "ids-under-a-deployment",
        "properties",
        f"{QUICK}\n{STATIC}",
        [Step("replace-pod")],
        "under a new name, after",
    ),
    control(
        "own-assignor-left-out",
        "properties",
        f"{QUICK}\n{OWN}",
        [Step("roll", f"{STRATEGY}={JAVA}.RangeAssignor,{JAVA}.CooperativeStickyAssignor")],
        "in roll, .*InconsistentGroupProtocol",
    ),
    refused_by_librdkafka("long-session", "session.timeout.ms=400000", "max.poll.interval.ms"),
    refused_by_librdkafka("sticky", f"{STRATEGY}=sticky", "Unsupported.*sticky"),
    refused_by_librdkafka("mixed", f"{STRATEGY}=range,cooperative-sticky", "same protocol type"),
    refused_by_librdkafka("reset-none", "auto.offset.reset=none", "auto.offset.reset"),
    control(
        "static-members-stopped",
        "librdkafka",
        f"{QUICK}\n{STATIC}",
        [Step("stop-all"), Step("start-all", f"{STRATEGY}=cooperative-sticky")],
        "before start-all, .*still has 3 members",
    ),
    control(
        "heartbeat-left-in",
        "spring-properties",
        f"{BOOT}.heartbeat-interval=500ms",
        [Step("roll", f"{BOOT}.properties.group.protocol=consumer")],
        "in roll, .*heartbeat.interval.ms cannot be set",
    ),
    control(
        "remote-assignor-left-in",
        "properties",
        "group.protocol=consumer\ngroup.remote.assignor=uniform",
        [Step("roll", "group.protocol=classic")],
        "in roll, .*group.remote.assignor cannot be set",
    ),
    control(
        "group-session-too-long",
        "properties",
        "group.protocol=consumer",
        [Step("set-group-session", millis) for millis in ["45000", "60000", "60001"]],
        "a session of 60001 is refused",
    ),
    Trial(
        "control-line-without-effect",
        "spring-properties",
        f"{BOOT}.heartbeat-interval=500ms",
        [
            Change(
                [Step("roll", f"{BOOT}.session.timeout.ms=20000")],
                Outcome("classic", "range", False, {"session.timeout.ms": "20000"}),
            )
        ],
        harm="session.timeout.ms is None",
    ),
]
