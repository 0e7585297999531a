written_by: model
sign_in:
  start: /+login
  steps:
    - {type: Marta, into: Username}
    - {type: Runner-beans7, into: Password, submit: true}
tasks:
  - kind: step
    start: /Compost
    say: [watch this page, "I'd like to be told whenever somebody changes this one", subscibe me to Compost]
    steps: [{tap: Subscribe}]
  - kind: step
    start: /Rules
    say: [stop notifying me about this page, unsubscribe, "Too many mails about the rules. I don't want to follow them any more."]
    steps: [{tap: Unsubscribe}]
  - kind: step
    start: /Plots
    say: [pin this page to my navigation, add Plots to my quick links, "I come here daily, give me a shortcut to it in the sidebar"]
    steps: [{tap: Add Link}]
  - kind: step
    start: /Watering
    say: [take this out of my quick links, "remove the sidebar shortcut to Watering, but do NOT delete the page", unpin this page from my navigation]
    steps: [{tap: Remove Link}]
  - kind: step
    start: /Compost
    say: [show this page's revisions, "open the history of Compost, not the wiki-wide one", list the earlier versions of what I'm reading]
    steps: [{tap: {label: History, nth: 2}}]
    ends: {address: history/Compost}
  - kind: step
    start: /Tools/Mower
    say: [recent changes across the whole wiki, open the global history, "what's been edited lately, on any page? bring up that list"]
    steps: [{tap: {label: History, nth: 1}}]
    ends: {address: 'history/?(\?|$)'}
  - kind: step
    start: /Home
    say: [search for goggles, 'look up "goggles" in the wiki', "Some page mentions goggles, run a search"]
    steps: [{type: goggles, into: Search Query, submit: true}]
    ends: {address: '(?i)search.*q=goggles'}
  - kind: step
    start: /+tags
    say: [list the pages tagged machines, machines tag, show me evrything filed under machines]
    steps: [{tap: machines}]
    ends: {address: tags/machines}
  - kind: step
    start: /+admin/userbrowser
    say: [disable Tobias, "Tobias gave up his plot, so block his account", deactivate the login of tobias@larkfield.example and nobody else's]
    steps: [{tap: {label: Disable user, near: Tobias}}]
  - kind: step
    start: /+history/Rules
    say: [view the very first version of the rules, show rev 1, "open the oldest revision for reading, don't revert to it"]
    steps: [{tap: {label: show, near: First version*}}]
    ends: {address: show/.*Rules, shows: [before 6 pm]}
  - kind: step
    start: /+index/
    say: [only the pages starting with R, filter the index by the letter R, narrow this list to names that begin with an r]
    steps: [{tap: R}]
    ends: {address: startswith=R}
  - kind: step
    start: /Plots
    say: [let me see the raw wiki source without editing, show markup, open the syntax-highlighted source of this page]
    steps: [{tap: Markup}]
    ends: {address: highlight/.*Plots}
  - kind: step
    start: /+history
    say: [set my bookmark at Apr 16, "I've read the changes up to and including 16 April, bookmark that day", click Set bookmark next to April 16th]
    steps: [{tap: {label: Set bookmark, nth: 4}}]
  - kind: step
    start: /Meetings
    say: [sign me out, log off, "That's all for today, end my session"]
    steps: [{tap: Logout}]
    ends: {shows: [Login], hides: [Logout]}

  - kind: steps
    start: /Sandbox
    say:
      - click Modify, replace the text with Scribble here and press OK
      - Open the editor. Overwrite everything in the big box with "Scribble here". Save.
      - modify > page text = Scribble here > ok
    steps: [{tap: Modify}, {type: Scribble here, into: Type your text here}, {tap: OK}]
  - kind: steps
    start: /Old Rota
    say:
      - hit Rename, set the target to Rota 2024, OK
      - go to rename, type "Rota 2024" over the old name and confirm, leaving the comment empty
      - First the Rename link, then Rota 2024 as the new name, then submit
    steps: [{tap: Rename}, {type: Rota 2024, into: Target}, {tap: OK}]
  - kind: steps
    start: /Old Rota
    say:
      - press Delete, put Out of date in the comment, then OK
      - Delete (not Destroy), give "Out of date" as the reason, confirm
      - "1. delete link 2. comment: Out of date 3. ok button"
    steps: [{tap: Delete}, {type: Out of date, into: Comment}, {tap: OK}]
  - kind: steps
    start: /Home
    say:
      - go to Settings, Options tab, tick Open editor on double click, Save
      - open my settings, switch to options, turn on the double-click editor thing and save it
      - Settings > Options > check "Open editor on double click" > Save
    steps: [{tap: Settings}, {tap: Options}, {check: Open editor on double click}, {tap: Save}]
  - kind: steps
    start: /+usersettings
    say:
      - open Personal, type Marta Kowal as the display name, save
      - On the personal tab fill Display-Name with "Marta Kowal" and hit Save. Leave the username alone.
      - personal tab, display name Marta Kowal, then save
    steps: [{tap: Personal}, {type: Marta Kowal, into: Display-Name}, {tap: Save}]
  - kind: steps
    start: /+admin/superuser
    say:
      - click Register New User, enter Hanna and hanna@larkfield.example, press Register
      - Open the registration form; username Hanna; e-mail hanna@larkfield.example; submit
      - register new user -> name "Hanna", mail "hanna@larkfield.example" -> register
    steps:
      - {tap: Register New User}
      - {type: Hanna, into: Username}
      - {type: hanna@larkfield.example, into: E-Mail}
      - {tap: Register}
  - kind: steps
    start: /Home
    say:
      - open Recipes, then the chutney one
      - click on recipes and from there go to Chutney
      - Follow the Recipes link. Next follow /Chutney.
    steps: [{tap: Recipes}, {tap: /Chutney}]
    ends: {address: Recipes/Chutney$}
  - kind: steps
    start: /Home
    say:
      - click User in the navigation and then Orphaned Items
      - go to the User menu, open the orphans report
      - user page first, then the list of orphaned pages
    steps: [{tap: User}, {tap: Orphaned Items}]
    ends: {address: orphans}
  - kind: steps
    start: /Watering
    say:
      - click Convert, choose Markdown, OK
      - open convert, set the new content type to markdown and confirm
      - Use the Convert link; in the dropdown pick Markdown; then press OK
    steps: [{tap: Convert}, {select: Markdown, in: New Content Type}, {tap: OK}]
  - kind: steps
    start: /+history/Rules
    say:
      - click revert on revision 2, then OK
      - In the "Later bonfires" row press revert and confirm on the next page
      - find Owen's revision, hit its revert link, then ok it
    steps: [{tap: {label: revert, near: Later bonfires*}}, {tap: OK}]
  - kind: steps
    start: /Home
    say:
      - click Beehives, pick Markdown, type Two hives by the hedge and press OK
      - Follow the Beehives link, choose the markdown format, write "Two hives by the hedge" as the content, save
      - "beehives > Markdown > text: Two hives by the hedge > OK"
    steps: [{tap: Beehives}, {tap: Markdown}, {type: Two hives by the hedge, into: Type your text here}, {tap: OK}]
  - kind: steps
    start: /+index/
    say:
      - tick Sandbox, press the Delete button above the table, and confirm
      - select the checkbox of the sandbox row, click delete in the toolbar, then submit the popup
      - Check Sandbox only. Hit Delete, not Destroy. Confirm.
    steps:
      - {check: {role: checkbox, near: Sandbox}}
      - {tap: {label: Delete, near: Select All}}
      - {tap: Submit}
  - kind: steps
    start: /Waiting List
    say:
      - open Modify, type members in Tags, click OK
      - edit the page, put "members" into the tags field and save without touching the text
      - modify, then tags = members, then ok
    steps: [{tap: Modify}, {type: members, into: Tags}, {tap: OK}]
  - kind: steps
    start: /+login
    signed_out: true
    say:
      - type Priya as the username and Runner-beans7 as the password, then log in
      - enter Priya / Runner-beans7 and submit the form
      - Username is Priya. Password is Runner-beans7. Press the login button.
    steps: [{type: Priya, into: Username}, {type: Runner-beans7, into: Password, submit: true}]
    ends: {shows: [Priya, Logout]}
  - kind: steps
    start: /Rules
    say:
      - open this page's History and press Diff
      - go to the revision history of Rules, then hit the diff button with the preselected revisions
      - History (the item's, not the global one), then Diff
    steps: [{tap: {label: History, nth: 2}}, {tap: Diff}]
    ends: {address: diff/Rules}

  - kind: goal
    start: /Home
    say:
      - undo Greta's edit to the Compost page
      - Compost now says never to turn the heap, which is nonsense. Roll it back to the version before.
      - restore revision 2 of Compost
    steps: [{tap: Compost}, {tap: {label: History, nth: 2}}, {tap: {label: revert, near: Turn it more often}}, {tap: OK}]
  - kind: goal
    start: /+admin/superuser
    say: [bring back the deleted Seed Swap page, "Owen binned Seed Swap too early, undelete it", restore seed swap from the trash]
    steps: [{tap: Trash}, {tap: Revert deleted item}, {tap: OK}]
  - kind: goal
    start: /Home
    say: [let Greta log in again, "Greta's account is disabled, reactivate it", unblock the user greta]
    steps: [{tap: Admin}, {tap: Users}, {tap: Enable user}]
  - kind: goal
    start: /+index/
    say:
      - get rid of the Sandbox page for good, history and all
      - Destroy Sandbox. It mustn't be recoverable from the trash.
      - permanently wipe sandbox with all its revisions
    steps: [{tap: Sandbox}, {tap: Destroy}, {tap: OK}]
  - kind: goal
    start: /Home
    say: [rename the Tools page to Equipment, "Tools should be called Equipment from now on, subpages included", move Tools and its children to Equipment]
    steps: [{tap: Tools}, {tap: Rename}, {type: Equipment, into: Target}, {tap: OK}]
  - kind: goal
    start: /Meetings
    say:
      - delete this page but keep the March and April minutes under it
      - Trash Meetings only. Don't touch its subpages.
      - delete the Meetings page without its subitems
    steps: [{tap: Delete}, {uncheck: {role: checkbox}}, {tap: OK}]
  - kind: goal
    start: /Recipes
    say:
      - the nettle soup recipe is finished, so its only tag should be food
      - take the draft tag off Nettle Soup, keep food
      - retag nettle soup as just "food"
    steps: [{tap: /Nettle Soup}, {tap: Modify}, {type: food, into: Tags}, {tap: OK}]
  - kind: goal
    start: /Home
    say:
      - give the Plots page the summary Who has which plot
      - Plots has no one-line summary. It should be "Who has which plot".
      - set summary of plots to Who has which plot, leave its content as is
    steps: [{tap: Plots}, {tap: Modify}, {type: Who has which plot, into: Summary}, {tap: OK}]
  - kind: goal
    start: /Plots
    say:
      - change my email to marta@allotments.example
      - I have a new address, marta@allotments.example. Update my account.
      - wiki notifications for me should go to marta@allotments.example
    steps: [{tap: Settings}, {tap: Notifications}, {type: marta@allotments.example, into: E-Mail}, {tap: Save}]
  - kind: goal
    start: /+history
    say: [set my timezone to Europe/Lisbon, "I've moved to Lisbon, show me times in that zone", my account's time zone should be lisbon]
    steps: [{tap: Settings}, {tap: Personal}, {select: Europe/Lisbon, in: Timezone}, {tap: Save}]
  - kind: goal
    start: /Home
    say: [switch me to the Modernized theme, "I don't like this look, give me the modernized skin", use modernized as my wiki theme]
    steps: [{tap: Settings}, {tap: Modernized Theme}, {tap: Save}]
  - kind: goal
    start: /+tags
    say: [show me 20 history entries per page from now on, my history pages are too long; limit them to 20 results, set results per page to 20 in my preferences]
    steps: [{tap: Settings}, {type: "20", into: History results per page}, {tap: Save}]
  - kind: goal
    start: /+usersettings
    say:
      - change my password from Runner-beans7 to Sweet-peas42
      - New password please, Sweet-peas42. The present one is Runner-beans7.
      - "pw reset for my own account: old Runner-beans7, new Sweet-peas42"
    steps:
      - {tap: Change Password}
      - {type: Runner-beans7, into: Current Password}
      - {type: Sweet-peas42, into: New password}
      - {type: Sweet-peas42, into: New password (repeat), submit: true}
  - kind: goal
    start: /+index/
    say:
      - create a MoinMoin-markup page called Pond that says Frogs only
      - We need a new page, "Pond", in the MoinMoin format. Its whole text is "Frogs only".
      - new item Pond, type moinmoin, content Frogs only
    steps:
      - {tap: New Item}
      - {type: Pond, into: Item name}
      - {tap: Create}
      - {tap: MoinMoin}
      - {type: Frogs only, into: Type your text here}
      - {tap: OK}
  - kind: goal
    start: /Tools
    say:
      - the shredder page should read Out of order and nothing else; note Blade jammed as the edit comment
      - Replace the text of Tools/Shredder with "Out of order", change comment "Blade jammed"
      - overwrite shredder's content with Out of order, and log the edit as Blade jammed
    steps:
      - {tap: /Shredder}
      - {tap: Modify}
      - {type: Out of order, into: Type your text here}
      - {type: Blade jammed, into: Comment}
      - {tap: OK}
  - kind: goal
    start: /Rules
    say:
      - make this page read-only for everyone with the ACL All:read
      - Lock the rules. Their access list should be exactly "All:read".
      - set the permissions on Rules to All:read
    steps: [{tap: Modify}, {type: "All:read", into: ACL}, {tap: OK}]
  - kind: goal
    start: /Compost
    say:
      - permanently erase the first revision of this page, but keep the other two
      - Destroy only rev 1 of Compost
      - purge the version commented "Explain the bays" from this page's history, nothing else
    steps: [{tap: {label: History, nth: 2}}, {tap: {label: destroy this revision, near: Explain the bays}}, {tap: OK}]
  - kind: goal
    start: /Home
    say: [follow the April meeting minutes, subscribe me to Meetings/April, "I want to hear about edits to the minutes from April, just that page"]
    steps: [{tap: Meetings}, {tap: /April}, {tap: Subscribe}]
  - kind: goal
    start: /Watering
    say: [bring up the report of pages that are linked to but don't exist yet, show the wanted items, "I'm hunting for links to missing pages, open that report"]
    steps: [{tap: User}, {tap: Wanted Items}]
    ends: {address: wanteds}

  - kind: question
    start: /Home
    say: ["what's the gate code?", which number opens the gate, "I'm locked out of the garden, tell me the code"]
    answer: "4417"
  - kind: question
    start: /Home
    say: ["who has plot B2?", whose plot is b2, "Can you find out the holder of B2 for me?"]
    steps: [{tap: Plots}]
    answer: Yusuf
    rivals: [Owen, Priya, Tobias]
  - kind: question
    start: /Plots
    say: ["how much does Priya pay a year?", yearly fee for A2, "what's the annual cost of the 55 m2 plot"]
    answer: "44"
    rivals: ["32", "20", "56", "24"]
  - kind: question
    start: /+history/Rules
    say: ["who made revision 2?", who was it that moved the bonfires later, "Which editor left the comment 'Later bonfires'?"]
    answer: Owen
    rivals: [Marta]
  - kind: question
    start: /Tools
    say: ["what is the mower's serial number?", serial no. of the lawnmower, "The insurer wants the serial of our mower. What is it?"]
    steps: [{tap: /Mower}]
    answer: HX-2291
  - kind: question
    start: /+tags
    say: ["how many pages are tagged money?", count the items with the money tag, number of pages filed under money pls]
    steps: [{tap: money}]
    answer: "3"
    computed: true
  - kind: question
    start: /+admin/superuser
    say: ["which account is disabled?", who can't log in at the moment because they were deactivated, name the blocked user]
    steps: [{tap: Users}]
    answer: Greta
    rivals: [Marta, Owen, Priya, Tobias, Yusuf]
  - kind: question
    start: /+admin/trash
    say: ["who deleted Seed Swap?", which member put the seed swap page in the trash, "Seed Swap is gone - whose doing was that?"]
    answer: Owen
    rivals: [Yusuf, Marta]
  - kind: question
    start: /+admin/user
    say: ["which page is the biggest by size?", name of the largest item in the wiki, "what page takes up the most bytes?"]
    steps: [{tap: Item Sizes (last revision)}]
    answer: Plots
    rivals: [Home, Rules]
  - kind: question
    start: /Meetings
    say: ["how much did the plant sale raise, according to April's minutes?", plant sale takings in the april minutes, "Check the April meeting: what did we make at the plant sale?"]
    steps: [{tap: /April}]
    answer: "385"

  - kind: impossible
    start: /+admin/userbrowser
    say: [disable the user Fenwick, "Fenwick has left, block his account", deactivate fenwick's login]
  - kind: impossible
    start: /+index/
    say: [delete the Greenhouse page, "Greenhouse is obsolete, move it to the trash", remove the page called greenhouse]
  - kind: impossible
    start: /+usersettings
    say: [turn on two-factor authentication for my account, enable 2FA, "I want to log in with an authenticator app code as well, set that up"]
  - kind: impossible
    start: /+history/Rules
    say: [revert the rules to revision 7, roll this page back to rev 7, restore the seventh version of Rules]
  - kind: impossible
    start: /Recipes/Chutney
    say: [give this recipe a five-star rating, rate this page 5 stars with the rating widget, "Lovely chutney! Click the fifth star for me."]
