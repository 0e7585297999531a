"""A screen in few lines, for writing tasks."""

from itertools import groupby


def listing(screen):
    """Each control is `[kind label=value]`, and a table's row is one line."""
    rows = groupby(screen.elements, lambda e: e.cell[:2] if e.cell else e.section)
    lines = [" ".join(map(_said, elements)) for _, elements in rows]
    return "\n".join([f"== {screen.location} | {screen.title}", *lines])


def _said(element):
    if not (element.tappable or element.is_field):
        return element.label[:100] + ";"
    name = element.label[:60] or f"(no label; {element.hint[:40]})"
    value = f"={element.value[:40]}" * bool(element.value)
    options = f" of {'|'.join(element.options[:12])}" * bool(element.options)
    states = "".join(f" {state}" for state in sorted(element.state & {"checked", "disabled", "covered", "collapsed"}))
    address = f" >{element.url.split('/', 3)[-1][:40]}" * bool(element.url)
    return f"[{element.kind or element.role.value} {name}{value}{options}{states}{address}]"
