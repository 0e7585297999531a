"""Say a step in plain words. For an exact step this is also the command that a policy gets to repair it."""

from anyscreen.agent.flows.schema import GESTURES, Condition, FlowStep, Selector


def title(step: FlowStep) -> str:
    verb = step.verb
    value = getattr(step, verb or "steps")
    if verb in GESTURES:
        return f"{verb.replace('_', ' ')} {name(value)}" + (f" to {name(step.to)}" if step.to else "")
    within = f" in {name(step.within)}" if step.within else ""
    match verb:
        case "do":
            return str(value).strip()
        case "type":
            into = f" into {name(step.into)}" if step.into else ""
            return f'type "{value}"{into}' + (" and press Enter" if step.submit else "")
        case "select":
            return f'select "{value}"{within}'
        case "scroll":
            return f"scroll {value}{' to the end' if step.to_end else ''}{within}"
        case "key":
            return f"press {value}"
        case "wait":
            return f"wait {value:g} s"
        case "dialog":
            return f"{value} the dialog"
        case "back" | "home":
            return f"go {verb}"
        case "expect":
            return f"expect {claim(value)}"
        case "extract":
            return f"extract {', '.join(value)}"
        case "open" | "flow":
            return f"{verb} {value}"
    return "steps"


def name(selector: Selector) -> str:
    if selector.at:
        return "({:g}, {:g})".format(*selector.at)
    words = [
        selector.label and f'"{selector.label}"',
        selector.role and (f"({selector.role.value})" if selector.label else f"the {selector.role.value}"),
        selector.id and f'with id "{selector.id}"',
        selector.near and f'near "{selector.near}"',
        selector.nth and f"number {selector.nth}",
    ]
    return " ".join(str(word) for word in words if word)


def claim(condition: Condition) -> str:
    subject = name(condition.element) if condition.element else condition.variable
    claims = [
        condition.visible and f'"{condition.visible}" is visible',
        condition.absent and f'"{condition.absent}" is absent',
        condition.value is not None and f'{subject} has the value "{condition.value}"',
        condition.variable and condition.value is None and f"{condition.variable} is not empty",
        condition.state and f"{subject} is {condition.state}",
        condition.count is not None and f"there are {condition.count} of {subject}",
        condition.platform and f"the platform is {condition.platform}",
    ]
    if condition.element and condition.value is None and condition.count is None and not condition.state:
        claims.append(f"{subject} is there")
    return " and ".join(str(part) for part in claims if part)
