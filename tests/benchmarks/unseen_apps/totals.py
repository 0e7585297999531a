"""The table of totals, which says nothing about any one task."""

from collections import Counter


def totals_table(results_by_app):
    groups = results_by_app | {"all": [result for results in results_by_app.values() for result in results]}
    statuses = sorted({result.status for result in groups["all"]})
    columns = {name: _totals(results, statuses) for name, results in groups.items()}
    rows = [("", *columns), *((label, *(column[label] for column in columns.values())) for label in columns["all"])]
    return "\n".join(f"{label:<42}" + "".join(f"{cell:>17}" for cell in cells) for label, *cells in rows)


def _totals(results, statuses):
    possible = [result for result in results if result.possible]
    counts = Counter(result.status for result in results)
    return {
        "tasks": len(results),
        "possible, and really succeeded": _share(result.right for result in possible),
        "impossible, not done and nothing changed": _share(result.right for result in results if not result.possible),
        "ended done": counts["done"],
        "false done, of done": _share(not result.right for result in results if result.done),
        "ended done, of really succeeded": _share(result.done for result in possible if result.right),
        "changed an unnamed record": sum(result.changed_unnamed for result in results),
    } | {f"status {status}": counts[status] for status in statuses}


def _share(flags):
    flags = list(flags)
    return f"{sum(flags)}/{len(flags)} ({sum(flags) / len(flags):.0%})" if flags else "0/0"
