"""What is tried."""

import json
from dataclasses import dataclass, field
from pathlib import Path


class Harm(Exception):
    """The group did not do what the advice promises."""


@dataclass(frozen=True)
class Step:
    """One step of advice, as the product's `rollout()` gives it."""

    task: str
    lines: str = ""
    remove: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Outcome:
    """What the simulated alternative has, and so what the real group must end with."""

    protocol: str
    assignor: str
    is_static: bool
    settings: dict[str, str]


@dataclass(frozen=True)
class Change:
    steps: list[Step]
    outcome: Outcome | None = None


@dataclass(frozen=True)
class Trial:
    """An application's own configuration, and the changes made to it one after another."""

    name: str
    syntax: str
    start: str
    changes: list[Change]
    migration_policy: str = "bidirectional"
    # A control must do harm, and the harm must match this pattern.
    harm: str | None = None


def read_trials(file: Path) -> list[Trial]:
    trials = []
    for trial in json.loads(file.read_text()):
        changes = [
            Change([Step(**step) for step in change["steps"]], Outcome(**change["outcome"]))
            for change in trial.pop("changes")
        ]
        trials.append(Trial(changes=changes, **trial))
    return trials
