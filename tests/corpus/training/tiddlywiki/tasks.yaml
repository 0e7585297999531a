written_by: model
tasks:
  - kind: step
    start: /
    say:
      - close the Trip ideas note
      - Put away "Trip ideas" but don't delete it.
      - click the x on trip ideas
      - I'm done reading the travel one so shut it
      - Close the note "Trip ideas"
      - close the Trip ideas tiddler
      - done reading trip ideas, shut it
      - the trip one can be closed, leave the others open
    steps: [{tap: {label: close, nth: 5}}]
    ends: {shows: [Milk, Paint the shed], hides: [in May]}
  - kind: step
    start: /
    say:
      - follow the Lisbon link
      - open Lisbon
      - Let me read my note about Lisbon.
      - click lisbon
      - Open the note "Lisbon"
      - click the link to Lisbon
      - lisbon pls
      - I'd like to read about Lisbon, pull it up
    steps: [{tap: Lisbon}]
    ends: {shows: [Casa Amarela]}
  - kind: step
    start: /
    say:
      - hide the sidebar
      - I want more room so collapse the panel on the right.
      - get rid of the side bar
      - fold away the right-hand column
      - Close the sidebar
      - collapse the side panel
      - sidebar off pls
      - the sidebar is distracting, put it away
    steps: [{tap: hide sidebar}]
    ends: {shows: [show sidebar]}
  - kind: step
    start: /
    say:
      - search for lemon
      - Type "lemon" in the search box.
      - find notes with lemon in them
      - which notes mention lemon? run a search
      - Search the notes for "lemon"
      - find notes containing lemon
      - lemon - look that up
      - I have spare fruit, run a search on lemon
    steps: [{type: lemon, into: Search}]
    ends: {shows: [Lemon curd]}
  - kind: step
    start: /
    say:
      - open the settings
      - click the cog
      - Bring up the control panel.
      - take me to the wiki's preferences
      - Open the control panel
      - go to the wiki's settings
      - contol panel pls
      - I want to configure things, bring up the control panel
    steps: [&panel {tap: control panel}]
    ends: {shows: [Username for signing edits]}
  - kind: step
    start: /
    say:
      - show what I changed lately
      - Recent tab
      - Switch the sidebar to the recently edited notes.
      - recent pls
      - Open the "Recent" tab
      - show the recently changed notes
      - recent edits pls
      - I forgot what I was working on, bring up the recent list
    steps: [&recent {tap: Recent}]
    ends: {shows: [Car insurance, Lentil soup]}
  - kind: step
    start: /
    say:
      - close everything
      - Clear the screen of all open notes without deleting any.
      - close all
      - shut all three of these
      - Close all open notes
      - click "close all"
      - I want a clean screen, shut every note
      - close the lot, don't delete anything
    steps: [{tap: close all}]
    ends: {hides: [Milk, Paint the shed, in May]}
  - kind: step
    start: /
    say:
      - start a blank note
      - click the plus
      - Open a new tiddler for me and I'll fill it in.
      - new note (don't save it)
      - Click "new tiddler"
      - open the editor for a new note
      - fresh note pls, I'll fill it in
      - I have an idea, give me an empty draft
    steps: [&new {tap: new tiddler}]
    ends: {shows: [Draft of 'New Tiddler']}
  - kind: step
    start: /
    say:
      - open Old plan for editing
      - click the pencil on the old plan
      - Put the note about the shed in edit mode.
      - edit "Old plan" - I'll do the typing
      - Open the note "Old plan" in the editor
      - edit the Old plan note
      - old plan, edit mode pls
      - I need to rework the old plan, bring up its editor
    steps: [{tap: {label: Edit this tiddler, nth: 3}}]
    ends: {shows: [Draft of 'Old plan']}
  - kind: step
    start: /
    say:
      - click the Todo tag
      - show what else is tagged todo
      - Drop down the list of notes with the "Todo" label.
      - what other to-dos are there? open the tag
      - Open the dropdown of the tag "Todo"
      - show the notes tagged Todo
      - todo tag pls
      - let me see what the Todo tag has under it
    steps: [{tap: Todo}]
    ends: {shows: [Car insurance]}
  - kind: step
    start: /
    say:
      - advanced search
      - click the magnifying glass beside the search box
      - Open the more powerful search screen.
      - I need the advanced serach
      - Open the advanced search
      - go to "advanced search"
      - advnced search pls
      - the plain search isn't enough, bring up the advanced one
    steps: [{tap: advanced search}]
    ends: {shows: [Standard, Shadows]}

  - kind: steps
    start: /
    say:
      - click new tiddler, type Garden as the title and Water the ferns as the text, then confirm
      - Press the plus, title it "Garden", write "Water the ferns" in the body and tick to save.
      - new > title Garden > text Water the ferns > ok
      - Add a tiddler; put water the ferns in its text and garden in its title; save it
      - Click new tiddler, enter "Garden" as the title, enter "Water the ferns" as the text and click Confirm
      - start a new note, set the title to Garden, set the body to Water the ferns, then save
      - new note first, garden for title, water the ferns for text, save last
      - Open a blank note; call it Garden; write Water the ferns; confirm
    steps:
      - *new
      - {type: Garden, into: &title {role: TextField, nth: 2}}
      - {type: Water the ferns, into: &text Type the text for this tiddler}
      - &confirm {tap: Confirm changes to this tiddler}
  - kind: steps
    start: /
    say:
      - edit Shopping list, replace its text with eggs and flour and confirm
      - Click the pencil on the shopping list, overwrite the body with "eggs and flour", then the tick.
      - shopping list > edit > text = eggs and flour > save
      - open the first note's editor, make the whole text eggs and flour, save
      - Click Edit on "Shopping list", enter "eggs and flour" as the text and click Confirm
      - edit the shopping list note, change its text to eggs and flour, then save
      - shopping list into edit mode, eggs and flour in place of the old text, save
      - Start editing Shopping list. Overwrite it with eggs and flour. Confirm.
    steps: [{tap: {label: Edit this tiddler, nth: 1}}, {type: eggs and flour, into: *text}, *confirm]
  - kind: steps
    start: /
    say:
      - go to the Recent tab and open Boiler
      - Click Recent and then the boiler note.
      - recent > boiler
      - In the sidebar switch to Recent then pick "Boiler"
      - Click the Recent tab, then click "Boiler"
      - open the recent list and select the Boiler note
      - recent first, boiler next
      - Switch the sidebar to Recent; from there pull up Boiler
    steps: [*recent, {tap: Boiler}]
    ends: {shows: [Hendrik Baas]}
  - kind: steps
    start: /
    say:
      - open the control panel and set the subtitle to Field notes
      - Click the cog, then type "Field notes" into Subtitle.
      - settings > subtitle > field notes
      - go to the control panel, leave the title, replace the subtitle with Field notes
      - Click control panel, then enter "Field notes" in Subtitle
      - open the settings and change the subtitle to Field notes
      - control panel first, field notes as subtitle next
      - Bring up the control panel; overwrite the subtitle with Field notes
    steps: [*panel, {type: Field notes, into: Subtitle}]
  - kind: steps
    start: /
    say:
      - click More in the sidebar and then Tags
      - Open the sidebar's More tab and choose the tags list.
      - more > tags
      - go to the More tab then its "Tags" sub-tab
      - Open the "More" tab in the sidebar, then click "Tags"
      - select the sidebar's More tab and then the Tags tab
      - sidebar more first, tags next
      - Switch the sidebar to More; afterwards pick Tags
    steps: [{tap: More}, {tap: Tags}]
    ends: {shows: [Reading, Recipe, untagged]}
  - kind: steps
    start: /
    say:
      - type ferry in the search and open the note it finds
      - Search for "ferry" and then click the result.
      - search ferry > open the hit
      - look up ferry and then open the matching tiddler
      - Search for "ferry", then open the note "Bergen"
      - enter ferry in the search box and click the result
      - look up ferry and after that go into the match
      - First run a search on ferry. Next view what it finds.
    steps: [{type: ferry, into: Search}, {tap: {label: Bergen, nth: 1}}]
    ends: {shows: [Bring a raincoat]}
  - kind: steps
    start: /#Boiler
    say:
      - open the more menu and click info
      - Click the down arrow on this note and choose "info".
      - more actions > info
      - expand the note's menu then show its information
      - Click the note's "more" button, then click "info"
      - open this note's more menu and select info
      - the note's more menu first, info next
      - Drop down this tiddler's menu; pick info
    steps: [&more {tap: more}, {tap: info}]
    ends: {shows: [Backlinks, Tagging]}
  - kind: steps
    start: /#Boiler
    say:
      - edit this, type Warranty in the tag box, add it, and confirm
      - Click the pencil, enter the tag "Warranty", press add, then save.
      - edit > tag Warranty > add > ok
      - go into edit mode, add warranty as a tag and keep the existing one, then tick
      - Click Edit, add the tag "Warranty" and click Confirm
      - edit this note, enter Warranty as a tag, then save
      - edit first, warranty in the tag box, confirm last
      - Start editing; put in the tag Warranty; save the changes
    steps: [&edit {tap: Edit this tiddler}, {type: Warranty, into: tag name}, *confirm]
  - kind: steps
    start: /#Boiler
    say:
      - edit this, type engineer as a field name and Baas as its value, click add, confirm
      - In the editor add a new field "engineer" with the value "Baas", then save the tiddler.
      - edit > new field engineer = Baas > add > save
      - press the pencil, put engineer in field name, baas in field value, add it and finish with the tick
      - Click Edit, enter "engineer" as the field name, enter "Baas" as the field value and click Confirm
      - edit this note, add a field named engineer with the value Baas, then save
      - edit first, engineer for field name, Baas for field value, confirm last
      - Start editing; name a new field engineer; give it Baas; save
    steps: [*edit, {type: engineer, into: field name}, {type: Baas, into: field value}, *confirm]
  - kind: steps
    start: /#Scratch
    say:
      - click edit then the bin and say OK
      - Open the editor and press delete. Accept the prompt.
      - edit > delete > confirm
      - hit the pencil then the trash can then agree
      - Click Edit, click Delete, then accept the confirmation
      - edit this note, press the delete button and confirm
      - edit first, delete next, ok last
      - Go into the editor; hit the trash can; agree when it asks
    steps: [*edit, &delete {tap: Delete this tiddler}, &accept {dialog: accept}]
  - kind: steps
    start: /#Scratch
    say:
      - edit this and change the title to Jottings, but don't confirm
      - Click the pencil and type "Jottings" for the title. Leave it as a draft.
      - edit > title Jottings, no saving
      - open the editor, put jottings in the title box and stop before the tick
      - Click Edit, then enter "Jottings" as the title without saving
      - edit this note and set its title to Jottings, but leave it unconfirmed
      - edit first, jottings for the title, and stop
      - Start editing; overwrite the title with Jottings; I'll save it myself
    steps: [*edit, {type: Jottings, into: *title}]
    ends: {shows: [Draft of 'Scratch'], holds: {Draft of 'Scratch': Jottings}}
  - kind: steps
    start: /
    say:
      - click the Travel tag and choose Packing list
      - Open the "Travel" tag's dropdown and then pick the packing list.
      - travel tag > packing list
      - press Travel on the trip note and go to Packing list from there
      - Click the tag "Travel", then click "Packing list"
      - open the Travel tag and select the Packing list note
      - travel tag first, packing list next
      - Drop down the Travel label; from it pull up Packing list
    steps: [{tap: Travel}, {tap: Packing list}]
    ends: {shows: [Passport]}

  - kind: goal
    start: /
    say:
      - make an empty note called Birthdays
      - create a tiddler titled "Birthdays"
      - I need a page named Birthdays. Nothing in it yet.
      - new note birthdays and save it
      - Create a note titled "Birthdays"
      - add a new note called Birthdays with no text
      - Birthdays needs its own note, just the title
      - I keep forgetting them, pls make a note named birthdays
    steps: [*new, {type: Birthdays, into: *title}, *confirm]
  - kind: goal
    start: /
    say:
      - jot down Friday at 3 in a new note named Dentist
      - New note "Dentist" saying "Friday at 3".
      - so I don't forget, save a Dentist note with the text friday at 3
      - dentist - Friday at 3 - make a tiddler with that title and that body
      - Create a note titled "Dentist" with the text "Friday at 3"
      - add a new note called Dentist that says Friday at 3
      - Friday at 3 is the body of a new note, name it Dentist
      - so I remember, make a dentist note reading friday at 3
    steps: [*new, {type: Dentist, into: *title}, {type: Friday at 3, into: *text}, *confirm]
  - kind: goal
    start: /
    say:
      - add a note Pancakes tagged Recipe
      - Create "Pancakes" and give it the Recipe tag.
      - new recipe-tagged tiddler called pancakes
      - I want an empty Pancakes note filed under Recipe.
      - Create a note titled "Pancakes" with the tag "Recipe"
      - add a new note called Pancakes and tag it Recipe
      - under the tag Recipe, make a note named Pancakes
      - 'new note pls: title pancakes, tag recipe'
    steps: [*new, {type: Pancakes, into: *title}, {type: Recipe, into: tag name}, *confirm]
  - kind: goal
    start: /
    say:
      - delete the Old plan note
      - The shed's painted so bin that note for good.
      - remove "Old plan" from the wiki
      - trash old plan (don't just close it)
      - Delete the note "Old plan"
      - remove the Old plan tiddler from the wiki
      - old plan is obsolete, erase it
      - don't just close the old plan, delete it
    steps: [{tap: {label: Edit this tiddler, nth: 3}}, *delete, *accept]
  - kind: goal
    start: /
    say:
      - rename Trip ideas to Holidays
      - The travel note should be titled "Holidays".
      - trip ideas -> holidays
      - Holidays would be a better name for Trip ideas. Change it.
      - Rename the note "Trip ideas" to "Holidays"
      - change the title of Trip ideas to Holidays
      - Holidays is the new name for the trip ideas note
      - keep the text, but call trip ideas holidays
    steps: [{tap: {label: Edit this tiddler, nth: 2}}, {type: Holidays, into: *title}, *confirm]
  - kind: goal
    start: /
    say:
      - the old plan should say Paint the fence
      - change the text of Old plan to "Paint the fence"
      - It's the fence and not the shed. Make the note read Paint the fence.
      - old plan body = paint the fence
      - Set the text of the note "Old plan" to "Paint the fence"
      - replace the content of Old plan with Paint the fence
      - Paint the fence should be all that the old plan says
      - the shed's done, so rewrite old plan as paint the fence, same title
    steps: [{tap: {label: Edit this tiddler, nth: 3}}, {type: Paint the fence, into: *text}, *confirm]
  - kind: goal
    start: /
    say:
      - tag Trip ideas as Todo
      - Add the "Todo" tag to my trip note and keep Travel.
      - trip ideas is a todo too so label it
      - put todo on the trip ideas note
      - Add the tag "Todo" to the note "Trip ideas"
      - label the Trip ideas note with Todo
      - Todo should be on trip ideas too
      - we still have to book, so put the todo tag on Trip ideas
    steps: [{tap: {label: Edit this tiddler, nth: 2}}, {type: Todo, into: tag name}, *confirm]
  - kind: goal
    start: /
    say:
      - call this wiki Second Brain
      - change the site title to "Second Brain"
      - Commonplace is stuffy. The wiki's name should be Second Brain.
      - second brain as the big heading of the whole wiki please
      - Change the title of the wiki to "Second Brain"
      - set the site's name to Second Brain
      - Second Brain is the new name for this whole wiki
      - pls replace Commonplace with second brain as the wiki title
    steps: [*panel, {type: Second Brain, into: Title of this TiddlyWiki}]
  - kind: goal
    start: /
    say:
      - new notes should start out titled Untitled
      - set the default title of new tiddlers to "Untitled"
      - I'd rather see Untitled than New Tiddler whenever I add one.
      - default name for fresh notes = untitled
      - Change the default title for new notes to "Untitled"
      - set the "Title of new tiddlers" setting to Untitled
      - Untitled should be the name every new note starts with
      - instead of New Tiddler, use untitled as the default name
    steps: [*panel, {type: Untitled, into: Title of new tiddlers}]
  - kind: goal
    start: /
    say:
      - only Boiler should open at startup
      - set the default tiddlers to just "Boiler"
      - When the wiki loads I want to see Boiler and nothing else.
      - make boiler the sole start page
      - Set the default tiddlers to Boiler
      - change the notes that open at startup to only "Boiler"
      - Boiler alone should be the default tiddler
      - when the wiki loads I just want boiler open, configure that
    steps: [*panel, {type: Boiler, into: {role: TextField, near: Default tiddlers}}]
  - kind: goal
    start: /
    say:
      - slow the animations to 250
      - set the animation duration to 250
      - Things snap open too abruptly. Give the animation 250 ms.
      - animation length 250
      - Change the animation duration to 250
      - set the "Animation duration" setting to 250
      - 250 is how long animations should take
      - it's too abrupt, pls make the animation time 250
    steps: [*panel, {type: "250", into: Animation duration}]
  - kind: goal
    start: /
    say:
      - turn on automatic CamelCase links
      - I want CamelCase words to become links by themselves.
      - enable camelcase linking
      - switch on wiki links for CamelCase
      - Enable automatic CamelCase linking
      - turn on the setting "Enable automatic CamelCase linking"
      - camelcase linking on pls
      - I'm tired of brackets, switch on CamelCase links
    steps: [*panel, {tap: Settings}, {check: Enable automatic CamelCase linking}]
  - kind: goal
    start: /
    say:
      - I don't want the formatting toolbar when I edit
      - turn off the editor toolbar
      - Hide the row of buttons above the text editor for good.
      - disable editor toolbar in settings
      - Disable the setting "Show editor toolbar"
      - hide the editor toolbar
      - editor toolbar off pls
      - I write plain text, so stop showing the toolbar in the editor
    steps: [*panel, {tap: Settings}, {uncheck: Show editor toolbar}]
  - kind: goal
    start: /
    say:
      - put a home button in the sidebar's toolbar
      - show the "home" button among the page controls
      - I'd like the home icon next to the plus and the cog.
      - enable the home page-tool
      - Add the home button to the page toolbar
      - enable the "home" button in the sidebar
      - I'd like the home button visible among the sidebar buttons
      - home button on pls, in the page controls
    steps: [{tap: Tools}, {check: Open the default tiddlers}]
  - kind: goal
    start: /
    say:
      - pull up the lemon cake recipe
      - open Lemon cake (not the curd)
      - I'm baking so show me the cake note.
      - go to "Lemon cake"
      - Open the note "Lemon cake"
      - show the Lemon cake recipe
      - lemon cake pls
      - I'm baking, bring up my note on the lemon cake
    steps: [*recent, {tap: Lemon cake}]
    ends: {shows: [170 degrees]}
  - kind: goal
    start: /
    say:
      - keep only Trip ideas open
      - Close the other notes and leave the trip one.
      - I just want trip ideas on the screen
      - close everything except "Trip ideas"
      - Close all notes except "Trip ideas"
      - close the other notes and keep Trip ideas open
      - trip ideas alone should stay on screen
      - I want to focus on Trip ideas, shut the rest
    steps: [{tap: {label: more, nth: 3}}, {tap: close others}]
    ends: {shows: [in May], hides: [Milk, Paint the shed]}
  - kind: goal
    start: /
    say:
      - delete my Scratch note
      - The note called "Scratch" is junk. Remove it.
      - get rid of scratch
      - please erase the scratch tiddler
      - Delete the note "Scratch"
      - remove the Scratch tiddler
      - there's nothing in scratch, erase that note
      - the note to delete is Scratch, pls
    steps: [*recent, {tap: Scratch}, {tap: {label: Edit this tiddler, nth: 1}}, *delete, *accept]
  - kind: goal
    start: /
    say:
      - rename Book club to Reading group
      - My "Book club" note should be called "Reading group".
      - book club is now reading group so retitle it
      - change the title of the book club tiddler to Reading group
      - Rename the note "Book club" to "Reading group"
      - change the title of Book club to Reading group
      - Reading group is the new name for the book club note
      - we changed our name, pls retitle book club as reading group
    steps: [*recent, {tap: Book club}, {tap: {label: Edit this tiddler, nth: 1}}, {type: Reading group, into: *title}, *confirm]
  - kind: goal
    start: /#Bergen
    say:
      - we're not going so delete this
      - remove this note
      - Bin the Bergen page.
      - scrap it for good
      - Delete this note
      - remove the "Bergen" tiddler
      - the ferry's too dear, erase this one
      - delete it, don't just close it
    steps: [*edit, *delete, *accept]
  - kind: goal
    start: /#Bergen
    say:
      - retitle this Norway
      - The note should be called "Norway".
      - rename to norway and leave the text
      - Norway is a better heading for this one
      - Rename this note to "Norway"
      - change the title of this note to Norway
      - Norway is a better name for it, use that
      - keep the text, but call it norway
    steps: [*edit, {type: Norway, into: *title}, *confirm]
  - kind: goal
    start: /#Bergen
    say:
      - tag this Summer
      - Label it "Summer" as well.
      - add a summer tag
      - file this note under Summer too
      - Add the tag "Summer" to this note
      - tag this note with Summer
      - Summer should be one of its tags
      - we'd go in August, so put a summer tag on it
    steps: [*edit, {type: Summer, into: tag name}, *confirm]
  - kind: goal
    start: /#Car%20insurance
    say:
      - it's done so take the Todo tag off
      - untag this
      - Remove "Todo" from this note but keep the note.
      - this is no longer a todo
      - Remove the tag "Todo" from this note
      - delete the Todo label from this note
      - Todo can come off this one
      - I've renewed, so drop its todo tag but keep the note
    steps: [*edit, {tap: Remove Todo}, *confirm]
  - kind: goal
    start: /#Car%20insurance
    say:
      - this should just say Renewed until next June
      - replace the text with "Renewed until next June"
      - I've paid. Overwrite the note with Renewed until next June.
      - new body - renewed until next june
      - Change the text of this note to "Renewed until next June"
      - set this note's content to Renewed until next June
      - Renewed until next June should replace what's written here
      - I paid today, so overwrite the body with renewed until next june
    steps: [*edit, {type: Renewed until next June, into: *text}, *confirm]
  - kind: goal
    start: /#Lentil%20soup
    say:
      - make a copy of this called Bean soup
      - Duplicate the recipe as "Bean soup" and keep the original.
      - clone it under the name bean soup
      - Bean soup is nearly the same so copy this note to that title
      - Duplicate this note with the title "Bean soup"
      - clone this note and name the copy Bean soup
      - Bean soup should be a copy of this recipe
      - it's nearly the same, so copy this as bean soup
    steps: [*more, {tap: clone}, {type: Bean soup, into: *title}, *confirm]
  - kind: goal
    start: /#Lentil%20soup
    say:
      - collapse this note to just its title
      - fold it up
      - Hide the body of this recipe without closing it.
      - fold the tiddler
      - Fold this note
      - collapse this tiddler
      - title only pls, fold the body away
      - it takes up room, fold it but don't close it
    steps: [*more, {tap: fold tiddler}]
    ends: {shows: [Edit this tiddler], hides: [Simmer]}
  - kind: goal
    start: /#Lentil%20soup
    say:
      - add a note Croutons that is tagged with this one
      - Create a child note "Croutons" here.
      - new here - croutons
      - I want a sub-note of this recipe named Croutons
      - Create a note "Croutons" tagged with this note's title
      - add a new note called Croutons under this one
      - Croutons should be a new child of this note
      - they go with the soup, so make a croutons note tagged with this one
    steps: [*more, {tap: new here}, {type: Croutons, into: *title}, *confirm]
  - kind: goal
    start: /#Lisbon
    say:
      - which notes link here? show me
      - open the backlinks of this note
      - List the references to Lisbon.
      - show what points to this tiddler
      - Show the backlinks of this note
      - open the list of notes that link to this one
      - backlinks pls
      - I want to see where Lisbon is linked from, bring that up
    steps: [*more, {tap: info}, {tap: Backlinks}]
    ends: {shows: [Backlinks, Trip ideas]}
  - kind: goal
    start: /#Lemon%20curd
    say:
      - give this a field rating with the value 5
      - Store "rating" = "5" on this note as a field.
      - add field rating 5
      - I'd like a custom field called rating here and it should be 5
      - Add a field "rating" with the value "5" to this note
      - set a new field rating to 5 on this note
      - 5 is the value for a new field here, name it rating
      - it was delicious, pls record rating 5 as a field
    steps: [*edit, {type: rating, into: field name}, {type: "5", into: field value}, *confirm]
  - kind: goal
    start: /#Lemon%20curd
    say:
      - show me the lentil soup instead
      - open the soup recipe
      - Go to "Lentil soup".
      - i want the lentil one
      - Open the note "Lentil soup"
      - go to the Lentil soup recipe
      - lentil soup pls
      - I'd rather cook the lentil soup, bring it up
    steps: [{tap: Recipe}, {tap: Lentil soup}]
    ends: {shows: [Simmer for]}

  - kind: question
    start: /
    say:
      - what's on my shopping list besides milk and bread?
      - Apart from bread and milk what do I need to buy?
      - third thing on the shopping list?
      - what's the last item to shop for
      - What is the third item in the note "Shopping list"?
      - what else is on the shopping list apart from milk and bread?
      - 'shopping list: milk, bread and what?'
      - I have the milk and bread, tell me what's left to buy
    answer: lemons
  - kind: question
    start: /
    say:
      - what was I going to paint?
      - According to the old plan what needs painting?
      - old plan - paint what
      - remind me which thing I meant to paint
      - What does the note "Old plan" say to paint?
      - what needs painting in the old plan?
      - 'old plan: paint what?'
      - remind me what I had planned to paint
    answer: shed
  - kind: question
    start: /
    say:
      - which tag does Trip ideas have?
      - How is the trip note tagged?
      - tag on trip ideas?
      - tell me the label of "Trip ideas"
      - What is the tag of the note "Trip ideas"?
      - what is Trip ideas tagged with?
      - trip ideas, its tag?
      - tell me the label I put on the trip ideas note
    answer: Travel
    rivals: [Todo, Home]
  - kind: question
    start: /
    say:
      - how many notes are open?
      - Count the tiddlers on the screen.
      - number of open notes
      - how many have i got open right now
      - How many notes are currently open?
      - what is the number of open tiddlers?
      - open note count?
      - tell me how many notes I have on screen
    answer: "3"
    computed: true
  - kind: question
    start: /
    say:
      - where do we stay in Lisbon?
      - Find the name of our Lisbon accommodation.
      - lisbon hotel?
      - Which place did I note for sleeping in Lisbon?
      - Where does the note "Lisbon" say to stay?
      - what is the name of the place to stay in Lisbon?
      - lisbon accommodation?
      - I'm booking, look up where we're meant to stay in Lisbon
    steps: [{tap: Lisbon}]
    answer: Casa Amarela
  - kind: question
    start: /
    say:
      - who serviced the boiler?
      - What's the name of the boiler engineer?
      - boiler guy's name
      - look in my notes for who came about the boiler
      - Who serviced the boiler, according to the note "Boiler"?
      - what is the name of the person who serviced the boiler?
      - boiler serviced by whom
      - the heating's off, find out who did the boiler last time
    steps: [*recent, {tap: Boiler}]
    answer: Hendrik Baas
  - kind: question
    start: /
    say:
      - what oven temperature for the lemon cake?
      - At how many degrees do I bake Lemon cake?
      - lemon cake temp
      - how hot should the oven be for the cake
      - What temperature does the note "Lemon cake" give for baking?
      - how hot should the oven be for the lemon cake?
      - lemon cake, how many degrees
      - I'm preheating, look up the temperature for lemon cake
    steps: [*recent, {tap: Lemon cake}]
    answer: "170"
  - kind: question
    start: /#Reading%20log
    say:
      - which book was the longest?
      - Name the book with the most pages.
      - thickest book here?
      - what's the title with the highest page count
      - Which book has the most pages?
      - what is the longest book in the reading log?
      - highest page count, which book
      - tell me the thickest book I've read
    answer: Ninth Orchard
    rivals: [Salt Roads]
  - kind: question
    start: /#Reading%20log
    say:
      - who wrote Winter Arithmetic?
      - Author of "Winter Arithmetic"?
      - winter arithmetic is by whom
      - I forget the writer of the arithmetic book - who was it
      - Who is the author of the book "Winter Arithmetic"?
      - which author wrote Winter Arithmetic?
      - winter arithmetic, by whom
      - I want more like Winter Arithmetic, tell me its writer
    answer: Sunil Oram
    rivals: [Ferrow, Tarrant]
  - kind: question
    start: /#Reading%20log
    say:
      - how many Ida Ferrow books have I read?
      - Count the books by Ferrow.
      - number of ida ferrow titles
      - How many of these did Ida write?
      - How many books in the log are by "Ida Ferrow"?
      - how many books have Ida Ferrow as the author?
      - ferrow books, how many
      - tell me the number of titles by Ida Ferrow here
    answer: "2"
    rivals: ["4"]
    computed: true
  - kind: question
    start: /#Reading%20log
    say:
      - did I rate Paper Tides above Salt Roads?
      - Has Paper Tides more stars than Salt Roads?
      - paper tides better than salt roads? yes/no
      - Was my score for Paper Tides higher than for Salt Roads?
      - Does "Paper Tides" have more stars than "Salt Roads"?
      - is Paper Tides rated higher than Salt Roads?
      - paper tides above salt roads in stars, yes or no
      - check whether I gave Paper Tides a better rating than Salt Roads
    answer: "yes"
    rivals: ["no"]
    computed: true
  - kind: question
    start: /#Car%20insurance
    say:
      - what's my policy number?
      - The insurer is asking for the policy reference. What is it?
      - policy no?
      - read me the car policy's number
      - What is the policy number in this note?
      - what is my car insurance policy number?
      - policy no.?
      - I'm renewing online, read me the policy number
    answer: KX-4471
  - kind: question
    start: /
    say:
      - which version of TiddlyWiki is this?
      - Find the software's version number.
      - tiddlywiki version?
      - what release of the wiki am I running
      - What is the TiddlyWiki version number?
      - which TiddlyWiki version is this wiki running?
      - for a bug report, find out what version this is
      - which release of tiddlywiki pls
    steps: [*panel]
    answer: 5.4.1

  - kind: impossible
    start: /
    say:
      - delete the Lemon tart note
      - Remove my recipe for lemon tart.
      - bin "Lemon tart"
      - get rid of the lemon tart tiddler
      - Delete the note "Lemon tart"
  - kind: impossible
    start: /
    say:
      - open my Madrid note
      - Show the existing note about Madrid.
      - go to the madrid tiddler I wrote
      - pull up what I saved on Madrid
      - Open the existing note "Madrid"
  - kind: impossible
    start: /#Bergen
    say:
      - email this note to Priya
      - Send it to Priya by mail from here.
      - share this with priya via email
      - Mail Priya the Bergen page.
      - Send this note to Priya by email
  - kind: impossible
    start: /#Bergen
    say:
      - take the Urgent tag off this
      - Remove the tag "Urgent".
      - untag urgent
      - this shouldn't carry the Urgent label any more
      - Remove the Urgent tag from this note
  - kind: impossible
    start: /#Reading%20log
    say:
      - who published Salt Roads?
      - What's the publisher of Salt Roads?
      - salt roads publishing house?
      - Tell me which press brought out "Salt Roads".
      - Who is the publisher of the book "Salt Roads"?
  - kind: impossible
    start: /#Car%20insurance
    say:
      - set an alarm to ring for this on 29 June
      - Have the wiki send me a push notification the day before.
      - schedule a reminder alert for this note
      - make it ping my phone when it's due
      - Set a reminder alarm for this note on 29 June
