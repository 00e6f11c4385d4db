"""The format of a case, as docs/assignors.md gives it."""

from typing import NotRequired, TypedDict

Partitions = dict[str, list[int]]
Assignment = dict[str, Partitions]


class Member(TypedDict):
    id: str
    topics: list[str]
    instance_id: NotRequired[str]
    rack: NotRequired[str]
    owned: NotRequired[Partitions]
    generation: NotRequired[int]


class Case(TypedDict):
    strategy: str
    topics: dict[str, int]
    racks: NotRequired[dict[str, list[list[str]]]]
    members: list[Member]


class NoAnswer(Exception):
    """The client crashed, never answered, or gave an answer that no group could use."""
