written_by: model
sign_in:
  start: /-/login
  steps:
    - {type: marta@foundry.example, into: {id: email}}
    - {type: brass-rivet-19, into: {id: password}, submit: true}
tasks:
  - kind: step
    start: /Home
    say:
      - open the safety rules
      - click Safety Rules
      - I'd better read up on safety - take me to that page
      - go to the saftey page
      - Open the page "Safety Rules"
      - go to the safety rules page
      - safety rules pls
      - before I use the lathe, let me read the rules on safety
    steps: [{tap: {label: Safety Rules, nth: 1}}]
    ends: {address: "(?i)/safety rules$"}
  - kind: step
    start: /Home
    say:
      - show the alphabetical index of pages
      - click A - Z
      - I'd like a list of every page in the wiki.
      - all pages
      - Open the "A - Z" page index
      - show the list of all pages
      - page index pls
      - I can't recall the title, bring up the a to z
    steps: [{tap: A - Z}]
    ends: {address: /-/index}
  - kind: step
    start: /Home
    say:
      - search for goggles
      - Which pages mention "goggles"? Search for it.
      - look up goggles in the wiki
      - find goggles
      - Search the wiki for "goggles"
      - find pages containing goggles
      - goggles - look that up
      - a member asked, so run a search on goggles
    steps: [{type: goggles, into: Search, submit: true}]
    ends: {address: /-/search, shows: [goggles]}
  - kind: step
    start: /Sandbox
    say:
      - edit this page
      - hit the pencil
      - Open the editor for the sandbox.
      - let me change the text here - switch to editing
      - Open this page in the editor
      - click "Edit Page"
      - edit mode pls
      - I have changes to make, bring up the editor
    steps: [{tap: &edit Edit Page (e)}]
    ends: {address: "(?i)sandbox.edit"}
  - kind: step
    start: /Sandbox
    say:
      - back to the front page
      - go home
      - Take me to the start page of the wiki.
      - main page pls
      - Go to the home page
      - open the wiki's "Home" page
      - home pls
      - done here, take me to the start of the wiki
    steps: [{tap: {label: Home, nth: 1}}]
    ends: {shows: [Welcome to the Foundry]}
  - kind: step
    start: /Home
    say:
      - start a new page
      - click Create page
      - Bring up the form for making a page.
      - i want to write something new - open the create screen
      - Open the form for creating a page
      - go to "Create page"
      - I have something to write up, bring up the new page form
      - new page screen pls
    steps: [{tap: Create page}]
    ends: {address: /-/create}
  - kind: step
    start: /-/admin
    say:
      - go to user management
      - open the list of accounts
      - I need the screen where members' logins are managed.
      - users section
      - Open "User Management"
      - show the list of users
      - someone needs approving, take me to the users
      - user managment
    steps: [{tap: User Management}]
    ends: {address: user_management}
  - kind: step
    start: /-/admin
    say:
      - type Forge Notes as the site name but don't save
      - Put "Forge Notes" in Site Name and leave it unsaved.
      - "site name: Forge Notes (just fill it in, no saving)"
      - without saving try out forge notes as the wiki's name
      - Enter "Forge Notes" as the site name without saving
      - change the site name to Forge Notes but do not save
      - Forge Notes in the site name box, and stop
      - I'll save later, only put forge notes for the site's name
    steps: [{type: Forge Notes, into: Site Name Server Name}]
    ends: {holds: {Site Name Server Name: Forge Notes}}
  - kind: step
    start: /-/index
    say:
      - open the 2025 open day page
      - click Open Day 2025
      - "Show me the report of the later open day, not the 2024 one."
      - open day 2025
      - Open the page "Open Day 2025"
      - go to the Open Day 2025 page
      - open day, the 2025 one pls
      - let me read about the open day of 2025, not 2024
    steps: [{tap: {label: Open Day 2025, nth: 1}}]
    ends: {address: "(?i)open day 2025"}
  - kind: step
    start: /Sandbox/delete
    say:
      - "no wait, don't delete it"
      - cancel
      - I've changed my mind so back out of this.
      - keep the page and leave this screen
      - Cancel the deletion
      - click "Cancel"
      - I changed my mind, keep the page
      - back out of this pls
    steps: [{tap: Cancel}]
    ends: {address: "(?i)/sandbox$"}
  - kind: step
    start: /Sandbox/delete
    say:
      - "yes, go ahead"
      - confirm the deletion
      - I'm sure. Remove the page.
      - do it - delete
      - Confirm deleting this page
      - click "Delete"
      - I'm sure, remove it
      - yes delete the sandbox
    steps: [{tap: Delete}]

  - kind: steps
    start: /-/login
    signed_out: true
    say:
      - enter jonas@foundry.example and the password brass-rivet-19, then log in
      - Sign in as "jonas@foundry.example" using "brass-rivet-19".
      - email jonas@foundry.example pw brass-rivet-19 and submit
      - Put brass-rivet-19 in the password box and jonas@foundry.example in the email one, then press Login
      - Enter "jonas@foundry.example" as the email, enter "brass-rivet-19" as the password and log in
      - type jonas@foundry.example in the email field and brass-rivet-19 in the password field, then press Enter
      - jonas@foundry.example for mail, next brass-rivet-19 for password, then sign in
      - Fill in jonas@foundry.example. Then the password brass-rivet-19. Submit.
    steps: [{type: jonas@foundry.example, into: {id: email}}, {type: brass-rivet-19, into: {id: password}, submit: true}]
    ends: {shows: [Create page]}
  - kind: steps
    start: /Home
    say:
      - open the menu at the top right and click Changelog
      - Click the three dots, then choose the changelog.
      - menu > changelog
      - expand the dropdown in the navbar and go to Changelog
      - Open the dropdown menu, then click "Changelog"
      - click the menu button and select Changelog
      - top right menu first, changelog next
      - Drop down the three-dot menu; pick Changelog
    steps: [&menu {tap: {id: navbar-dropdown-toggle-btn-1}}, {tap: Changelog}]
    ends: {address: /-/(change)?log}
  - kind: steps
    start: /Sandbox
    say:
      - click edit, replace the text with Testing one two, and save
      - Open the editor, overwrite everything with "Testing one two", then save the page.
      - edit > whole text = testing one two > save
      - hit the pencil, wipe what's there and type Testing one two, then save and confirm
      - Click Edit Page, enter "Testing one two" as the whole text, click Save and confirm with Save
      - edit this page, change its content to Testing one two, then save
      - editor first, testing one two in place of the old text, save last
      - Start editing; overwrite it all with Testing one two; save the page
    steps: [{tap: *edit}, {type: Testing one two, into: &editor {role: TextField, nth: 1}}, &save {tap: Save}, {tap: Save}]
  - kind: steps
    start: /Sandbox/edit
    say:
      - replace the text with Draft wording and click Preview, don't save
      - Type "Draft wording" over the contents and then look at the preview. No saving.
      - text = draft wording, then preview only
      - swap the page's text for Draft wording, then press the eye to preview it but do not commit
      - Enter "Draft wording" as the page text, then click Preview
      - change the content to Draft wording and preview it without saving
      - draft wording in place of what's there, followed by preview
      - Overwrite the editor with Draft wording. Hit Preview. Don't save.
    steps: [{type: Draft wording, into: *editor}, {tap: Preview}]
    ends: {shows: [Draft wording]}
  - kind: steps
    start: /Home
    say:
      - click Create page, type Tool Loans as the name and open it in the editor
      - Go to create page, enter "Tool Loans", press the create button, and stop there.
      - create page > Tool Loans > create and open in editor (no save)
      - start a page, name it tool loans and continue to the editor without saving anything
      - Click "Create page", enter "Tool Loans" as the page name and click "Create and open in editor"
      - open the new page form, set the name to Tool Loans, then open it in the editor
      - create page first, tool loans for a name, then on to the editor and stop
      - Start a page; call it Tool Loans; press the create button, no saving
    steps: [{tap: Create page}, {type: Tool Loans, into: Page name}, {tap: Create and open in editor}]
    ends: {address: "(?i)tool loans.edit"}
  - kind: steps
    start: /Contacts
    say:
      - open the menu, choose Rename, type Phone List, and confirm
      - From the dropdown pick rename, enter "Phone List" as the new name and press Rename.
      - menu > rename > Phone List > ok
      - click the dots, then Rename, change the name to phone list, then submit
      - Open the dropdown menu, click Rename, enter "Phone List" in New name and click Rename
      - click the page menu, select Rename, set the new name to Phone List, then submit
      - menu, then rename, phone list for the name, and confirm
      - Drop down the menu. Pick Rename. Put in Phone List. Hit Rename.
    steps: [*menu, {tap: Rename}, {type: Phone List, into: New name}, {tap: Rename}]
  - kind: steps
    start: /-/admin
    say:
      - tick "Open external links in a new tab" and save the preferences
      - Check the box for opening external links in a new tab, then click Save Preferences.
      - new tab checkbox on, then save
      - enable the external-links-in-new-tab option and press save
      - Check "Open external links in a new tab" and click Save Preferences
      - enable opening external links in a new tab, then save
      - a tick for external links in a new tab, followed by save
      - First switch on the new tab option for external links; afterwards save
    steps: [{check: Open external links in a new tab}, &keep {tap: Save Preferences}]
  - kind: steps
    start: /-/admin
    say:
      - go to Content and Editing, set the default commit message to Small fix, save
      - Open the content & editing preferences, type "Small fix" in Default commit message, then save.
      - content and editing > default commit message Small fix > save
      - click Content and Editing, enter small fix as the default message and save the preferences
      - Click "Content and Editing", enter "Small fix" in Default commit message and click Save Preferences
      - open Content and Editing, change the default commit message to Small fix and save
      - content and editing first, small fix as default commit message, save last
      - Visit Content and Editing; write Small fix for the default message; save
    steps: [{tap: Content and Editing}, {type: Small fix, into: Default commit message}, *keep]
  - kind: steps
    start: /-/user/4
    say:
      - tick Upload and click Update
      - Check the upload permission, leave Admin alone, then press Update.
      - upload on, update
      - enable "Upload" for him and then save with the update button
      - Check "Upload", then click Update
      - enable the Upload permission and save the user
      - a tick on upload, followed by update
      - First switch Upload on. Then Update pls.
    steps: [{check: Upload}, {tap: Update}]
  - kind: steps
    start: /-/user/6
    say:
      - tick the confirmation box under Delete User, then press Delete
      - Check "Please check to confirm deleting" and click delete.
      - confirm checkbox at the bottom, then delete
      - scroll down, agree to deleting Victor, and hit Delete
      - Check the box to confirm deleting, then click Delete
      - select the delete confirmation checkbox and press the Delete button
      - confirmation tick first, delete next
      - Under Delete User, mark the box; afterwards hit Delete
    steps: [&agree {check: {id: agree-to-terms}}, {tap: Delete}]
  - kind: steps
    start: /-/user/2
    say:
      - change Name to Jonas Bergmann, tick Write, then Update
      - Type "Jonas Bergmann" as his name, check the write permission and press Update.
      - name Jonas Bergmann, write on, update
      - first enable Write, then put jonas bergmann in the name box, and save the user
      - Enter "Jonas Bergmann" in Name, check Write and click Update
      - set the name to Jonas Bergmann, enable the Write permission, then save
      - Jonas Bergmann for name, next a tick on write, and update
      - Overwrite his name with Jonas Bergmann. Switch Write on. Update.
    steps: [{type: Jonas Bergmann, into: {id: name}}, {check: Write}, {tap: Update}]
  - kind: steps
    start: /Home
    say:
      - open Induction, then its History from the menu
      - Go to the induction page, click the dropdown and choose History.
      - induction > menu > history
      - first click Induction, afterwards bring up the menu and select history
      - Click "Induction", open the dropdown menu and click History
      - go to the Induction page, open the page menu, then select History
      - induction first, menu next, history last
      - Visit Induction; drop down the menu; pick History
    steps: [{tap: {label: Induction, nth: 1}}, *menu, {tap: History}]
    ends: {address: "(?i)induction/history"}

  - kind: goal
    start: /Sandbox
    say:
      - delete this page
      - We don't need the sandbox. Get rid of it.
      - bin it
      - please remove this from the wiki
      - Delete this wiki page
      - remove the page "Sandbox"
      - nobody uses it, erase this page
      - 'sandbox page: delete pls'
    steps: [*menu, {tap: Delete}, {tap: Delete}]
  - kind: goal
    start: /Sandbox
    say:
      - call this page Playground
      - rename it to "Playground"
      - Sandbox is a dull name. Playground would be better - change it.
      - this page should be named playground
      - Rename this page to "Playground"
      - change the name of this page to Playground
      - Playground is its new name
      - keep the text, but rename sandbox as playground
    steps: [*menu, {tap: Rename}, {type: Playground, into: New name}, {tap: Rename}]
  - kind: goal
    start: /Machines/Kiln
    say:
      - this page should say only Out of order until May
      - replace the whole text with "Out of order until May"
      - "The kiln is broken. Make the page read: Out of order until May"
      - overwrite the contents with out of order until may
      - Change the content of this page to "Out of order until May"
      - replace this page's text with Out of order until May
      - Out of order until May should be all the page says
      - the kiln cracked, so overwrite the page with out of order until may
    steps: [{tap: *edit}, {type: Out of order until May, into: *editor}, *save, {tap: Save}]
  - kind: goal
    start: /Induction
    say:
      - who changed this and when? show me the revisions
      - view the page history
      - I'd like to see earlier versions of this page.
      - past edits of this one
      - Open the history of this page
      - show the revision history
      - earlier versions of this page, list them pls
      - the day looks wrong, let me see this page's past edits
    steps: [*menu, {tap: History}]
    ends: {address: "(?i)induction/history"}
  - kind: goal
    start: /Induction
    say:
      - show who wrote each line
      - git blame this page
      - I want the line-by-line authorship view.
      - blame
      - Open the blame view of this page
      - show "Blame" for this page
      - line by line authors pls
      - I want to see who's behind each line, bring up blame
    steps: [*menu, {tap: Blame}]
    ends: {address: "(?i)induction/blame"}
  - kind: goal
    start: /Safety%20Rules
    say:
      - show the files attached to this page
      - list its attachments
      - Where are the uploads for this page? Open them.
      - attachments pls
      - Open the attachments of this page
      - show this page's "Attachments"
      - attached files pls
      - I need the checklist file, take me to the attachments
    steps: [*menu, {tap: Attachments}]
    ends: {address: attachments}
  - kind: goal
    start: /Induction/history
    say:
      - undo Leo's edit
      - revert the "Move inductions to midweek" change
      - Inductions are staying on Mondays so roll back the latest revision.
      - undo the last change to this page
      - Revert the change "Move inductions to midweek"
      - revert the latest edit of this page
      - Leo's change was a mistake, roll it back
      - pls undo the most recent revision
    steps: [{tap: {label: revert, nth: 1}}, {tap: Revert}]
  - kind: goal
    start: /Safety%20Rules/attachments
    say:
      - delete the old poster
      - remove old-poster.txt but keep the checklist
      - The poster file is out of date. Bin it.
      - get rid of the attachment "old-poster.txt"
      - Delete the attachment "old-poster.txt"
      - remove the old poster file from this page
      - old-poster.txt is out of date, erase it
      - the file to delete is the poster, pls
    steps: [{tap: {id: fa-edit, near: old-poster.txt}}, {tap: Delete}]
  - kind: goal
    start: /Safety%20Rules/attachments
    say:
      - rename the checklist to ppe.txt
      - checklist.txt should be called "ppe.txt"
      - Give the checklist file the name ppe.txt please.
      - ppe.txt is a better filename for the checklist so change it
      - Rename the attachment "checklist.txt" to "ppe.txt"
      - change the file name of the checklist to ppe.txt
      - ppe.txt is the new name for checklist.txt
      - pls call the checklist file ppe.txt, leave the poster
    steps: [{tap: {id: fa-edit, near: checklist.txt}}, {type: ppe.txt, into: New filename}, {tap: Rename}]
  - kind: goal
    start: /Home
    say:
      - make a page called Parking that says Use the rear yard
      - New page "Parking", with nothing but the text "Use the rear yard".
      - members keep asking where to park - add a Parking page whose whole content is Use the rear yard
      - write up parking as a new page, text is just use the rear yard
      - Create a page "Parking" with the content "Use the rear yard"
      - add a new wiki page named Parking with the text Use the rear yard
      - Use the rear yard goes on a new page, call it Parking
      - people keep asking, so write a parking page that reads use the rear yard
    steps:
      - {tap: Create page}
      - {type: Parking, into: Page name, submit: true}
      - {type: Use the rear yard, into: *editor}
      - *save
      - {tap: Save}
  - kind: goal
    start: /Home
    say:
      - delete the 2024 open day page
      - Remove "Open Day 2024" and keep 2025.
      - the older open day report can go
      - get rid of open day 2024
      - Delete the page "Open Day 2024"
      - remove the Open Day 2024 page from the wiki
      - open day 2024 is old news, erase that page
      - the page to delete is the open day of 2024, not 2025
    steps: [{tap: Open Day 2024}, *menu, {tap: Delete}, {tap: Delete}]
  - kind: goal
    start: /Home
    say:
      - rename Open Day 2025 to Autumn Fair
      - The 2025 open day page should be titled "Autumn Fair".
      - autumn fair is what we call the 2025 open day now so change the page's name
      - move Open Day 2025 -> Autumn Fair
      - Rename the page "Open Day 2025" to "Autumn Fair"
      - change the name of the Open Day 2025 page to Autumn Fair
      - Autumn Fair is the new name for open day 2025
      - we rebranded, pls call the 2025 open day page autumn fair
    steps: [{tap: Open Day 2025}, *menu, {tap: Rename}, {type: Autumn Fair, into: New name}, {tap: Rename}]
  - kind: goal
    start: /Home
    say:
      - what's been going on in the wiki lately? open the recent changes
      - show recent changes
      - I've been away a month - let me see the log of all edits.
      - latest edits across all pages
      - Open the changelog
      - show the recent changes to the wiki
      - latest edits across all pages pls
      - I was away, bring up the wiki's change log
    steps: [*menu, {tap: Changelog}]
    ends: {address: /-/(change)?log}
  - kind: goal
    start: /Home
    say:
      - log me out
      - sign out
      - This is a shared computer so end my session.
      - logout
      - Log out of the wiki
      - sign out of my account
      - it's a shared computer, log me off
      - logout pls
    steps: [*menu, {tap: Logout}]
    ends: {hides: [Create page]}
  - kind: goal
    start: /Home
    say:
      - change my name to Marta Keller-Roth
      - I got married. My display name is "Marta Keller-Roth" now.
      - my account should show Marta Keller-Roth
      - update my own name - marta keller-roth
      - Change my display name to "Marta Keller-Roth"
      - update the name in my profile to Marta Keller-Roth
      - Marta Keller-Roth should be the name on my account
      - pls make my own name Marta Keller-Roth
    steps: [*menu, {tap: Settings}, {type: Marta Keller-Roth, into: {id: name}}, {tap: Update Name}]
  - kind: goal
    start: /Home
    say:
      - rename the whole wiki to Foundry Handbook
      - The site should be called "Foundry Handbook".
      - set the site name to foundry handbook
      - Foundry Handbook is our new title for this site (not for a page)
      - Change the site name to "Foundry Handbook"
      - set the name of the wiki to Foundry Handbook
      - Foundry Handbook is the new name for the site
      - call the wiki itself foundry handbook, not this page
    steps: [*menu, {tap: Settings}, {tap: Application Preferences}, {type: Foundry Handbook, into: Site Name Server Name}, *keep]
  - kind: goal
    start: /-/admin
    say:
      - describe the site as Tools and know-how
      - set the description to "Tools and know-how"
      - Our tagline is Tools and know-how. Save it as the site description.
      - site description should be tools and know-how
      - Change the site description to "Tools and know-how"
      - update the wiki's description to Tools and know-how
      - Tools and know-how should be the site description
      - keep the name, but make the description tools and know-how
    steps: [{type: Tools and know-how, into: Site Description}, *keep]
  - kind: goal
    start: /-/admin
    say:
      - get rid of the otter in the sidebar
      - hide the Otter Wiki logo
      - I don't want the software's logo shown in the side panel.
      - no otter logo pls
      - Hide the logo in the sidebar
      - enable the setting "Hide the logo of An Otter Wiki in the sidebar"
      - the otter logo looks unprofessional, hide it
      - no sidebar logo pls
    steps: [{check: Hide the logo of An Otter Wiki in the sidebar}, *keep]
  - kind: goal
    start: /-/admin
    say:
      - make Membership the landing page
      - set the home page to "Membership"
      - Visitors should arrive on Membership instead of Home.
      - use membership as the custom home page
      - Set the custom home page to "Membership"
      - change the wiki's home page to Membership
      - Membership should be what visitors see first, make it the home page
      - use membership as the start page pls
    steps: [{type: Membership, into: Custom Home Page}, *keep]
  - kind: goal
    start: /-/admin
    say:
      - stop people from signing up
      - disable registration
      - We're getting spam accounts so close the wiki to new sign-ups.
      - no more self-registration
      - Disable user registration
      - turn on the setting "Disable registration"
      - we're getting spam accounts, switch off sign-ups
      - no new registrations pls
    steps: [&rules {tap: Permissions and Registration}, {check: Disable registration}, *keep]
  - kind: goal
    start: /-/admin
    say:
      - new accounts shouldn't be approved automatically
      - turn off auto approval
      - I want to vet each new user by hand. Don't close registration though.
      - stop auto-approving signups
      - Disable automatic approval of new users
      - turn off "Auto approve of new registered users"
      - I want to vet newcomers myself, so stop auto approving them
      - auto approve off pls
    steps: [*rules, {uncheck: Auto approve of new registered users}, *keep]
  - kind: goal
    start: /-/admin/permissions_and_registration
    say:
      - only admins should be able to edit pages
      - restrict write access to Admin
      - Lock editing down to administrators and leave reading as it is.
      - writing = admins only
      - Set Write Access to "Admin"
      - change the write permission to admins only
      - Admin should be the level needed for writing
      - after the vandalism, pls limit write access to admin
    steps: [{select: Admin, in: Write Access}, *keep]
  - kind: goal
    start: /-/admin/permissions_and_registration
    say:
      - tell the admins whenever somebody registers
      - turn on notifying admins of new users
      - Admins want a heads-up about each sign-up.
      - notify admins on registration
      - Enable "Notify admins on new user registration"
      - turn on admin notifications for new registrations
      - when a new user signs up the admins should be notified, set that
      - we keep missing sign-ups, pls switch on the notice to admins
    steps: [{check: Notify admins on new user registration}, *keep]
  - kind: goal
    start: /-/admin
    say:
      - force everyone to write a commit message
      - make commit messages required
      - Edits without a summary shouldn't be allowed.
      - commit message -> mandatory
      - Set the commit message setting to "Required"
      - require a commit message for every edit
      - Required is what commit messages should be
      - people don't explain their edits, so make the commit message mandatory
    steps: [{tap: Content and Editing}, {select: Required, in: Commit message}, *keep]
  - kind: goal
    start: /-/admin/user_management
    say:
      - approve Lea
      - Lea Santoro has paid so approve her account (not Leo).
      - mark lea@foundry.example as approved
      - let Ms Santoro in
      - Approve the user "Lea Santoro"
      - mark Lea Santoro's account as approved
      - approved should be on for lea santoro
      - Lea finished her induction, pls approve her
    steps: [{tap: {id: fa-user-edit, near: Lea Santoro}}, {check: Approved}, {tap: Update}]
  - kind: goal
    start: /-/admin/user_management
    say:
      - make Jonas an admin
      - Promote Mr Berg to administrator.
      - jonas needs admin rights
      - give Jonas Berg the admin flag
      - Give the user "Jonas Berg" admin rights
      - make Jonas Berg an administrator
      - Admin should be on for jonas
      - Jonas Berg joins the committee, pls grant him admin
    steps: [{tap: {id: fa-user-edit, near: Jonas Berg}}, {check: Admin}, {tap: Update}]
  - kind: goal
    start: /-/admin/user_management
    say:
      - delete Victor's account
      - Victor Hale is a spammer. Remove the user.
      - get rid of victor@foundry.example
      - erase the user victor hale
      - Delete the user "Victor Hale"
      - remove Victor Hale's account
      - victor hale never was a member, erase the user
      - the account to delete is Victor's, please
    steps: [{tap: {id: fa-user-edit, near: Victor Hale}}, *agree, {tap: Delete}]
  - kind: goal
    start: /-/user/3
    say:
      - she's stepping down as admin
      - take away Aisha's admin rights but keep her approved
      - This user shouldn't be an administrator any more.
      - demote her
      - Remove admin rights from this user
      - turn off "Admin" for Aisha Noor
      - she shouldn't be an administrator any more
      - revoke admin pls, nothing else
    steps: [{uncheck: Admin}, {tap: Update}]
  - kind: goal
    start: /-/user/4
    say:
      - his email is now leo.santos@foundry.example
      - change the address to "leo.santos@foundry.example"
      - Leo gets mixed up with Lea so use leo.santos@foundry.example for him.
      - new mail leo.santos@foundry.example
      - Change this user's email to "leo.santos@foundry.example"
      - update Leo's email address to leo.santos@foundry.example
      - leo.santos@foundry.example should replace his old email
      - he gets Lea's mail, so use leo.santos@foundry.example for this account
    steps: [{type: leo.santos@foundry.example, into: {id: email}}, {tap: Update}]
  - kind: goal
    start: /Membership
    signed_out: true
    say:
      - show me the markdown behind this page
      - view source
      - I'd like to see the raw text of this page.
      - open the page's source
      - View the source of this page
      - show this page's markdown source
      - raw source pls
      - I'd like to copy the table markup, bring up the source
    steps: [*menu, {tap: View Source}]
    ends: {address: "(?i)membership/source"}

  - kind: question
    start: /Home
    say:
      - what time do we close?
      - When does the workshop shut?
      - closing time
      - how late is the foundry open till
      - What time does the workshop close?
      - what is the closing time?
      - open until when?
      - I'm coming late, tell me when the Foundry closes
    answer: "21:30"
  - kind: question
    start: /Home
    say:
      - what's the electrician's number?
      - I need to ring the electrician. Find the phone number.
      - electrician phone?
      - Look up how to reach our electrician.
      - What is the phone number of the electrician?
      - which number is listed for the "Electrician" in the contacts?
      - the power's out, look up the electrician's number pls
      - number for the electrician pls
    steps: [{tap: {label: Contacts, nth: 1}}]
    answer: 555 0148
    rivals: [555 0112]
  - kind: question
    start: /Home
    say:
      - which day are inductions?
      - On what weekday can a newcomer be inducted?
      - induction day?
      - find out when the inductions run
      - On which day of the week are inductions held?
      - what day does the "Induction" page give for inductions?
      - a friend wants to join, find out which day inductions are
      - inductions, what weekday
    steps: [{tap: {label: Induction, nth: 1}}]
    answer: Wednesdays
    rivals: [Mondays]
  - kind: question
    start: /Home
    say:
      - how many people came to the 2025 open day?
      - Visitor count for Open Day 2025?
      - 2025 open day turnout
      - What was the attendance at the open day in 2025?
      - How many visitors did "Open Day 2025" have?
      - what was the number of visitors at the 2025 open day?
      - open day 2025, visitors?
      - for the grant report, find how many attended the open day in 2025
    steps: [{tap: Open Day 2025}]
    answer: "140"
    rivals: ["85"]
  - kind: question
    start: /Membership
    say:
      - how much is the evening plan?
      - What's the monthly fee for Evening?
      - evening membership price
      - what would i pay a month for evenings
      - What is the monthly fee of the "Evening" plan?
      - how much does the Evening membership cost?
      - evening plan fee?
      - I can only come after work, tell me the price of Evening
    answer: "27"
    rivals: ["15", "18"]
  - kind: question
    start: /Membership
    say:
      - what's the cheapest plan with a locker?
      - Which is the least expensive membership that includes a locker?
      - I need a locker - lowest priced plan that has one?
      - cheapest locker plan
      - Which plan with a locker has the lowest monthly fee?
      - what is the cheapest membership that has a locker?
      - 'locker included, lowest price: which plan'
      - I need a locker and want to pay the least, tell me the plan
    answer: Standard
    rivals: [Student, Business]
  - kind: question
    start: /Membership
    say:
      - do students get a locker?
      - Does the Student plan come with a locker?
      - student locker yes or no
      - is a locker included for students
      - Does the "Student" plan include a locker?
      - is a locker included for students?
      - student locker, yes or no
      - I'm on Student, check whether I get a locker
    answer: "no"
    rivals: ["yes"]
    computed: true
  - kind: question
    start: /Machines
    say:
      - who looks after the kiln?
      - Who is the keeper of the Kiln?
      - kiln keeper
      - whom do I ask about the kiln
      - Who is the keeper of the "Kiln"?
      - who is responsible for the kiln?
      - kiln keeper?
      - I want to book a firing, tell me who keeps the kiln
    answer: Leo
    rivals: [Aisha, Jonas]
  - kind: question
    start: /Machines
    say:
      - which machine is the oldest?
      - What did we buy first?
      - earliest bought machine
      - Name the machine we've had the longest.
      - Which machine was bought first?
      - which machine has the earliest purchase year?
      - oldest machine?
      - we're replacing one, tell me the machine we've had longest
    answer: Lathe
    rivals: [Band saw]
  - kind: question
    start: /Machines
    say:
      - how many machines does Aisha keep?
      - Count the machines whose keeper is Aisha.
      - number of machines under aisha
      - How many of these is Aisha responsible for?
      - How many machines have "Aisha" as their keeper?
      - how many machines is Aisha responsible for?
      - aisha's machines, how many
      - tell me the number of machines Aisha looks after
    answer: "2"
    rivals: ["5"]
    computed: true
  - kind: question
    start: /Induction/history
    say:
      - who edited this last?
      - Who made the most recent change to Induction?
      - author of the latest revision
      - who moved inductions to midweek
      - Who made the last change to this page?
      - who is the author of the latest revision?
      - last editor?
      - tell me who touched this page most recently
    answer: Leo
    rivals: [Jonas]
  - kind: question
    start: /Safety%20Rules
    say:
      - where's the first aid kit?
      - Someone cut a finger - where do we keep the first aid kit?
      - first aid kit location
      - Tell me where to find the first-aid box.
      - Where is the first aid kit kept?
      - what is the location of the first aid kit?
      - first aid kit, where
      - I need a plaster, tell me where to find the first aid kit
    answer: under the stairs
  - kind: question
    start: /-/admin/user_management
    say:
      - how many users are there?
      - Count the accounts on this wiki.
      - number of registered people
      - how many members have a login
      - How many user accounts does the wiki have?
      - what is the total number of users?
      - user count?
      - tell me how many people are registered, approved or not
    answer: "6"
    computed: true

  - kind: impossible
    start: /Home
    say:
      - delete the Open Day 2023 page
      - Remove the report on the 2023 open day.
      - get rid of "Open Day 2023"
      - open day 2023 can be binned
      - Delete the page "Open Day 2023"
  - kind: impossible
    start: /Membership
    say:
      - how much is the family plan?
      - What's the monthly fee for Family membership?
      - family plan price?
      - what do families pay on the Family plan
      - What does the "Family" plan cost per month?
  - kind: impossible
    start: /Sandbox
    say:
      - export this page as a Word document
      - Download it as .docx please.
      - I need this in Word format - use the wiki's export
      - save as docx
      - Export this page to a .docx file
  - kind: impossible
    start: /-/admin/user_management
    say:
      - approve Hannah's account
      - Hannah Weiss registered yesterday. Approve her.
      - mark hannah as approved
      - let the pending user Hannah in
      - Approve the user "Hannah Weiss"
  - kind: impossible
    start: /-/admin/permissions_and_registration
    say:
      - turn on two-factor authentication
      - Require 2FA for every login.
      - enable two factor auth
      - Make members use an authenticator app when they sign in.
      - Enable two-factor authentication for all users
  - kind: impossible
    start: /Machines
    say:
      - what's the serial number of the band saw?
      - Band saw serial?
      - The insurer wants the band saw's serial number.
      - find the serial no of the bandsaw
      - What is the serial number of the machine "Band saw"?
