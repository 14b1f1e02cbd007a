"""Filling one step of a method with ingredients. docs/completer.md explains the notation."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cache

from recipes.methods.roles import Item
from recipes.methods.selectors import select, selector

_Group = tuple["str | _Group", ...]


@dataclass
class Filled:
    text: str = ""
    taken: list[Item] = field(default_factory=list)
    """The ingredients that go into the dish here."""
    named: list[Item] = field(default_factory=list)
    """Those, and any others that the step handles."""


@cache
def _parsed(template: str) -> _Group:
    stack: list[list[str | _Group]] = [[]]
    for token in re.findall(r"\{[^}]*\}|[\[\]]|[^\[\]{]+", template):
        if token == "[":
            stack.append([])
        elif token == "]":
            group = tuple(stack.pop())
            stack[-1].append(group)
        else:
            stack[-1].append(token)
    (whole,) = stack
    return tuple(whole)


def listed(items: Sequence[Item]) -> str:
    *others, last = dict.fromkeys(item.name for item in items)
    return f"the {', '.join(others)} and {last}" if others else f"the {last}"


def _placed(items: Sequence[Item]) -> str:
    return f"<{' '.join(str(item.index) for item in items)}>"


@dataclass
class Filler:
    """Hands out a dish's ingredients to its steps, in order, each once."""

    items: Sequence[Item]
    marks: frozenset[str]
    heats: bool
    """A method without heat is given something raw only where it asks for that."""
    spare: Collection[int] = ()
    """The ingredients with no place of their own, which go where a slot has `*`."""
    omitted: Collection[int] = ()
    """The ingredients that no slot may name."""
    used: set[int] = field(default_factory=set)

    def fill(self, template: str) -> Filled:
        filled = self._group(_parsed(template), set(self.used)) or Filled()
        self.used |= {item.index for item in filled.taken}
        by_index = {str(item.index): item for item in self.items}
        text = re.sub(r">(?:,| and) <", " ", filled.text)  # Lists that follow one another are said as one.
        text = re.sub(r"<([\d ]+)>", lambda found: listed([by_index[at] for at in found[1].split()]), text)
        filled.text = " ".join(text.split())
        return filled

    def _group(self, group: _Group, used: set[int]) -> Filled | None:
        """None unless every slot that stands directly in the group is filled and every condition holds."""
        whole = Filled()
        for part in group:
            if isinstance(part, tuple):
                piece = self._group(part, set(used)) or Filled()
            elif part[0] != "{" or part[1] == "%":
                piece = Filled(part)
            elif found := self._slot(part[1:-1], used):
                piece = found
            else:
                return None
            used |= {item.index for item in piece.taken}
            whole = Filled(whole.text + piece.text, whole.taken + piece.taken, whole.named + piece.named)
        return whole

    def _slot(self, slot: str, used: set[int]) -> Filled | None:
        if slot[0] in "?!":
            holds = select(slot[1:], self.items) or any(
                choice.fits(self.marks) for choice in selector(slot[1:]) if choice.wanted
            )
            return Filled() if bool(holds) == (slot[0] == "?") else None
        wanted, bar, otherwise = slot.removeprefix("=").partition("|")
        if slot[0] == "=":
            found = [item for item in select(wanted, self.items) if item.index not in self.omitted]
            return Filled(_placed(found), [], found) if found else None
        free = [item for item in self.items if item.index not in used and item.index not in self.omitted]
        chosen = select(wanted, (item for item in free if self.heats or "+raw" in wanted or "raw" not in item.tags))
        found = [item for item in free if item in chosen or ("*" in wanted and item.index in self.spare)]
        return Filled(_placed(found), found, found) if found else Filled(otherwise) if bar else None
