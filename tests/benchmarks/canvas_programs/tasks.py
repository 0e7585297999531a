"""One three-step task for each program. A page's `state()` reads the program's own data, and never its pixels."""

from typing import NamedTuple


class CanvasTask(NamedTuple):
    packages: str
    """The first one names the page."""
    command: str
    state: object

    @property
    def program(self):
        return self.packages.split()[0].rpartition("@")[0].replace("/", "-").lstrip("@")


SETS = {
    "first": [
        CanvasTask(
            "x-data-spreadsheet@1.1.9",
            "Set the Stock of Pears to 40, set the Price of Plums to 3, then type Figs into cell A5",
            {"C3": "40", "B4": "3", "A5": "Figs"},
        ),
        CanvasTask(
            "cheetah-grid@2.1.1",
            "Tick Paid for Marta Lind, change the City of Ines Duarte to Porto, and delete Omar Reyes",
            [["Marta Lind", "Uppsala", True], ["Ines Duarte", "Porto", False], ["Tom Becker", "Bremen", True]],
        ),
        CanvasTask("chart.js@4.6.4", "Hide Costs, hide Taxes and show Refunds", ["Sales", "Refunds"]),
        CanvasTask(
            "zimjs@16.4.4 @zimjs/createjs@1.4.2",
            "Type Noor into Guest, choose Large and click Save",
            {"guest": "Noor", "size": "Large", "olives": False},
        ),
        CanvasTask(
            "babylonjs-gui@9.28.0 babylonjs@9.28.0",
            "Open Options, turn on Subtitles and click Apply",
            {"Music": True, "Subtitles": True, "Hints": False},
        ),
    ],
    "second": [
        CanvasTask("echarts@6.1.0", "Hide Cairo, show Perth and hide Oslo", ["Lima", "Perth"]),
        CanvasTask(
            "canvas-datagrid@0.26.0",
            "Change the Count of Washer to 75, move Spring to the Shelf South, and rename Hinge to Latch",
            ["Latch North 14", "Bracket East 230", "Washer North 75", "Spring South 8"],
        ),
        CanvasTask(
            "@visactor/vtable@1.26.8",
            "Check Driver for Chloe Martin, uncheck Driver for Ben Okafor, then remove Asha Rao",
            [["Ben Okafor", False], ["Chloe Martin", True], ["Dario Conti", False]],
        ),
        CanvasTask(
            "@pixi/ui@2.4.1 pixi.js@8.23.0 tweedle.js@2.1.0",
            "Enter Kestrel as the Nickname, turn off Voice chat and press Join",
            {"name": "Kestrel", "voice": False, "ranked": False},
        ),
        CanvasTask(
            "phaser3-rex-plugins@1.80.20 phaser@3.90.0",
            "Go to Saved games, delete Winter and confirm",
            ["Autumn", "Spring"],
        ),
    ],
    "third": [
        CanvasTask("@antv/g2@5.4.8", "Hide Rail, Road and Air in the chart", ["Sea"]),
        CanvasTask(
            "e-virt-table@1.3.26",
            "Set the Room of Algebra to B12, the Teacher of Drawing to Okoye, and the Seats of Chemistry to 18",
            ["Algebra Varga B12 30", "Chemistry Singh Lab 18", "Drawing Okoye Studio 16"],
        ),
        CanvasTask(
            "konva@10.14.0",
            "Switch off Snap to grid, switch on Rulers, and delete the Sketch layer",
            {"Snap to grid": False, "Rulers": True, "Autosave": True, "layers": ["Background", "Colours"]},
        ),
    ],
}
