"""The players whom the table knows, as the settings hold them. A player is known by name, however it is typed."""

from collections import Counter
from collections.abc import Iterable

from referee.core.house import Choice, split_setting
from referee.core.players import LONGEST_NAME, player_id, same_name
from referee.store.settings import Person
from referee.table.preferences import Preferences

COLOURS = ("coral", "sky", "lemon", "mint", "orchid", "tan", "rose", "slate")
"""As many as the largest table has seats. The page's styles say what each looks like."""


class Roster:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    @property
    def people(self) -> dict[str, Person]:
        return self._preferences.stored.people

    def colour_of(self, name: str) -> str | None:
        person = self.people.get(player_id(name))
        return person.colour if person and person.colour in COLOURS else None

    def rules_of(self, name: str) -> dict[str, str]:
        """Their own, in all games."""
        settings = map(split_setting, self._preferences.stored.rules)
        return {rule: value for player, rule, value in settings if same_name(player, name)}

    def with_rules(self) -> list[str]:
        return [player for player, _, _ in map(split_setting, self._preferences.stored.rules) if player]

    async def meet(self, names: Iterable[str]) -> None:
        """Each newcomer gets the colour that the fewest have, at this table first."""
        people, names = dict(self.people), [name.strip() for name in names]
        for name in names:
            if 0 < len(name) <= LONGEST_NAME and player_id(name) not in people:
                everyone = Counter(person.colour for person in people.values())
                here = {person.colour for id, person in people.items() if id in map(player_id, names)}
                colour = min(COLOURS, key=lambda colour: (colour in here, everyone[colour]))
                people[player_id(name)] = Person(name=name, colour=colour)
        if people != self.people:
            await self._preferences.remember(people=people)

    async def paint(self, name: str, colour: str) -> None:
        id = player_id(name)
        await self._preferences.save(people=self.people | {id: self.people[id].model_copy(update={"colour": colour})})

    async def set_rule(self, name: str, rule: str, value: Choice) -> None:
        stored = self._preferences.stored.rules
        parts = zip(stored, map(split_setting, stored), strict=True)
        others = [one for one, (player, own, _) in parts if not (same_name(player, name) and own == rule)]
        text = ("on" if value else "off") if isinstance(value, bool) else value
        await self._preferences.save(rules=[*others, f"{name}.{rule}={text}"])
        self._preferences.on_words()

    async def rename(self, old: str, new: str | None) -> None:
        """With no new name, they leave the settings."""
        stored, people = self._preferences.stored, dict(self.people)
        rules = [setting for setting in stored.rules if not same_name(split_setting(setting)[0], old)]
        person = people.pop(player_id(old), None)
        if new:
            rules += [f"{new}.{rule}={value}" for rule, value in self.rules_of(old).items()]
            people[player_id(new)] = Person(name=new, colour=person.colour if person else "")
        await self._preferences.save(people=people, rules=rules, players=renamed(stored.players, old, new))


def renamed(names: Iterable[str], old: str, new: str | None) -> list[str]:
    return [*filter(None, (new if same_name(name, old) else name for name in names))]
