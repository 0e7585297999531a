"""Pages of widgets. The driver does a widget's inner work, so a page is captured once and its actions are simulated."""
