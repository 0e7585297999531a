"""A form that signs in does not meet a clause that asks for a new account, nor the reverse."""

from anyscreen.agent.meaning.access import Access, access_in
from anyscreen.agent.meaning.words import quoted
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.evidence import reactions
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.agent.verify.findings import Finding


def access_asked(clause: Clause) -> Access | None:
    if clause.manner != "outcome" or clause.follows:
        return None
    asked = "sign in" if clause.act == "sign_in" else access_in(" ".join(clause.said[:5]))
    return None if (clause.act, asked) == ("create", "sign in") else asked  # `add a user with the login sam`


def by_the_other_form(clause: Clause, trajectory: Trajectory) -> Finding | None:
    if not (wanted := access_asked(clause)):
        return None
    submits = [one for one in trajectory.submits if any("password" in e.state for e in one.before.elements)]
    findings = [_other_access(submit, wanted) for submit in submits]
    return findings[-1] if findings and all(findings) else None


def _other_access(submit: Transition, wanted: Access) -> Finding | None:
    """The button says more than its heading. Many apps sign a new account in, and say only that."""
    texts = [submit.stake.words, submit.target.section if submit.target else ""]
    name = next(filter(access_in, texts), "")
    answer = reactions.good_news(submit)
    if access_in(answer) == wanted:
        return None
    if name and access_in(name) != wanted:
        return Finding(False, f"the form that was sent is {quoted(name)}, and the command asks to {wanted}")
    if access_in(answer) and not (name and wanted == "sign up"):
        return Finding(None, f"the app said {quoted(answer)}, and the command asks to {wanted}")
    return None
