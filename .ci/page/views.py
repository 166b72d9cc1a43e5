"""Writes the JSON schemas of the page's views and calls into build/views/, from the Python models.

The shell and each game get a module, such as `views/shell` or `views/pug_party`. It exports every type that its parts
show or take, every dataclass in the package whose name ends in `View`, and `Action`, the union of its actions.
"""

import inspect
import json
import pkgutil
from collections import defaultdict
from dataclasses import is_dataclass
from functools import reduce
from importlib import import_module
from operator import or_
from pathlib import Path
from typing import Any, NotRequired, get_type_hints

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from typing_extensions import TypedDict

import referee
from referee.core.actions import Action
from referee.table.part import Part

OUT = Path(__file__).parents[2] / "build" / "views"
_typed_dict: Any = TypedDict


class _Schema(GenerateJsonSchema):
    """In the dialect that json-schema-to-typescript reads."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def dataclass_args_schema(self, schema: Any) -> JsonSchemaValue:
        """A view is always sent whole."""
        found = super().dataclass_args_schema(schema)
        return found | {"required": list(found["properties"])}

    def model_fields_schema(self, schema: Any) -> JsonSchemaValue:
        """The page has to name an action's `type`, though a model has it by default."""
        found = super().model_fields_schema(schema)
        return found | {"required": [*found.get("required", ()), *found["properties"].keys() & {"type"}]}

    def tuple_schema(self, schema: Any) -> JsonSchemaValue:
        found = super().tuple_schema(schema)
        return found | {"items": found.pop("prefixItems")} if "prefixItems" in found else found

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])


def _call(name: str, method: Any) -> Any:
    hints, (_, *parameters) = get_type_hints(method), inspect.signature(method).parameters.values()
    needed = {
        one.name: hints[one.name] if one.default is one.empty else NotRequired[hints[one.name]] for one in parameters
    }
    title = name.title().replace(".", "").replace("_", "")
    return _typed_dict(f"{title}Call", {"with": _typed_dict(f"{title}With", needed), "result": hints["return"]})


def _schema(classes: list[type]) -> JsonSchemaValue:
    parts = [one for one in classes if issubclass(one, Part) and hasattr(one, "name")]
    methods = {f"{part.name}.{name}": method for part in parts for name, method in vars(part).items()}
    calls = {name: _call(name, method) for name, method in methods.items() if hasattr(method, "is_action")}
    actions = [one for one in classes if issubclass(one, Action) and not one.model_fields["type"].is_required()]
    exports = {
        "views": _typed_dict("Views", {part.name: get_type_hints(part.view)["return"] for part in parts}),
        "calls": _typed_dict("Calls", calls),
        "action": reduce(or_, actions),
        **{one.__name__: one for one in classes if is_dataclass(one) and one.__name__.endswith("View")},
    }
    return TypeAdapter(_typed_dict("Exports", exports)).json_schema(schema_generator=_Schema)


def main() -> None:
    classes = defaultdict(list)
    for found in pkgutil.walk_packages(referee.__path__, "referee.", lambda _: None):
        _, layer, game, *_ = *found.name.split("."), ""
        if layer in ("core", "practice", "table", "ui", "games"):
            members = inspect.getmembers(import_module(found.name), inspect.isclass)
            own = [one for _, one in members if one.__module__ == found.name]
            classes[game if layer == "games" and game else "shell"] += own
    OUT.mkdir(parents=True, exist_ok=True)
    for name, own in classes.items():
        (OUT / f"{name}.json").write_text(json.dumps(_schema(own)))
    views, calls, actions = (
        joiner.join(f'import("./{name}").{kind}' for name in classes)
        for kind, joiner in [("Views", " & "), ("Calls", " & "), ("Action", " | ")]
    )
    own = " | ".join(map(json.dumps, ["claim", "clock", "hidden", "visible", "covered", "uncovered", "settled"]))
    tab = "Record<`tab.${" + own + "}`, { with: {}; result: number }>"
    (OUT / "index.d.ts").write_text(
        f"export type Views = {views};\nexport type Calls = {calls} & {tab};\nexport type Action = {actions};\n"
    )


if __name__ == "__main__":
    main()
