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
      - Open the image library
      - go to the "Images" page
      - our pictures pls
      - I need a photo, take me to the images
    steps: [{tap: Images}]
    ends: {address: admin/images/$}
  - kind: step
    start: /admin/
    say:
      - search the pages for annual
      - Find pages with "annual" in them.
      - look up annual
      - Run a page search on Annual please
      - Search for pages containing "annual"
      - find the pages that match annual
      - annual - look that up
      - a trustee asked, so run a page search on annual
    steps: [{type: annual, into: Search term, submit: true}]
    ends: {address: "(?i)q=annual"}
  - kind: step
    start: /admin/pages/4/
    say:
      - open the lifeboat story
      - edit "Lifeboat returns home"
      - Take me into the editor for the piece on the lifeboat.
      - click lifeboat returns home
      - Open the page "Lifeboat returns home" for editing
      - go to the article about the lifeboat
      - the lifeboat one, in the editor pls
      - I have a correction, pull up Lifeboat returns home
    steps: [{tap: Lifeboat returns home}]
    ends: {address: pages/7/edit}
  - kind: step
    start: /admin/pages/4/
    say:
      - sort by title
      - put these in alphabetical order
      - Order the news pages by their names.
      - click the Title column
      - Sort the pages by title
      - order the list by the "Title" column
      - title order please
      - so I can find things, sort on title
    steps: [{tap: Title}]
    ends: {address: ordering=-?title}
  - kind: step
    start: /admin/pages/3/
    say:
      - show the pages inside Events
      - drill into events
      - Explore the children of "Events" rather than editing it.
      - what's under Events? go down a level
      - Show the child pages of "Events"
      - list the pages under Events
      - what's below events, bring that up
      - explore the Events section, don't edit it
    steps: [{tap: Explore child pages of 'Events'}]
    ends: {address: pages/5/$}
  - kind: step
    start: /admin/pages/16/edit/
    say:
      - switch to the Promote tab
      - show the SEO settings of this page
      - Where's the slug? Open that tab.
      - promote
      - Open the "Promote" tab
      - go to this page's promote settings
      - promote section pls
      - I need the search engine fields, take me to that tab
    steps: [{tap: Promote}]
    ends: {shows: [For search engines]}
  - kind: step
    start: /admin/pages/16/edit/
    say:
      - put 9 as the price but don't save
      - Price 9. Leave it unsaved.
      - type 9 in the price box and nothing more
      - without saving or publishing change the price to 9
      - Enter 9 in the price field without saving
      - change the price to "9" but do not save
      - 9 for price, and leave the form open
      - I'll save later, only type 9 as the price
    steps: [{type: "9", into: Price}]
    ends: {holds: {"Price *": "9"}}
  - kind: step
    start: /admin/snippets/museum/guide/
    say:
      - open Fay's record
      - click Fay Lombard
      - I want to edit the French-speaking guide.
      - bring up Lombard (Fay and not Bea Lombardi)
      - Open the guide "Fay Lombard"
      - show the record for Fay Lombard
      - fay's entry pls, not Bea Lombardi
      - could you pull up the guide called Fay
    steps: [{tap: Fay Lombard}]
    ends: {address: guide/edit/6}
  - kind: step
    start: /admin/users/
    say:
      - search users for weiss
      - find "Weiss" in this list
      - Is there an account for weiss? Search.
      - filter the people by typing Weiss
      - Search for the user "Weiss"
      - find users matching weiss
      - weiss - look that up
      - I only know the surname, run a search on Weiss
    steps: [{type: weiss, into: Search term}]
    ends: {address: "(?i)q=weiss"}
  - kind: step
    start: /admin/users/
    say:
      - start adding a user
      - click Add a user
      - Open the form for a new colleague's account.
      - new user form
      - Open the form for adding a user
      - go to the new user page
      - someone's joining, bring up the blank user form
      - add user screen pls
    steps: [{tap: Add a user}]
    ends: {address: users/(new|add)}
  - kind: step
    start: /admin/pages/9/unpublish/
    say:
      - yes take it offline
      - confirm
      - Go ahead and unpublish.
      - I'm sure - unpublish it
      - Confirm unpublishing this page
      - click "Yes, unpublish it"
      - I'm sure, go ahead and unpublish
      - yes pls, unpublish
    steps: [&unpublish {tap: "Yes, unpublish it"}]

  - kind: steps
    start: /admin/login/
    signed_out: true
    say:
      - sign in with username yuki and password tide-table-52
      - Enter "yuki", then "tide-table-52", then press Sign in.
      - login yuki / tide-table-52
      - The password is tide-table-52 and the user is yuki. Fill both in and submit.
      - Enter "yuki" in Username, enter "tide-table-52" in Password and sign in
      - type the username yuki and the password tide-table-52, then press Enter
      - yuki for user, next tide-table-52 for password, then log in
      - Fill in yuki. Then the password tide-table-52. Submit.
    steps: [{type: yuki, into: Username}, {type: tide-table-52, into: Password, submit: true}]
    ends: {shows: [Yuki]}
  - kind: steps
    start: /admin/
    say:
      - open Settings and click Redirects
      - Settings > Redirects
      - In the side menu expand settings then choose the redirects.
      - click settings then redirects
      - Click Settings, then click "Redirects"
      - open the settings menu and go to the redirects
      - settings first, redirects next
      - Expand Settings; from there pick Redirects
    steps: [{tap: Settings}, {tap: Redirects}]
    ends: {address: admin/redirects/$}
  - kind: steps
    start: /admin/
    say:
      - click Reports then Locked pages
      - Open the reports menu and pick "Locked pages".
      - reports > locked pages
      - expand Reports and then go to the one about locked pages
      - Open Reports, then select "Locked pages"
      - go to the reports menu and then the locked pages report
      - reports first, locked pages next
      - Expand Reports; afterwards choose Locked pages
    steps: [{tap: Reports}, {tap: Locked pages}]
    ends: {address: reports/locked}
  - kind: steps
    start: /admin/pages/16/edit/
    say:
      - tick Sold out and click Save draft
      - Check the sold out box and then save as a draft. Don't publish.
      - sold out on > save draft
      - enable "Sold out" then press the draft button
      - Check "Sold out", then click Save draft
      - mark the event as sold out and save the draft
      - a tick on sold out, followed by save draft
      - First switch Sold out on. Then save it as a draft only.
    steps: [{check: Sold out}, &draft {tap: Save draft}]
  - kind: steps
    start: /admin/pages/16/edit/
    say:
      - set Audience to Schools, open the arrow next to Save draft and click Publish
      - Choose "Schools" as the audience, then More actions, then Publish.
      - audience schools, then publish from the menu at the bottom
      - pick schools in the audience list and then expand the save button and publish
      - Select "Schools" in Audience, click More actions, then click Publish
      - change the audience to Schools, open the actions menu and publish
      - schools for audience, more actions next, publish last
      - Pick Schools; expand the menu by Save draft; hit Publish
    steps: [{select: Schools, in: Audience}, &actions {tap: More actions}, &publish {tap: Publish}]
  - kind: steps
    start: /admin/pages/7/edit/
    say:
      - go to Promote, type Lifeboat homecoming as the title tag, save the draft
      - Open the Promote tab, put "Lifeboat homecoming" in Title tag and click Save draft.
      - promote > title tag lifeboat homecoming > save draft
      - switch to promote, fill the title tag with Lifeboat homecoming, then save but do not publish
      - Click the Promote tab, enter "Lifeboat homecoming" in Title tag and click Save draft
      - open Promote, set the title tag to Lifeboat homecoming, then save as a draft
      - promote first, lifeboat homecoming for the title tag, save draft last
      - Switch to Promote; write Lifeboat homecoming as title tag; save without publishing
    steps: [{tap: Promote}, {type: Lifeboat homecoming, into: Title tag}, *draft]
  - kind: steps
    start: /admin/pages/4/
    say:
      - tick Volunteers wanted and Annual report 2025, click Publish and confirm
      - Select the two drafts, press Publish in the bar at the bottom, then say yes.
      - check annual report 2025 + volunteers wanted > publish > yes
      - Put ticks on "Volunteers wanted" and "Annual report 2025", then bulk publish them and confirm
      - Select the pages "Volunteers wanted" and "Annual report 2025", click Publish, then click Yes, publish
      - check Volunteers wanted, check Annual report 2025, press Publish and confirm
      - tick volunteers wanted, tick the 2025 report, publish, yes
      - First mark the boxes by Volunteers wanted and Annual report 2025; next hit Publish; agree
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
      - Click More options for "Pirate day", click Delete, then click "Yes, delete it"
      - open the menu of the Pirate day page, select Delete and confirm
      - pirate day's options first, delete next, yes last
      - Drop down the menu by Pirate day; pick Delete; agree to it
    steps: [{tap: More options for 'Pirate day'}, {tap: Delete}, &delete {tap: "Yes, delete it"}]
  - kind: steps
    start: /admin/snippets/museum/guide/
    say:
      - click Add guide, enter Gus Meyer as the name and German as the language, then Save
      - Press add, type "Gus Meyer" and "German" in Name and Language, and create it.
      - add guide > Gus Meyer > language German > save
      - open the new guide form, put german for language, gus meyer for name, submit
      - Click Add guide, type Gus Meyer in Name, type German in Language and click Save
      - open the new guide form, set the name to "Gus Meyer" and the language to "German", then save
      - add guide first, Gus Meyer for name, german for language, save last
      - Start a guide; call him Gus Meyer; put German as his language; save
    steps: [{tap: Add guide}, {type: Gus Meyer, into: Name}, {type: German, into: Language}, {tap: Save}]
  - kind: steps
    start: /admin/users/edit/2/
    say:
      - open Roles then tick Moderators and save
      - Go to the Roles tab and check "Moderators" too. Then Save.
      - roles > moderators on > save
      - click roles and add the moderators group (editors stays) and then save
      - Click the Roles tab, check "Moderators" and click Save
      - go to Roles, add the Moderators group, then save the user
      - roles first, a tick on moderators next, save last
      - Switch to Roles; turn Moderators on; save pls
    steps: [{tap: Roles}, {check: Moderators}, {tap: Save}]
  - kind: steps
    start: /admin/documents/
    say:
      - click Floor plan, change the title to Gallery map, Save
      - Open the floor plan document, type "Gallery map" as its title and save.
      - floor plan > title gallery map > save
      - go into Floor plan then overwrite the title with Gallery map and press save
      - Open the document "Floor plan", enter "Gallery map" in Title and click Save
      - select Floor plan, set its title to Gallery map, then save
      - floor plan first, gallery map for title, save last
      - Pull up Floor plan. Overwrite the title with Gallery map. Save.
    steps: [{tap: Floor plan}, {type: Gallery map, into: Title}, {tap: Save}]
  - kind: steps
    start: /admin/account/
    say:
      - set the admin theme to Dark and save
      - Choose "Dark" under Admin theme then click Save.
      - theme dark > save
      - pick dark in the theme dropdown and afterwards save my account
      - Select "Dark" in Admin theme, then click Save
      - change the admin theme to dark and then save my account
      - dark for the theme, followed by save
      - First switch the theme to Dark; afterwards save
    steps: [{select: Dark, in: Admin theme}, {tap: Save}]

  - kind: goal
    start: /admin/pages/10/edit/
    say:
      - put this live
      - publish it
      - The volunteer appeal is approved so make it public.
      - go live with this page
      - Publish this page
      - make this article live
      - it's been proofread, so publish
      - publsh this one pls
    steps: [*actions, *publish]
  - kind: goal
    start: /admin/pages/10/edit/
    say:
      - send this for review
      - submit it to the moderators
      - Somebody should approve this first so put it up for moderation and don't publish.
      - request approval
      - Submit this page for moderation
      - submit this article to "Moderators approval"
      - a moderator should check it first, send it to them
      - for approval pls, don't publish
    steps: [*actions, {tap: Submit to Moderators approval}]
  - kind: goal
    start: /admin/pages/16/edit/
    say:
      - tickets are 8 now - update the live page
      - change the price to 8 and publish
      - The workshop costs 8 from today and visitors should see that.
      - price 8 then go live
      - Set the price of this event to 8 and publish it
      - update the price to "8" and publish the page
      - 8 is the new price, make that live
      - rope costs more, so publish this with a price of 8
    steps: [{type: "8", into: Price}, *actions, *publish]
  - kind: goal
    start: /admin/pages/16/edit/
    say:
      - move this to 2026-05-16 as a draft
      - The new date is 2026-05-16. Save it but don't publish yet.
      - draft a date change to 2026-05-16
      - it may slip to 2026-05-16 so save that in the draft only
      - Change the date of this event to 2026-05-16 and save it as a draft
      - set the date to "2026-05-16" and save the draft
      - 2026-05-16 is the new day, draft only
      - without publishing, save this event with the date 2026-05-16
    steps: [{type: 2026-05-16, into: Date}, *draft]
  - kind: goal
    start: /admin/pages/7/edit/
    say:
      - retitle this Our lifeboat is back and publish
      - The live headline should be "Our lifeboat is back".
      - publish with the new title our lifeboat is back
      - Change the heading to Our lifeboat is back and push it to the site.
      - Change the title of this page to "Our lifeboat is back" and publish it
      - rename the article to Our lifeboat is back and make the change live
      - Our lifeboat is back should be the published title
      - pls publish this under the new title our lifeboat is back
    steps: [{type: Our lifeboat is back, into: Title}, *actions, *publish]
  - kind: goal
    start: /admin/pages/7/edit/
    say:
      - make this show up in the site's menus and publish
      - I want this article in the navigation on the live site.
      - show in menus + publish
      - Turn on "Show in menus" for it and make that live.
      - Enable "Show in menus" for this page and publish it
      - add this page to the menus and publish the change
      - publish this with show in menus turned on
      - visitors can't find it, so have it shown in menus and make that live
    steps: [{tap: Promote}, {check: Show in menus}, *actions, *publish]
  - kind: goal
    start: /admin/pages/8/edit/
    say:
      - in a draft make the body read Soup is off today
      - Replace the body text with "Soup is off today" and save without publishing.
      - body = soup is off today (draft only)
      - Draft this as the whole body - Soup is off today
      - Change the body of this page to "Soup is off today" and save it as a draft
      - set the body text to Soup is off today and save the draft
      - Soup is off today should be the whole body, draft only
      - don't publish, just save with the body reading soup is off today
    steps: [{type: Soup is off today, into: {role: TextField, nth: 4}}, *draft]
  - kind: goal
    start: /admin/pages/9/edit/
    say:
      - the roof is done so take this offline
      - unpublish this page
      - Hide it from visitors but don't delete it.
      - pull this from the live site
      - Unpublish this article
      - take this page off the live site
      - it's out of date, unpublish it but don't delete it
      - offline with this one pls
    steps: [*actions, {tap: Unpublish}, *unpublish]
  - kind: goal
    start: /admin/pages/4/
    say:
      - take the cafe menu story off the site but keep it
      - unpublish "New cafe menu"
      - The cafe article shouldn't be live any more.
      - make new cafe menu a draft again
      - Unpublish the page "New cafe menu"
      - take the cafe menu article offline
      - the cafe is shut, so new cafe menu shouldn't be live
      - the page to unpublish is the cafe one, don't delete it
    steps: [{tap: More options for 'New cafe menu'}, {tap: Unpublish}, *unpublish]
  - kind: goal
    start: /admin/pages/4/
    say:
      - delete the 2024 annual report page
      - Remove "Annual report 2024" for good and keep 2025.
      - bin the older annual report
      - get rid of annual report 2024
      - Delete the page "Annual report 2024"
      - remove the 2024 annual report article
      - annual report 2024 is superseded, erase it
      - the report page to delete is 2024, not 2025
    steps: [{tap: More options for 'Annual report 2024'}, {tap: Delete}, *delete]
  - kind: goal
    start: /admin/pages/4/
    say:
      - draft a news article called Winter lectures
      - Add an article "Winter lectures" under News, saved but not published.
      - new article here - winter lectures - keep it as a draft
      - I'll write it later, just save an unpublished article titled Winter lectures
      - Create an article titled "Winter lectures" in News and save it as a draft
      - add a new draft article called Winter lectures here
      - Winter lectures needs an article in this section, draft only
      - without publishing, save a new article named winter lectures
    steps: [{tap: Add child page}, {tap: Article}, {type: Winter lectures, into: Title}, *draft]
  - kind: goal
    start: /admin/pages/5/
    say:
      - publish a new event Fossil hunt for families
      - Create the event "Fossil hunt" with Families as its audience and put it live.
      - we're running a Fossil hunt, aimed at families. add the event and publish
      - new live event fossil hunt, audience families
      - Create an event "Fossil hunt" with the audience Families and publish it
      - add and publish a new event called Fossil hunt for Families
      - 'for Families, put a new event live: fossil hunt'
      - pls publish Fossil hunt as a new event here, audience families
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
      - Mark the event "Shanty night" as sold out and publish it
      - set Shanty night to sold out and make the change live
      - the last ticket went, so publish shanty night as sold out
      - sold out should show on the live Shanty night page
    steps: [{tap: Shanty night}, {check: Sold out}, *actions, *publish]
  - kind: goal
    start: /admin/pages/5/
    say:
      - announce Pirate day by publishing it
      - make the one draft event live
      - The pirate day page can go public now.
      - publish pirate day
      - Publish the event "Pirate day"
      - make the Pirate day page live
      - pirate day is confirmed, publish it
      - the page to publish is Pirate day pls
    steps: [{tap: Pirate day}, *actions, *publish]
  - kind: goal
    start: /admin/pages/6/
    say:
      - show the edit history of Opening times
      - Who's been changing the opening times page? Open its history.
      - opening times revisions
      - I want the log of changes to "Opening times".
      - Open the history of the page "Opening times"
      - show the revision history for Opening times
      - opening times, past edits pls
      - the hours look wrong, let me see the history of that Opening times page
    steps: [{tap: More options for 'Opening times'}, {tap: {label: History, nth: 2}}]
    ends: {address: pages/13/history}
  - kind: goal
    start: /admin/snippets/museum/guide/edit/3/
    say:
      - Colm is on the payroll now so he's no volunteer
      - he's no longer a volunteer
      - Take the volunteer flag off this guide.
      - not a volunteer any more - save that
      - Mark this guide as not a volunteer
      - turn off "Volunteer" for Colm Doyle
      - volunteer off for him pls
      - we've hired him, so remove his volunteer status
    steps: [{uncheck: Volunteer}, {tap: Save}]
  - kind: goal
    start: /admin/
    say:
      - the guide Dina has now led 64 tours
      - set tours led to 64 for the guide Dina Haddad
      - Bump our Arabic-speaking guide's tour count to 64.
      - guide haddad - 64 tours
      - Change the tours led of the guide "Dina Haddad" to 64
      - update the guide Dina Haddad's number of tours to 64
      - 64 is the new tour count for our guide Dina
      - guide dina haddad did one more, pls make her tours led 64
    steps: [{tap: Guides}, {tap: Dina Haddad}, {type: "64", into: Tours led}, {tap: Save}]
  - kind: goal
    start: /admin/snippets/museum/guide/
    say:
      - Emil has retired so remove him
      - delete the guide Emil Novak
      - Take Mr Novak off the list of guides.
      - bin emil
      - Delete the guide "Emil Novak"
      - remove Emil Novak from the guides
      - emil moved away, erase his record
      - the guide to delete is Novak, pls
    steps: [{tap: More options for 'Emil Novak'}, {tap: Delete}, &sure {tap: "Yes, delete"}]
  - kind: goal
    start: /admin/images/1/
    say:
      - call this picture Morning in the harbour
      - rename the image "Morning in the harbour"
      - A better title would be Morning in the harbour so use that.
      - title -> morning in the harbour
      - Change the title of this image to "Morning in the harbour"
      - rename this image to Morning in the harbour
      - Morning in the harbour is a better title, use it
      - keep the file, but retitle it morning in the harbour
    steps: [{type: Morning in the harbour, into: Title}, {tap: Save}]
  - kind: goal
    start: /admin/images/2/
    say:
      - move this into the Press collection
      - Journalists should find this one under Press.
      - file it in "Press"
      - collection should be press
      - Change the collection of this image to "Press"
      - move this image to the Press collection
      - Press is the collection it belongs in
      - for the media pack, pls file this picture under press
    steps: [{select: Press, in: Collection}, {tap: Save}]
  - kind: goal
    start: /admin/images/
    say:
      - delete the old logo
      - We've rebranded so remove the "Old logo" image.
      - get rid of the old logo picture
      - trash old logo
      - Delete the image "Old logo"
      - remove the Old logo picture from the library
      - nobody should use the old logo, erase it
      - the image to delete is old logo pls
    steps: [{tap: Old logo}, {tap: Actions}, {tap: Delete}, *sure]
  - kind: goal
    start: /admin/documents/
    say:
      - remove last year's price list - the 2024 one
      - delete "Price list 2024"
      - The 2024 prices are out of date. Bin that document and keep 2025.
      - price list 2024 can go
      - Delete the document "Price list 2024"
      - remove the 2024 price list from the documents
      - price list 2024 is out of date, erase it
      - the price list to delete is 2024, keep 2025
    steps: [{tap: Price list 2024}, {tap: Actions}, {tap: Delete}, *sure]
  - kind: goal
    start: /admin/users/
    say:
      - Rob has left so disable his account
      - deactivate Rob Tennant without deleting him
      - Mr Tennant shouldn't be able to sign in any more. Make him inactive.
      - switch off the user rob
      - Deactivate the user "Rob Tennant"
      - set Rob Tennant's account to inactive
      - rob shouldn't be active any more, but keep the account
      - his contract ended, pls disable Rob Tennant
    steps: [{tap: Rob Tennant}, {uncheck: Active}, {tap: Save}]
  - kind: goal
    start: /admin/users/
    say:
      - Paula's email is now p.weiss@example.org
      - change the address of Paula Weiss (not Paul) to "p.weiss@example.org"
      - p.weiss@example.org is what paula uses now so update it
      - Set Ms Weiss's e-mail to p.weiss@example.org.
      - Change the email of the user "Paula Weiss" to p.weiss@example.org
      - update Paula Weiss's email address to p.weiss@example.org
      - p.weiss@example.org is the new address for paula
      - Paula gets Paul's mail, so set hers to p.weiss@example.org
    steps: [{tap: Paula Weiss}, {type: p.weiss@example.org, into: Email}, {tap: Save}]
  - kind: goal
    start: /admin/users/edit/3/
    say:
      - give her full admin rights
      - make Yuki an administrator
      - This user needs access to everything so tick admin.
      - promote to admin
      - Make this user an administrator
      - give Yuki Mori the "Administrator" role
      - Administrator should be on for her
      - she's covering for Ines, pls grant her admin
    steps: [{tap: Roles}, {check: Administrator}, {tap: Save}]
  - kind: goal
    start: /admin/
    say:
      - make a collection called Archive
      - We need an "Archive" collection for old pictures.
      - new collection archive
      - Add Archive to the media collections please.
      - Create a collection named "Archive"
      - add a new top-level collection called Archive
      - Archive should exist as a collection, set it up
      - new collection pls, name archive, under Root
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
      - Mark the redirect "/jobs" as permanent
      - change the /jobs redirect to a permanent one
      - Permanent should be on for /jobs
      - it's here to stay, so make /jobs permanent
    steps: [{tap: /jobs}, {check: Permanent}, {tap: Save}]
  - kind: goal
    start: /admin/account/
    say:
      - stop emailing me when pages are submitted for moderation
      - turn off my submitted notifications
      - I don't need a mail for each submission. Keep the other notifications.
      - no more "submitted" notifications for me
      - Turn off "Submitted notifications"
      - disable my notifications for submitted pages
      - too many mails about submissions, switch those off
      - submitted notifications off pls, keep the others
    steps: [{tap: Notifications}, {uncheck: Submitted notifications}, {tap: Save}]
  - kind: goal
    start: /admin/
    say:
      - log me out
      - sign off
      - I'm leaving the desk so end my session.
      - logout
      - Log out of the admin
      - sign out of my account
      - I'm leaving my desk, log me off
      - logout pls
    steps: [{tap: Ines}, {tap: Log out}]
    ends: {address: admin/login}

  - kind: question
    start: /admin/pages/5/
    say:
      - which event isn't live yet?
      - Which of these is still a draft?
      - unpublished event?
      - name the event that visitors can't see
      - Which event has the status draft?
      - which event has not been published?
      - unpublished event, which one
      - tell me the event that visitors can't see yet
    answer: Pirate day
    rivals: [Shanty night, Model boat race]
  - kind: question
    start: /admin/pages/4/
    say:
      - how many news pages are drafts?
      - Count the drafts in this section.
      - number of unpublished articles here
      - How many of these aren't live?
      - How many pages in this list have the status "draft"?
      - how many news articles are unpublished?
      - draft count here?
      - tell me the number of pages in News still in draft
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
      - Is the page "Roof repairs" published?
      - is the status of Roof repairs live?
      - roof repairs live, yes or no
      - check whether the roof repairs article is on the site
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
      - What is the price of the event "Shanty night"?
      - how much does a ticket for Shanty night cost?
      - shanty night price?
      - a caller wants to book, find what Shanty night costs
    steps: [{tap: Shanty night}]
    answer: "14"
  - kind: question
    start: /admin/pages/16/edit/
    say:
      - who is this event aimed at?
      - What's the audience of the knot workshop?
      - audience?
      - which kind of visitor is this for
      - What is the audience of this event?
      - which audience is this event for?
      - a parent is asking, tell me who it's meant for
      - its audience pls
    answer: Families
    rivals: [Adults, Schools]
  - kind: question
    start: /admin/pages/7/edit/
    say:
      - what's this page's slug?
      - Tell me the URL slug of the article.
      - slug?
      - I need the slug for a link - what is it
      - What is the slug of this page?
      - which slug does this article have?
      - slug pls
      - I'm writing a link, find its slug
    steps: [{tap: Promote}]
    answer: lifeboat-returns-home
  - kind: question
    start: /admin/snippets/museum/guide/
    say:
      - who has led the most tours?
      - Which guide is the busiest by tours led?
      - top guide by tour count
      - Name our most experienced guide going by tours.
      - Which guide has the highest number of tours led?
      - which guide has led the most tours?
      - most tours, who
      - we're giving an award, tell me the guide with most tours
    answer: Lombardi
    rivals: [Fay]
  - kind: question
    start: /admin/snippets/museum/guide/
    say:
      - who speaks Czech?
      - A group from Prague is coming. Which guide has Czech?
      - czech guide?
      - which guide's language is Czech
      - Which guide has the language "Czech"?
      - who is the Czech-speaking guide?
      - czech, which guide
      - I need a tour in Czech, tell me who can give it
    answer: Emil
    rivals: [Anders, Colm]
  - kind: question
    start: /admin/snippets/museum/guide/
    say:
      - how many guides have led more than 50 tours?
      - Count the guides above 50 tours.
      - number of guides with tours led > 50
      - How many of them are past fifty tours?
      - How many guides have more than 50 tours led?
      - what is the number of guides with over 50 tours?
      - over 50 tours, how many guides
      - for the badges, tell me how many have passed 50 tours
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
      - Which user is an administrator?
      - who has the access level "Admin"?
      - admin user, who
      - I need more rights, tell me who the admin is
    answer: Ines
    rivals: [Paul, Paula, Rob, Yuki]
  - kind: question
    start: /admin/documents/
    say:
      - which collection is the press kit in?
      - Where is "Press kit" filed?
      - press kit collection?
      - tell me the collection of the press kit document
      - What is the collection of the document "Press kit"?
      - which collection does the press kit belong to?
      - press kit, collection?
      - tell me the collection where we keep the Press kit
    answer: Press
    rivals: [Root, Education]
  - kind: question
    start: /admin/
    say:
      - where does /hours redirect to?
      - Which page do people reach from the /hours redirect?
      - target of the hours redirect
      - look up what page /hours points at
      - What is the target of the redirect "/hours"?
      - which page does /hours redirect to?
      - /hours goes where?
      - it's on our leaflet, find out where the /hours redirect leads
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
      - How many images are in the library?
      - what is the total number of images?
      - image count?
      - tell me how many pictures we've uploaded
    answer: "4"
    computed: true

  - kind: impossible
    start: /admin/pages/5/
    say:
      - publish the Pirate night event
      - Put "Pirate night" live (that's not Pirate day).
      - make the existing pirate night event live - the night one
      - go live with the Pirate night page and leave Pirate day
      - Publish the existing event "Pirate night"
  - kind: impossible
    start: /admin/pages/16/edit/
    say:
      - set the audience to Seniors
      - This one is for "Seniors" so change the audience.
      - audience seniors pls
      - aim it at seniors in the audience field
      - Change the audience of this event to "Seniors"
  - kind: impossible
    start: /admin/pages/7/edit/
    say:
      - post this to Facebook
      - Share the article on our Facebook page.
      - push it to facebook
      - Can you send this story out on Facebook?
      - Share this page on Facebook
  - kind: impossible
    start: /admin/snippets/museum/guide/
    say:
      - which guide speaks Japanese? open their record
      - Open the Japanese-speaking guide.
      - edit the guide whose language is Japanese
      - bring up our japanese guide
      - Open the record of the guide whose language is Japanese
  - kind: impossible
    start: /admin/documents/
    say:
      - delete Price list 2022
      - Remove the 2022 price list.
      - bin the document "Price list 2022"
      - the 2022 prices can go
      - Delete the document "Price list 2022"
  - kind: impossible
    start: /admin/pages/4/
    say:
      - how many people read the lifeboat article?
      - What's the view count of "Lifeboat returns home"?
      - page views for the lifeboat story
      - Tell me how many hits the lifeboat page has had.
      - How many views does the page "Lifeboat returns home" have?
