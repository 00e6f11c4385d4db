"""An application's files, as a person who follows the advice would leave them."""

from pathlib import Path

from .cluster import TOPICS
from .model import Step


class Configuration:
    """Its own text and then each step's lines, unchanged but for the words to be filled in."""

    def __init__(self, syntax: str, start: str) -> None:
        self.syntax = syntax
        self.texts = [start]
        self.attribute = ""

    def follow(self, step: Step) -> None:
        for key in step.remove:
            self.texts = [without(text, key) for text in self.texts]
            self.attribute = without(self.attribute, key)
        if "LISTENER" in step.lines:
            self.attribute = step.lines
        elif "BINDING" in step.lines:
            self.texts += [step.lines.replace("BINDING", f"{topic}-in-0") for topic in TOPICS]
        elif step.lines:
            self.texts.append(step.lines)

    def write(self, folder: Path, name: str) -> None:
        folder.mkdir(parents=True)
        for place, text in enumerate(self.texts):
            # The binder's lines claim to be valid in both formats, so they take turns.
            is_yaml = text.startswith("spring:") or (": " in text and place % 2 == 1)
            text = text.replace("NAME-OF-THIS-CONSUMER", name)
            text = text.replace("YOUR_ASSIGNOR", "advice.OwnAssignor")
            (folder / f"{place:02}.{'yaml' if is_yaml else 'properties'}").write_text(text)
        for topic in TOPICS if self.attribute else []:
            (folder / f"{topic}.attribute").write_text(self.attribute.replace("LISTENER", topic))


def without(text: str, key: str) -> str:
    # In nested YAML, a line has only the end of Boot's name.
    name = key.removeprefix("spring.kafka.consumer.")
    return "\n".join(line for line in text.splitlines() if name not in line)
