"""Pages on which a named row is out of sight. Each row has a button, "View", that makes its name the state."""

from typing import NamedTuple


class HiddenRow(NamedTuple):
    library: str
    page: str
    name: str


HIDDEN_ROWS = [
    HiddenRow("ag-grid", "rows-virtual", "Order 1420"),
    HiddenRow("ag-grid", "rows-paged", "Order 0078"),  # each page scrolls too
    HiddenRow("mui", "rows-paged", "Order 0043"),
    HiddenRow("mui", "rows-tree", "Oslo"),
    HiddenRow("antd", "rows-paged", "Order 0043"),
    HiddenRow("antd", "rows-virtual", "Order 1420"),
    HiddenRow("antd", "rows-more", "Order 0023"),
    HiddenRow("antd", "rows-tree", "Oslo"),
    HiddenRow("element-plus", "rows-tree", "Oslo"),
]
