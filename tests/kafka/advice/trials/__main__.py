"""Runs the trials and controls. See try.sh."""

import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from .cluster import PROJECT, Cluster, cluster, java
from .controls import CONTROLS
from .group import Group
from .model import Harm, Trial, read_trials
from .processes import Host


def passes(kafka: Cluster, host: Host, out: Path, trial: Trial) -> bool:
    began, harm = time.monotonic(), None
    try:
        Group(trial, kafka, host, out).run()
    except Harm as error:
        harm = str(error)
    if trial.harm is None:
        is_right = harm is None
        verdict = "works" if is_right else f"DOES HARM: {harm}"
    elif harm is not None and re.search(trial.harm, harm):
        is_right, verdict = True, f"fails, as it must: {harm}"
    else:
        is_right, verdict = False, f"DOES NOT FAIL AS IT MUST: {harm or 'it works'}"
    print(f"{trial.name} ({time.monotonic() - began:.0f} s) {verdict}", flush=True)
    return is_right


def main(out: Path, at_once: int, names: list[str]) -> str | None:
    known = {trial.name: trial for trial in read_trials(out / "trials.json") + CONTROLS}
    if not set(names) <= known.keys():
        return f"Expected some of: {', '.join(known)}"
    chosen = [known[name] for name in names or known]
    results: list[bool] = []
    for policy in sorted({trial.migration_policy for trial in chosen}):
        with (
            cluster(out, policy) as kafka,
            java(PROJECT, out, "advice.Host", kafka.address) as jvm,
            ThreadPoolExecutor(at_once) as pool,
        ):
            trials = [trial for trial in chosen if trial.migration_policy == policy]
            results += pool.map(partial(passes, kafka, Host(jvm), out), trials)
    print(f"{sum(results)} of {len(results)} trials and controls ended as they must.")
    return None if all(results) else f"The logs, and each start's files, are in {out}"


sys.exit(main(Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3:]))
