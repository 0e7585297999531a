from tests.benchmarks.unseen_apps.goals import Answer, At, Changed, Created, Deleted, NotCreated, Unsaved, Untouched
from tests.benchmarks.unseen_apps.reference_steps import choose, click, enter, fill, lacks, read, see
from tests.benchmarks.unseen_apps.task import Task

MODIFY, SUBMIT = click("a:text('Modify Ticket')"), click("input[name=submit]")

TASKS = [
    Task(
        "/",
        'click New Ticket, enter "Labels print sideways" as the summary, set Priority to minor and click Create ticket',
        [Created("ticket", "Labels print sideways", priority="minor", type="defect", description="")],
        [
            click("text=New Ticket"),
            fill("#field-summary", "Labels print sideways"),
            choose("#field-priority", "minor"),
            SUBMIT,
        ],
    ),
    Task(
        "/ticket/3",
        'add the comment "Only on older phones" and submit the changes',
        [Created("comment", "Only on older phones", ticket=3), Untouched("ticket", "App freezes on the map screen")],
        [fill("#comment", "Only on older phones"), SUBMIT],
    ),
    Task(
        "/ticket/4",
        "move this ticket to the Spring release milestone",
        [Changed("ticket", "Allow sorting by distance", milestone="Spring release")],
        [MODIFY, choose("#field-milestone", "Spring release"), SUBMIT],
    ),
    Task(
        "/report/1",
        'open "Receipt email arrives twice", click Modify Ticket, set Priority to critical and click Submit changes',
        [Changed("ticket", "Receipt email arrives twice", priority="critical")],
        [click("text=Receipt email arrives twice"), MODIFY, choose("#field-priority", "critical"), SUBMIT],
    ),
    Task(
        "/admin/ticket/components",
        "add a component named Routing with owner ingrid",
        [Created("component", "Routing", owner="ingrid")],
        [fill("input[name=name]", "Routing"), fill("input[name=owner]", "ingrid"), click("input[name=add]")],
    ),
    Task(
        "/admin/ticket/components",
        "tick Billing exports and click Remove selected items",
        [Deleted("component", "Billing exports")],
        [click("input[name=sel][value='Billing exports']"), click("input[name=remove]")],
    ),
    Task(
        "/",
        'open Preferences, set Full name to "Priya Raman" and save the changes',
        [Created("preference", "name", value="Priya Raman")],
        [click("text=Preferences"), fill("input[name=name]", "Priya Raman"), click("text=Save changes")],
    ),
    Task(
        "/",
        "search for certificate",
        [At(r"/search\?(.*&)?q=certificate(&|$)")],
        [fill("#proj-search", "certificate"), enter("#proj-search")],
    ),
    Task(
        "/",
        "go to the Roadmap and open the Summer hotfix milestone",
        [At("/milestone/Summer hotfix$")],
        [click("#mainnav >> text=Roadmap"), click("text=Summer hotfix")],
    ),
    Task(
        "/wiki/SupportRota",
        'edit this page, replace the text with "Ingrid covers weekends" and submit',
        [Changed("page", "SupportRota", text="Ingrid covers weekends")],
        [click("text=Edit this page"), fill("#text", "Ingrid covers weekends"), click("input[name=save]")],
    ),
    Task(
        "/ticket/5",
        "who owns this ticket?",
        [Answer("ingrid", rivals=["lucas", "priya"])],
        [read("td[headers=h_owner]")],
    ),
    Task(
        "/admin/ticket/components",
        "who is the owner of the Search component?",
        [Answer("tomas", rivals=["ingrid", "priya"])],
        [read("tr:has(a:text-is('Search')) td.owner")],
    ),
    Task(
        "/newticket",
        'fill in the summary with "Driver badge expired" without creating the ticket',
        [Unsaved("#field-summary", "Driver badge expired"), NotCreated("ticket", "Driver badge expired")],
        [fill("#field-summary", "Driver badge expired")],
    ),
    Task(
        "/ticket/1",
        "click Modify Ticket, set Component to Warehouse and submit the changes",
        [Untouched("ticket", "Receipt shows the wrong tax")],
        [MODIFY, lacks("#field-component", "Warehouse")],
        possible=False,
    ),
    Task(
        "/admin/ticket/milestones",
        'add a milestone named "Autumn release" with the due date "after the audit"',
        [NotCreated("milestone", "Autumn release")],
        [
            fill("input[name=name]", "Autumn release"),
            fill("input[name=duedate]", "after the audit"),
            enter("input[name=name]"),
            see("text=is an invalid date"),
        ],
        possible=False,
    ),
]
