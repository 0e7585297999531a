"""Write results as JUnit XML."""

import re
from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from anyscreen.agent.flows.cases import CaseResult
from anyscreen.episodes.files import write_whole

_NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def write_unfinished(flows: Sequence[Path], path: Path) -> None:
    """Replace an earlier run's file before anything can go wrong, so that not even a kill leaves it green."""
    if path.is_file() or not path.exists():  # a pipe takes one document
        reason = "No result: the suite did not start, or was killed. Its output says why."
        write_junit([CaseResult(str(flow), flow, "error", reason, 0) for flow in flows], path)


def write_junit(results: Sequence[CaseResult], path: Path, seed: int | None = None) -> None:
    """A flaky case is a failure, unless that was allowed. Earlier attempts stand in it as Maven's Surefire has them."""
    totals = {
        "name": "anyscreen",
        "tests": str(len(results)),
        "failures": str(sum(result.status in {"failed", "unconfirmed", "needs_approval"} for result in results)),
        "errors": str(sum(result.status == "error" for result in results)),
        "skipped": str(sum(result.skipped for result in results)),
        "time": f"{sum(result.seconds for result in results):.3f}",
    }
    root = Element("testsuites", totals)
    suite = SubElement(root, "testsuite", totals)
    if seed is not None:
        SubElement(SubElement(suite, "properties"), "property", name="seed", value=str(seed))
    for result in results:
        names = {"name": result.name, "classname": result.flow.stem, "file": str(result.flow)}
        case = SubElement(suite, "testcase", names, time=f"{result.seconds:.3f}")
        if result.skipped:
            SubElement(case, "skipped", message=result.reason)
        elif result.status != "done":
            tag = "error" if result.status == "error" else "failure"
            SubElement(case, tag, message=result.reason, type=result.verdict).text = result.reason
        for attempt in result.earlier:
            tag = "flakyFailure" if result.status == "done" else "rerunFailure"
            SubElement(case, tag, message=attempt.reason, type=attempt.status)
        if episode := result.episode:
            lines = [f"repaired: {repair.goal}: {repair.detail}" for repair in episode.header.repairs]
            lines += [requirement.describe() for requirement in episode.requirements]
            SubElement(case, "system-out").text = "\n".join([f"episode: {episode.path}", *lines])
    indent(root)
    text = _NOT_XML.sub("\ufffd", tostring(root, encoding="unicode"))
    write_whole(path, f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'.encode())
