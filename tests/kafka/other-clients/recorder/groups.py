"""Seeded random groups, and what befalls them between two rebalances."""

import copy
from random import Random

from .model import Assignment, Case, Member

# Some begin with others, which shows whether names are compared whole.
TOPICS = ["A", "A-1", "A.b", "B", "a", "orders", "orders-2", "t10", "t2"]
# Java puts the last two the other way round.
PREFIXES = ["C", "app-", "é", "～", "😀"]
RACKS = ["a", "b", "c", "d"]


class Group:
    def __init__(self, random: Random, strategy: str) -> None:
        self.random = random
        self.subscribes_alike = random.random() < 0.5
        self.static_share = random.choice([0, 0, 0.5, 0.5, 1])
        self.rack_share = random.choice([0, 0, 0, 0, 0.7, 1])
        # Otherwise a static member's id begins with its instance id, as a broker makes it.
        self.has_unrelated_ids = random.random() < 0.4
        self.prefixes = PREFIXES if random.random() < 0.2 else PREFIXES[:2]
        self.numbers = random.sample(range(1, 100), 99)
        self.generation = 0
        most = random.choice([2, 6, 12, 24])
        names = sorted(random.sample(TOPICS, random.randint(1, 4)))
        topics = {name: random.randint(1, most) for name in names}
        if random.random() < 0.3:
            topics = dict.fromkeys(names, most)
        self.case: Case = {"strategy": strategy, "topics": topics, "members": []}
        if self.rack_share:
            self.case["racks"] = {name: self.rack_cycle() for name in names}
        self.join(random.randint(1, random.choice([4, 12])))
        self.subscribe_leader()

    def rack_cycle(self) -> list[list[str]]:
        random = self.random
        return [random.sample(RACKS[:3], random.randint(1, 3)) for _ in range(random.randint(1, 4))]

    def subscription(self) -> list[str]:
        topics = list(self.case["topics"])
        if self.subscribes_alike:
            return topics
        if self.random.random() < 0.05:
            return self.random.choice([[], ["missing"], [*topics, "missing"]])
        return sorted(self.random.sample(topics, self.random.randint(1, len(topics))))

    def join(self, count: int) -> None:
        random, members = self.random, self.case["members"]
        for _ in range(count):
            name = f"{random.choice(self.prefixes)}{self.numbers.pop()}"
            suffix = f"{random.getrandbits(16):04x}"
            member: Member = {
                "id": f"{suffix}-{name}" if self.has_unrelated_ids else f"{name}-{suffix}",
                "topics": self.subscription(),
            }
            if random.random() < self.static_share:
                member["instance_id"] = name
            if random.random() < self.rack_share:
                member["rack"] = random.choice(RACKS)
            members.insert(random.randint(0, len(members)), member)

    def subscribe_leader(self) -> None:
        """These clients join only with a subscription. An empty one comes from a Java member."""
        leader = self.case["members"][0]
        leader["topics"] = leader["topics"] or list(self.case["topics"])

    def leave(self) -> None:
        members = self.case["members"]
        if len(members) > 1:
            members.pop(self.random.randrange(len(members)))

    def adopt(self, assignment: Assignment) -> None:
        self.generation += 1
        for member in self.case["members"]:
            member["owned"] = copy.deepcopy(assignment[member["id"]])
            member["generation"] = self.generation

    def scatter(self, members: list[Member]) -> None:
        """Gives them what a careless assignor might have, whatever they subscribe to now."""
        for member in members:
            member["owned"] = {}
        weights = [self.random.random() ** 2 for _ in members]
        for topic, count in self.case["topics"].items():
            for number in range(count):
                if self.random.random() < 0.8:
                    [owner] = self.random.choices(members, weights)
                    owner["owned"].setdefault(topic, []).append(number)

    def change(self) -> str:
        """Makes one change, and returns its name."""
        random, members, topics = self.random, self.case["members"], self.case["topics"]
        weights = {"join": 5, "leave": 4, "replace": 2, "grow": 2, "resubscribe": 1}
        weights |= {"rejoin": 2, "scatter": 3, "stale": 2, "contested": 1}
        [change] = random.choices(list(weights), list(weights.values()))
        match change:
            case "join":
                self.join(random.randint(1, 3))
            case "leave":
                self.leave()
            case "replace":
                self.leave()
                self.join(1)
            case "grow":
                topics[random.choice(list(topics))] += random.randint(1, 6)
            case "resubscribe":
                self.subscribes_alike = False
                random.choice(members)["topics"] = self.subscription()
            case "scatter":
                self.scatter(members)
            case "stale" | "contested":
                claimants = random.sample(members, min(len(members), random.randint(1, 2)))
                self.scatter(claimants)
                for claimant in claimants:
                    claimant["generation"] = self.generation - (change == "stale")
        self.subscribe_leader()
        return change
