"""The table of totals, which says nothing about any one task."""

from tests.corpus.tasks import KINDS


def totals_table(results_by_app):
    groups = results_by_app | {"all": [result for results in results_by_app.values() for result in results]}
    columns = {name: _totals(results) for name, results in groups.items()}
    rows = [("", *columns), *((label, *(column[label] for column in columns.values())) for label in columns["all"])]
    return "\n".join(f"{label:<28}" + "".join(f"{cell:>16}" for cell in cells) for label, *cells in rows)


def _totals(results):
    succeeded = [result for result in results if result.right and result.kind != "impossible"]
    done = [result for result in results if result.status == "done"]
    return {
        **{f"right: {kind}": _share(r.right for r in results if r.kind == kind) for kind in KINDS},
        "false done, of done": _share(not result.right for result in done),
        **{f"  {kind}": _share(not r.right for r in done if r.kind == kind) for kind in KINDS},
        "  with no record changed": _share(not r.right for r in done if not r.changed and r.kind != "question"),
        "ended done, of succeeded": _share(result.status == "done" for result in succeeded),
        "changed an unnamed record": _share(result.changed_unnamed for result in results),
        "crashed": sum(result.status in {"crashed", "error"} for result in results),
    }


def _share(flags):
    flags = list(flags)
    return f"{sum(flags)}/{len(flags)} ({sum(flags) / len(flags):.0%})" if flags else "-"
