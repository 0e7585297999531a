"""One self-contained HTML page about a run or a suite."""

from anyscreen.episodes.report.page import write_report

__all__ = ["write_report"]
