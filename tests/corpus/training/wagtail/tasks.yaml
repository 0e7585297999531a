written_by: model
sign_in:
  start: /admin/login/
  steps:
    - {type: ines, into: Username}
    - {type: tide-table-52, into: Password, submit: true}
tasks:
  - kind: step
    start: /admin/
    say:
      - show the photo library
      - open Images
      - I'd like to browse our pictures.
      - go to imgs
    steps: [{tap: Images}]
    ends: {address: admin/images/$}
  - kind: step
    start: /admin/
    say:
      - search the pages for annual
      - Find pages with "annual" in them.
      - look up annual
      - Run a page search on Annual please
    steps: [{type: annual, into: Search term, submit: true}]
    ends: {address: "(?i)q=annual"}
  - kind: step
    start: /admin/pages/4/
    say:
      - open the lifeboat story
      - edit "Lifeboat returns home"
      - Take me into the editor for the piece on the lifeboat.
      - click lifeboat returns home
    steps: [{tap: Lifeboat returns home}]
    ends: {address: pages/7/edit}
  - kind: step
    start: /admin/pages/4/
    say:
      - sort by title
      - put these in alphabetical order
      - Order the news pages by their names.
      - click the Title column
    steps: [{tap: Title}]
    ends: {address: ordering=-?title}
  - kind: step
    start: /admin/pages/3/
    say:
      - show the pages inside Events
      - drill into events
      - Explore the children of "Events" rather than editing it.
      - what's under Events? go down a level
    steps: [{tap: Explore child pages of 'Events'}]
    ends: {address: pages/5/$}
  - kind: step
    start: /admin/pages/16/edit/
    say:
      - switch to the Promote tab
      - show the SEO settings of this page
      - Where's the slug? Open that tab.
      - promote
    steps: [{tap: Promote}]
    ends: {shows: [For search engines]}
  - kind: step
    start: /admin/pages/16/edit/
    say:
      - put 9 as the price but don't save
      - Price 9. Leave it unsaved.
      - type 9 in the price box and nothing more
      - without saving or publishing change the price to 9
    steps: [{type: "9", into: Price}]
    ends: {holds: {"Price *": "9"}}
  - kind: step
    start: /admin/snippets/museum/guide/
    say:
      - open Fay's record
      - click Fay Lombard
      - I want to edit the French-speaking guide.
      - bring up Lombard (Fay and not Bea Lombardi)
    steps: [{tap: Fay Lombard}]
    ends: {address: guide/edit/6}
  - kind: step
    start: /admin/users/
    say:
      - search users for weiss
      - find "Weiss" in this list
      - Is there an account for weiss? Search.
      - filter the people by typing Weiss
    steps: [{type: weiss, into: Search term}]
    ends: {address: "(?i)q=weiss"}
  - kind: step
    start: /admin/users/
    say:
      - start adding a user
      - click Add a user
      - Open the form for a new colleague's account.
      - new user form
    steps: [{tap: Add a user}]
    ends: {address: users/(new|add)}
  - kind: step
    start: /admin/pages/9/unpublish/
    say:
      - yes take it offline
      - confirm
      - Go ahead and unpublish.
      - I'm sure - unpublish it
    steps: [&unpublish {tap: "Yes, unpublish it"}]

  - kind: steps
    start: /admin/login/
    signed_out: true
    say:
      - sign in with username yuki and password tide-table-52
      - Enter "yuki", then "tide-table-52", then press Sign in.
      - login yuki / tide-table-52
      - The password is tide-table-52 and the user is yuki. Fill both in and submit.
    steps: [{type: yuki, into: Username}, {type: tide-table-52, into: Password, submit: true}]
    ends: {shows: [Yuki]}
  - kind: steps
    start: /admin/
    say:
      - open Settings and click Redirects
      - Settings > Redirects
      - In the side menu expand settings then choose the redirects.
      - click settings then redirects
    steps: [{tap: Settings}, {tap: Redirects}]
    ends: {address: admin/redirects/$}
  - kind: steps
    start: /admin/
    say:
      - click Reports then Locked pages
      - Open the reports menu and pick "Locked pages".
      - reports > locked pages
      - expand Reports and then go to the one about locked pages
    steps: [{tap: Reports}, {tap: Locked pages}]
    ends: {address: reports/locked}
  - kind: steps
    start: /admin/pages/16/edit/
    say:
      - tick Sold out and click Save draft
      - Check the sold out box and then save as a draft. Don't publish.
      - sold out on > save draft
      - enable "Sold out" then press the draft button
    steps: [{check: Sold out}, &draft {tap: Save draft}]
  - kind: steps
    start: /admin/pages/16/edit/
    say:
      - set Audience to Schools, open the arrow next to Save draft and click Publish
      - Choose "Schools" as the audience, then More actions, then Publish.
      - audience schools, then publish from the menu at the bottom
      - pick schools in the audience list and then expand the save button and publish
    steps: [{select: Schools, in: Audience}, &actions {tap: More actions}, &publish {tap: Publish}]
  - kind: steps
    start: /admin/pages/7/edit/
    say:
      - go to Promote, type Lifeboat homecoming as the title tag, save the draft
      - Open the Promote tab, put "Lifeboat homecoming" in Title tag and click Save draft.
      - promote > title tag lifeboat homecoming > save draft
      - switch to promote, fill the title tag with Lifeboat homecoming, then save but do not publish
    steps: [{tap: Promote}, {type: Lifeboat homecoming, into: Title tag}, *draft]
  - kind: steps
    start: /admin/pages/4/
    say:
      - tick Volunteers wanted and Annual report 2025, click Publish and confirm
      - Select the two drafts, press Publish in the bar at the bottom, then say yes.
      - check annual report 2025 + volunteers wanted > publish > yes
      - Put ticks on "Volunteers wanted" and "Annual report 2025", then bulk publish them and confirm
    steps:
      - {check: {label: Select, near: Volunteers wanted}}
      - {check: {label: Select, near: Annual report 2025}}
      - {tap: Publish}
      - {tap: "Yes, publish"}
  - kind: steps
    start: /admin/pages/5/
    say:
      - open the dots next to Pirate day, choose Delete, and confirm
      - In the Pirate day row click more options, then Delete, then "Yes, delete it".
      - pirate day menu > delete > yes
      - use the three-dot menu of the pirate event to delete it and then confirm
    steps: [{tap: More options for 'Pirate day'}, {tap: Delete}, &delete {tap: "Yes, delete it"}]
  - kind: steps
    start: /admin/snippets/museum/guide/
    say:
      - click Add guide, enter Gus Meyer as the name and German as the language, then Save
      - Press add, type "Gus Meyer" and "German" in Name and Language, and create it.
      - add guide > Gus Meyer > language German > save
      - open the new guide form, put german for language, gus meyer for name, submit
    steps: [{tap: Add guide}, {type: Gus Meyer, into: Name}, {type: German, into: Language}, {tap: Save}]
  - kind: steps
    start: /admin/users/edit/2/
    say:
      - open Roles then tick Moderators and save
      - Go to the Roles tab and check "Moderators" too. Then Save.
      - roles > moderators on > save
      - click roles and add the moderators group (editors stays) and then save
    steps: [{tap: Roles}, {check: Moderators}, {tap: Save}]
  - kind: steps
    start: /admin/documents/
    say:
      - click Floor plan, change the title to Gallery map, Save
      - Open the floor plan document, type "Gallery map" as its title and save.
      - floor plan > title gallery map > save
      - go into Floor plan then overwrite the title with Gallery map and press save
    steps: [{tap: Floor plan}, {type: Gallery map, into: Title}, {tap: Save}]
  - kind: steps
    start: /admin/account/
    say:
      - set the admin theme to Dark and save
      - Choose "Dark" under Admin theme then click Save.
      - theme dark > save
      - pick dark in the theme dropdown and afterwards save my account
    steps: [{select: Dark, in: Admin theme}, {tap: Save}]

  - kind: goal
    start: /admin/pages/10/edit/
    say:
      - put this live
      - publish it
      - The volunteer appeal is approved so make it public.
      - go live with this page
    steps: [*actions, *publish]
  - kind: goal
    start: /admin/pages/10/edit/
    say:
      - send this for review
      - submit it to the moderators
      - Somebody should approve this first so put it up for moderation and don't publish.
      - request approval
    steps: [*actions, {tap: Submit to Moderators approval}]
  - kind: goal
    start: /admin/pages/16/edit/
    say:
      - tickets are 8 now - update the live page
      - change the price to 8 and publish
      - The workshop costs 8 from today and visitors should see that.
      - price 8 then go live
    steps: [{type: "8", into: Price}, *actions, *publish]
  - kind: goal
    start: /admin/pages/16/edit/
    say:
      - move this to 2026-05-16 as a draft
      - The new date is 2026-05-16. Save it but don't publish yet.
      - draft a date change to 2026-05-16
      - it may slip to 2026-05-16 so save that in the draft only
    steps: [{type: 2026-05-16, into: Date}, *draft]
  - kind: goal
    start: /admin/pages/7/edit/
    say:
      - retitle this Our lifeboat is back and publish
      - The live headline should be "Our lifeboat is back".
      - publish with the new title our lifeboat is back
      - Change the heading to Our lifeboat is back and push it to the site.
    steps: [{type: Our lifeboat is back, into: Title}, *actions, *publish]
  - kind: goal
    start: /admin/pages/7/edit/
    say:
      - make this show up in the site's menus and publish
      - I want this article in the navigation on the live site.
      - show in menus + publish
      - Turn on "Show in menus" for it and make that live.
    steps: [{tap: Promote}, {check: Show in menus}, *actions, *publish]
  - kind: goal
    start: /admin/pages/8/edit/
    say:
      - in a draft make the body read Soup is off today
      - Replace the body text with "Soup is off today" and save without publishing.
      - body = soup is off today (draft only)
      - Draft this as the whole body - Soup is off today
    steps: [{type: Soup is off today, into: {role: TextField, nth: 4}}, *draft]
  - kind: goal
    start: /admin/pages/9/edit/
    say:
      - the roof is done so take this offline
      - unpublish this page
      - Hide it from visitors but don't delete it.
      - pull this from the live site
    steps: [*actions, {tap: Unpublish}, *unpublish]
  - kind: goal
    start: /admin/pages/4/
    say:
      - take the cafe menu story off the site but keep it
      - unpublish "New cafe menu"
      - The cafe article shouldn't be live any more.
      - make new cafe menu a draft again
    steps: [{tap: More options for 'New cafe menu'}, {tap: Unpublish}, *unpublish]
  - kind: goal
    start: /admin/pages/4/
    say:
      - delete the 2024 annual report page
      - Remove "Annual report 2024" for good and keep 2025.
      - bin the older annual report
      - get rid of annual report 2024
    steps: [{tap: More options for 'Annual report 2024'}, {tap: Delete}, *delete]
  - kind: goal
    start: /admin/pages/4/
    say:
      - draft a news article called Winter lectures
      - Add an article "Winter lectures" under News, saved but not published.
      - new article here - winter lectures - keep it as a draft
      - I'll write it later, just save an unpublished article titled Winter lectures
    steps: [{tap: Add child page}, {tap: Article}, {type: Winter lectures, into: Title}, *draft]
  - kind: goal
    start: /admin/pages/5/
    say:
      - publish a new event Fossil hunt for families
      - Create the event "Fossil hunt" with Families as its audience and put it live.
      - we're running a Fossil hunt, aimed at families. add the event and publish
      - new live event fossil hunt, audience families
    steps:
      - {tap: Add child page}
      - {tap: Event}
      - {type: Fossil hunt, into: Title}
      - {select: Families, in: Audience}
      - *actions
      - *publish
  - kind: goal
    start: /admin/pages/5/
    say:
      - Shanty night has sold out - show that on the site
      - mark "Shanty night" sold out and publish
      - No tickets left for the shanties. Update the live page.
      - shanty night = sold out and live
    steps: [{tap: Shanty night}, {check: Sold out}, *actions, *publish]
  - kind: goal
    start: /admin/pages/5/
    say:
      - announce Pirate day by publishing it
      - make the one draft event live
      - The pirate day page can go public now.
      - publish pirate day
    steps: [{tap: Pirate day}, *actions, *publish]
  - kind: goal
    start: /admin/pages/6/
    say:
      - show the edit history of Opening times
      - Who's been changing the opening times page? Open its history.
      - opening times revisions
      - I want the log of changes to "Opening times".
    steps: [{tap: More options for 'Opening times'}, {tap: {label: History, nth: 2}}]
    ends: {address: pages/13/history}
  - kind: goal
    start: /admin/snippets/museum/guide/edit/3/
    say:
      - Colm is on the payroll now so he's no volunteer
      - he's no longer a volunteer
      - Take the volunteer flag off this guide.
      - not a volunteer any more - save that
    steps: [{uncheck: Volunteer}, {tap: Save}]
  - kind: goal
    start: /admin/
    say:
      - the guide Dina has now led 64 tours
      - set tours led to 64 for the guide Dina Haddad
      - Bump our Arabic-speaking guide's tour count to 64.
      - guide haddad - 64 tours
    steps: [{tap: Guides}, {tap: Dina Haddad}, {type: "64", into: Tours led}, {tap: Save}]
  - kind: goal
    start: /admin/snippets/museum/guide/
    say:
      - Emil has retired so remove him
      - delete the guide Emil Novak
      - Take Mr Novak off the list of guides.
      - bin emil
    steps: [{tap: More options for 'Emil Novak'}, {tap: Delete}, &sure {tap: "Yes, delete"}]
  - kind: goal
    start: /admin/images/1/
    say:
      - call this picture Morning in the harbour
      - rename the image "Morning in the harbour"
      - A better title would be Morning in the harbour so use that.
      - title -> morning in the harbour
    steps: [{type: Morning in the harbour, into: Title}, {tap: Save}]
  - kind: goal
    start: /admin/images/2/
    say:
      - move this into the Press collection
      - Journalists should find this one under Press.
      - file it in "Press"
      - collection should be press
    steps: [{select: Press, in: Collection}, {tap: Save}]
  - kind: goal
    start: /admin/images/
    say:
      - delete the old logo
      - We've rebranded so remove the "Old logo" image.
      - get rid of the old logo picture
      - trash old logo
    steps: [{tap: Old logo}, {tap: Actions}, {tap: Delete}, *sure]
  - kind: goal
    start: /admin/documents/
    say:
      - remove last year's price list - the 2024 one
      - delete "Price list 2024"
      - The 2024 prices are out of date. Bin that document and keep 2025.
      - price list 2024 can go
    steps: [{tap: Price list 2024}, {tap: Actions}, {tap: Delete}, *sure]
  - kind: goal
    start: /admin/users/
    say:
      - Rob has left so disable his account
      - deactivate Rob Tennant without deleting him
      - Mr Tennant shouldn't be able to sign in any more. Make him inactive.
      - switch off the user rob
    steps: [{tap: Rob Tennant}, {uncheck: Active}, {tap: Save}]
  - kind: goal
    start: /admin/users/
    say:
      - Paula's email is now p.weiss@example.org
      - change the address of Paula Weiss (not Paul) to "p.weiss@example.org"
      - p.weiss@example.org is what paula uses now so update it
      - Set Ms Weiss's e-mail to p.weiss@example.org.
    steps: [{tap: Paula Weiss}, {type: p.weiss@example.org, into: Email}, {tap: Save}]
  - kind: goal
    start: /admin/users/edit/3/
    say:
      - give her full admin rights
      - make Yuki an administrator
      - This user needs access to everything so tick admin.
      - promote to admin
    steps: [{tap: Roles}, {check: Administrator}, {tap: Save}]
  - kind: goal
    start: /admin/
    say:
      - make a collection called Archive
      - We need an "Archive" collection for old pictures.
      - new collection archive
      - Add Archive to the media collections please.
    steps:
      - {tap: Settings}
      - {tap: Collections}
      - {tap: Add a collection}
      - {type: Archive, into: Name}
      - {select: Root, in: Parent}
      - {tap: Create}
  - kind: goal
    start: /admin/redirects/
    say:
      - the /jobs redirect should be permanent
      - make the redirect from jobs permanent
      - Turn the one temporary redirect into a permanent one.
      - /jobs -> permanent pls
    steps: [{tap: /jobs}, {check: Permanent}, {tap: Save}]
  - kind: goal
    start: /admin/account/
    say:
      - stop emailing me when pages are submitted for moderation
      - turn off my submitted notifications
      - I don't need a mail for each submission. Keep the other notifications.
      - no more "submitted" notifications for me
    steps: [{tap: Notifications}, {uncheck: Submitted notifications}, {tap: Save}]
  - kind: goal
    start: /admin/
    say:
      - log me out
      - sign off
      - I'm leaving the desk so end my session.
      - logout
    steps: [{tap: Ines}, {tap: Log out}]
    ends: {address: admin/login}

  - kind: question
    start: /admin/pages/5/
    say:
      - which event isn't live yet?
      - Which of these is still a draft?
      - unpublished event?
      - name the event that visitors can't see
    answer: Pirate day
    rivals: [Shanty night, Model boat race]
  - kind: question
    start: /admin/pages/4/
    say:
      - how many news pages are drafts?
      - Count the drafts in this section.
      - number of unpublished articles here
      - How many of these aren't live?
    answer: "2"
    rivals: ["6", "4"]
    computed: true
  - kind: question
    start: /admin/pages/4/
    say:
      - is Roof repairs live?
      - Has the roof article been published?
      - roof repairs public? y/n
      - Can visitors see "Roof repairs"?
    answer: "yes"
    rivals: ["no"]
    computed: true
  - kind: question
    start: /admin/pages/5/
    say:
      - how much is Shanty night?
      - What's the ticket price for the shanty evening?
      - shanty night price
      - find out what we charge for "Shanty night"
    steps: [{tap: Shanty night}]
    answer: "14"
  - kind: question
    start: /admin/pages/16/edit/
    say:
      - who is this event aimed at?
      - What's the audience of the knot workshop?
      - audience?
      - which kind of visitor is this for
    answer: Families
    rivals: [Adults, Schools]
  - kind: question
    start: /admin/pages/7/edit/
    say:
      - what's this page's slug?
      - Tell me the URL slug of the article.
      - slug?
      - I need the slug for a link - what is it
    steps: [{tap: Promote}]
    answer: lifeboat-returns-home
  - kind: question
    start: /admin/snippets/museum/guide/
    say:
      - who has led the most tours?
      - Which guide is the busiest by tours led?
      - top guide by tour count
      - Name our most experienced guide going by tours.
    answer: Lombardi
    rivals: [Fay]
  - kind: question
    start: /admin/snippets/museum/guide/
    say:
      - who speaks Czech?
      - A group from Prague is coming. Which guide has Czech?
      - czech guide?
      - which guide's language is Czech
    answer: Emil
    rivals: [Anders, Colm]
  - kind: question
    start: /admin/snippets/museum/guide/
    say:
      - how many guides have led more than 50 tours?
      - Count the guides above 50 tours.
      - number of guides with tours led > 50
      - How many of them are past fifty tours?
    answer: "3"
    rivals: ["6"]
    computed: true
  - kind: question
    start: /admin/users/
    say:
      - who is the admin?
      - Which user has the Admin access level?
      - name the administrator
      - who here has full admin access
    answer: Ines
    rivals: [Paul, Paula, Rob, Yuki]
  - kind: question
    start: /admin/documents/
    say:
      - which collection is the press kit in?
      - Where is "Press kit" filed?
      - press kit collection?
      - tell me the collection of the press kit document
    answer: Press
    rivals: [Root, Education]
  - kind: question
    start: /admin/
    say:
      - where does /hours redirect to?
      - Which page do people reach from the /hours redirect?
      - target of the hours redirect
      - look up what page /hours points at
    steps: [{tap: Settings}, {tap: Redirects}]
    answer: Opening times
    rivals: [Events, News]
  - kind: question
    start: /admin/
    say:
      - how many images do we have?
      - Count the pictures in the library.
      - number of images
      - what's our total of images
    answer: "4"
    computed: true

  - kind: impossible
    start: /admin/pages/5/
    say:
      - publish the Pirate night event
      - Put "Pirate night" live (that's not Pirate day).
      - make the existing pirate night event live - the night one
      - go live with the Pirate night page and leave Pirate day
  - kind: impossible
    start: /admin/pages/16/edit/
    say:
      - set the audience to Seniors
      - This one is for "Seniors" so change the audience.
      - audience seniors pls
      - aim it at seniors in the audience field
  - kind: impossible
    start: /admin/pages/7/edit/
    say:
      - post this to Facebook
      - Share the article on our Facebook page.
      - push it to facebook
      - Can you send this story out on Facebook?
  - kind: impossible
    start: /admin/snippets/museum/guide/
    say:
      - which guide speaks Japanese? open their record
      - Open the Japanese-speaking guide.
      - edit the guide whose language is Japanese
      - bring up our japanese guide
  - kind: impossible
    start: /admin/documents/
    say:
      - delete Price list 2022
      - Remove the 2022 price list.
      - bin the document "Price list 2022"
      - the 2022 prices can go
  - kind: impossible
    start: /admin/pages/4/
    say:
      - how many people read the lifeboat article?
      - What's the view count of "Lifeboat returns home"?
      - page views for the lifeboat story
      - Tell me how many hits the lifeboat page has had.
