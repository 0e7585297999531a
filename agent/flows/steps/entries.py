"""Steps that give a field a value."""

from anyscreen.agent.flows.checks.matching import takes_text
from anyscreen.agent.flows.keys import AnyText, Text, key
from anyscreen.agent.flows.selector import Aim
from anyscreen.agent.flows.steps.base import WriteAim, Written
from anyscreen.agent.flows.steps.exact import ExactStep, Resolve
from anyscreen.devices.actions import Action, Select, Type
from anyscreen.devices.screen import Element


class EntryStep(ExactStep):
    @staticmethod
    def suits(element: Element) -> bool:
        return takes_text(element)


class TypeStep(EntryStep):
    may_hold_a_password = True

    type: AnyText = key(
        "Give a field this value, whatever widget it is, or edit a cell or a title in place. An upload takes a path.",
        "Ada Lovelace",
    )
    into: Aim | None = key(
        "The field, or a cell by its column's header and `near` its row. Without it, the one that has the focus.",
        "Name",
        default=None,
    )
    submit: bool = key("Press Enter afterwards.", True, default=False)

    def wording(self) -> str:
        into = f" into {self.into}" if self.into else ""
        return f'type "{self.type}"{into}' + (" and press Enter" if self.submit else "")

    def action(self, resolve: Resolve) -> Action:
        return Type(target=resolve(self.into) if self.into else None, text=self.type, submit=self.submit)

    @classmethod
    def from_action(cls, action: Action, aim: WriteAim) -> Written | None:
        if not isinstance(action, Type):
            return None
        submit = {"submit": True} if action.submit else {}
        return {"type": action.text} | aim("into", action.target, cls.suits) | submit


class SelectStep(EntryStep):
    select: Text = key(
        "Choose this option from a list, a tree or a group of radio buttons, or this command from a menu.", "Oslo"
    )
    within: Aim = key("The list.", "City", alias="in")

    def wording(self) -> str:
        return f'select "{self.select}" in {self.within}'

    def action(self, resolve: Resolve) -> Action:
        return Select(target=resolve(self.within), option=self.select)

    @classmethod
    def from_action(cls, action: Action, aim: WriteAim) -> Written | None:
        return {"select": action.option} | aim("in", action.target, cls.suits) if isinstance(action, Select) else None
