"""Ways in which something that a release offered no longer holds. Each function yields them in words."""

import pkgutil

from tests.promises.surface import arguments_of

UPPER_LIMITS = ("maxLength", "maxItems", "maximum")
LOWER_LIMITS = ("minLength", "minItems", "minimum")


def python_breaks(names):
    for name, before in names.items():
        try:
            thing = pkgutil.resolve_name(name)
        except (ImportError, AttributeError):
            yield f"{name} has gone"
            continue
        if before is not None and not takes_the_same_calls(before, arguments_of(thing) or ""):
            yield f"{name} took ({before}) and takes ({arguments_of(thing)})"


def takes_the_same_calls(before, after):
    old, new = _Arguments(before), _Arguments(after)
    return (
        new.by_position[: len(old.by_position)] == old.by_position
        and (old.named <= new.named or "**" in new.stars)
        and new.required <= old.required
        and old.stars <= new.stars
    )


class _Arguments:
    def __init__(self, written):
        self.by_position, self.named, self.required, self.stars = [], set(), set(), set()
        keyword_only = False
        for word in filter(None, written.split(", ")):
            if word.startswith("*"):
                keyword_only = True
                if word != "*":
                    self.stars.add("**" if word.startswith("**") else "*")
            elif word != "/":
                name = word.rstrip("=")
                self.named.add(name)
                if not keyword_only:
                    self.by_position.append(name)
                if not word.endswith("="):
                    self.required.add(name)


def command_breaks(before, after):
    for command, old in before.items():
        if command not in after:
            yield f"{command} has gone"
            continue
        new = after[command]
        for word, parameter in old.items():
            if word not in new:
                yield f"{command} {word} has gone"
            elif not _takes_the_same_words(parameter, new[word]):
                yield f"{command} {word} has changed"
        yield from (f"{command} needs {word}" for word in new.keys() - old.keys() if new[word]["required"])


def _takes_the_same_words(old, new):
    return (
        all(old[fact] == new[fact] for fact in ("takes_a_value", "default"))
        and old["environment"] in (None, new["environment"])
        and old["required"] >= new["required"]
        and set(old["choices"]) <= set(new["choices"])
    )


class ApiBreaks:
    """A request that the old document allows must still be allowed, and an answer must still hold what it held."""

    def __init__(self, before, after):
        self.before, self.after = before, after
        self.compared = set()

    def __iter__(self):
        for path, operations in self.before["paths"].items():
            for method, old in operations.items():
                where = f"{method.upper()} {path}"
                if new := self.after["paths"].get(path, {}).get(method):
                    yield from self._operation(where, old, new)
                else:
                    yield f"{where} has gone"

    def _operation(self, where, old, new):
        yield from self._schema(where, _parameters(old), _parameters(new), sent=True)
        yield from self._content(where, old.get("requestBody", {}), new.get("requestBody", {}), sent=True)
        for status, answer in old["responses"].items():
            if status in new["responses"]:
                yield from self._content(f"{where} {status}", answer, new["responses"][status], sent=False)
            else:
                yield f"{where} no longer answers {status}"

    def _content(self, where, old, new, sent):
        if new.get("required") and not old.get("required"):
            yield f"{where} needs a body"
        for kind, content in old.get("content", {}).items():
            if kind in new.get("content", {}):
                yield from self._schema(where, content["schema"], new["content"][kind]["schema"], sent)
            else:
                yield f"{where} has lost {kind}"

    def _schema(self, where, old, new, sent):
        if "$ref" in old:
            if (pair := (old["$ref"], new.get("$ref"), sent)) in self.compared:
                return
            self.compared.add(pair)
        old, new = _followed(old, self.before), _followed(new, self.after)
        yield from (f"{where} {change}" for change in _changes(old, new, sent))
        for name, inner in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self._schema(f"{where} {name}", inner, new["properties"][name], sent)
            else:
                yield f"{where} {name} has gone"
        for key in ("items", "additionalProperties"):
            if isinstance(old.get(key), dict):
                yield from self._schema(where, old[key], new.get(key) or {}, sent)
        for key in ("allOf", "oneOf", "anyOf"):
            by_name = {choice.get("$ref"): choice for choice in new.get(key, ())}
            for place, choice in enumerate(old.get(key, ())):
                if place >= len(new.get(key, ())):
                    yield f"{where} has lost one of its forms"
                else:
                    same = by_name.get(choice.get("$ref", ""), new[key][place])
                    yield from self._schema(where, choice, same, sent)


def _parameters(operation):
    given = operation.get("parameters", ())
    return {
        "properties": {parameter["name"]: parameter["schema"] for parameter in given},
        "required": [parameter["name"] for parameter in given if parameter.get("required")],
    }


def _followed(schema, document):
    return document["components"]["schemas"][schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema


def _changes(old, new, sent):
    if "type" in old and old["type"] != new.get("type"):
        yield f"was {old['type']} and is {new.get('type')}"
    if "enum" in new and (lost := set(old.get("enum", ())) - set(new["enum"])):
        yield f"has lost {sorted(lost, key=str)}"
    # Whoever receives the value must take all that the other side may give.
    giver, taker = (old, new) if sent else (new, old)
    if giver.get("nullable") and not taker.get("nullable"):
        yield "differs over null"
    if missing := set(taker.get("required", ())) - set(giver.get("required", ())):
        yield f"differs over whether {sorted(missing)} must be there"
    for key in old.keys() & new.keys() if sent else ():
        if (key in UPPER_LIMITS and new[key] < old[key]) or (key in LOWER_LIMITS and new[key] > old[key]):
            yield f"has a tighter {key}"
