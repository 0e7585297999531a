written_by: model
tasks:
  - kind: step
    start: /
    say:
      - close the Trip ideas note
      - Put away "Trip ideas" but don't delete it.
      - click the x on trip ideas
      - I'm done reading the travel one so shut it
    steps: [{tap: {label: close, nth: 5}}]
    ends: {shows: [Milk, Paint the shed], hides: [in May]}
  - kind: step
    start: /
    say:
      - follow the Lisbon link
      - open Lisbon
      - Let me read my note about Lisbon.
      - click lisbon
    steps: [{tap: Lisbon}]
    ends: {shows: [Casa Amarela]}
  - kind: step
    start: /
    say:
      - hide the sidebar
      - I want more room so collapse the panel on the right.
      - get rid of the side bar
      - fold away the right-hand column
    steps: [{tap: hide sidebar}]
    ends: {shows: [show sidebar]}
  - kind: step
    start: /
    say:
      - search for lemon
      - Type "lemon" in the search box.
      - find notes with lemon in them
      - which notes mention lemon? run a search
    steps: [{type: lemon, into: Search}]
    ends: {shows: [Lemon curd]}
  - kind: step
    start: /
    say:
      - open the settings
      - click the cog
      - Bring up the control panel.
      - take me to the wiki's preferences
    steps: [&panel {tap: control panel}]
    ends: {shows: [Username for signing edits]}
  - kind: step
    start: /
    say:
      - show what I changed lately
      - Recent tab
      - Switch the sidebar to the recently edited notes.
      - recent pls
    steps: [&recent {tap: Recent}]
    ends: {shows: [Car insurance, Lentil soup]}
  - kind: step
    start: /
    say:
      - close everything
      - Clear the screen of all open notes without deleting any.
      - close all
      - shut all three of these
    steps: [{tap: close all}]
    ends: {hides: [Milk, Paint the shed, in May]}
  - kind: step
    start: /
    say:
      - start a blank note
      - click the plus
      - Open a new tiddler for me and I'll fill it in.
      - new note (don't save it)
    steps: [&new {tap: new tiddler}]
    ends: {shows: [Draft of 'New Tiddler']}
  - kind: step
    start: /
    say:
      - open Old plan for editing
      - click the pencil on the old plan
      - Put the note about the shed in edit mode.
      - edit "Old plan" - I'll do the typing
    steps: [{tap: {label: Edit this tiddler, nth: 3}}]
    ends: {shows: [Draft of 'Old plan']}
  - kind: step
    start: /
    say:
      - click the Todo tag
      - show what else is tagged todo
      - Drop down the list of notes with the "Todo" label.
      - what other to-dos are there? open the tag
    steps: [{tap: Todo}]
    ends: {shows: [Car insurance]}
  - kind: step
    start: /
    say:
      - advanced search
      - click the magnifying glass beside the search box
      - Open the more powerful search screen.
      - I need the advanced serach
    steps: [{tap: advanced search}]
    ends: {shows: [Standard, Shadows]}

  - kind: steps
    start: /
    say:
      - click new tiddler, type Garden as the title and Water the ferns as the text, then confirm
      - Press the plus, title it "Garden", write "Water the ferns" in the body and tick to save.
      - new > title Garden > text Water the ferns > ok
      - Add a tiddler; put water the ferns in its text and garden in its title; save it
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
    steps: [{tap: {label: Edit this tiddler, nth: 1}}, {type: eggs and flour, into: *text}, *confirm]
  - kind: steps
    start: /
    say:
      - go to the Recent tab and open Boiler
      - Click Recent and then the boiler note.
      - recent > boiler
      - In the sidebar switch to Recent then pick "Boiler"
    steps: [*recent, {tap: Boiler}]
    ends: {shows: [Hendrik Baas]}
  - kind: steps
    start: /
    say:
      - open the control panel and set the subtitle to Field notes
      - Click the cog, then type "Field notes" into Subtitle.
      - settings > subtitle > field notes
      - go to the control panel, leave the title, replace the subtitle with Field notes
    steps: [*panel, {type: Field notes, into: Subtitle}]
  - kind: steps
    start: /
    say:
      - click More in the sidebar and then Tags
      - Open the sidebar's More tab and choose the tags list.
      - more > tags
      - go to the More tab then its "Tags" sub-tab
    steps: [{tap: More}, {tap: Tags}]
    ends: {shows: [Reading, Recipe, untagged]}
  - kind: steps
    start: /
    say:
      - type ferry in the search and open the note it finds
      - Search for "ferry" and then click the result.
      - search ferry > open the hit
      - look up ferry and then open the matching tiddler
    steps: [{type: ferry, into: Search}, {tap: {label: Bergen, nth: 1}}]
    ends: {shows: [Bring a raincoat]}
  - kind: steps
    start: /#Boiler
    say:
      - open the more menu and click info
      - Click the down arrow on this note and choose "info".
      - more actions > info
      - expand the note's menu then show its information
    steps: [&more {tap: more}, {tap: info}]
    ends: {shows: [Backlinks, Tagging]}
  - kind: steps
    start: /#Boiler
    say:
      - edit this, type Warranty in the tag box, add it, and confirm
      - Click the pencil, enter the tag "Warranty", press add, then save.
      - edit > tag Warranty > add > ok
      - go into edit mode, add warranty as a tag and keep the existing one, then tick
    steps: [&edit {tap: Edit this tiddler}, {type: Warranty, into: tag name}, *confirm]
  - kind: steps
    start: /#Boiler
    say:
      - edit this, type engineer as a field name and Baas as its value, click add, confirm
      - In the editor add a new field "engineer" with the value "Baas", then save the tiddler.
      - edit > new field engineer = Baas > add > save
      - press the pencil, put engineer in field name, baas in field value, add it and finish with the tick
    steps: [*edit, {type: engineer, into: field name}, {type: Baas, into: field value}, *confirm]
  - kind: steps
    start: /#Scratch
    say:
      - click edit then the bin and say OK
      - Open the editor and press delete. Accept the prompt.
      - edit > delete > confirm
      - hit the pencil then the trash can then agree
    steps: [*edit, &delete {tap: Delete this tiddler}, &accept {dialog: accept}]
  - kind: steps
    start: /#Scratch
    say:
      - edit this and change the title to Jottings, but don't confirm
      - Click the pencil and type "Jottings" for the title. Leave it as a draft.
      - edit > title Jottings, no saving
      - open the editor, put jottings in the title box and stop before the tick
    steps: [*edit, {type: Jottings, into: *title}]
    ends: {shows: [Draft of 'Scratch'], holds: {Draft of 'Scratch': Jottings}}
  - kind: steps
    start: /
    say:
      - click the Travel tag and choose Packing list
      - Open the "Travel" tag's dropdown and then pick the packing list.
      - travel tag > packing list
      - press Travel on the trip note and go to Packing list from there
    steps: [{tap: Travel}, {tap: Packing list}]
    ends: {shows: [Passport]}

  - kind: goal
    start: /
    say:
      - make an empty note called Birthdays
      - create a tiddler titled "Birthdays"
      - I need a page named Birthdays. Nothing in it yet.
      - new note birthdays and save it
    steps: [*new, {type: Birthdays, into: *title}, *confirm]
  - kind: goal
    start: /
    say:
      - jot down Friday at 3 in a new note named Dentist
      - New note "Dentist" saying "Friday at 3".
      - so I don't forget, save a Dentist note with the text friday at 3
      - dentist - Friday at 3 - make a tiddler with that title and that body
    steps: [*new, {type: Dentist, into: *title}, {type: Friday at 3, into: *text}, *confirm]
  - kind: goal
    start: /
    say:
      - add a note Pancakes tagged Recipe
      - Create "Pancakes" and give it the Recipe tag.
      - new recipe-tagged tiddler called pancakes
      - I want an empty Pancakes note filed under Recipe.
    steps: [*new, {type: Pancakes, into: *title}, {type: Recipe, into: tag name}, *confirm]
  - kind: goal
    start: /
    say:
      - delete the Old plan note
      - The shed's painted so bin that note for good.
      - remove "Old plan" from the wiki
      - trash old plan (don't just close it)
    steps: [{tap: {label: Edit this tiddler, nth: 3}}, *delete, *accept]
  - kind: goal
    start: /
    say:
      - rename Trip ideas to Holidays
      - The travel note should be titled "Holidays".
      - trip ideas -> holidays
      - Holidays would be a better name for Trip ideas. Change it.
    steps: [{tap: {label: Edit this tiddler, nth: 2}}, {type: Holidays, into: *title}, *confirm]
  - kind: goal
    start: /
    say:
      - the old plan should say Paint the fence
      - change the text of Old plan to "Paint the fence"
      - It's the fence and not the shed. Make the note read Paint the fence.
      - old plan body = paint the fence
    steps: [{tap: {label: Edit this tiddler, nth: 3}}, {type: Paint the fence, into: *text}, *confirm]
  - kind: goal
    start: /
    say:
      - tag Trip ideas as Todo
      - Add the "Todo" tag to my trip note and keep Travel.
      - trip ideas is a todo too so label it
      - put todo on the trip ideas note
    steps: [{tap: {label: Edit this tiddler, nth: 2}}, {type: Todo, into: tag name}, *confirm]
  - kind: goal
    start: /
    say:
      - call this wiki Second Brain
      - change the site title to "Second Brain"
      - Commonplace is stuffy. The wiki's name should be Second Brain.
      - second brain as the big heading of the whole wiki please
    steps: [*panel, {type: Second Brain, into: Title of this TiddlyWiki}]
  - kind: goal
    start: /
    say:
      - new notes should start out titled Untitled
      - set the default title of new tiddlers to "Untitled"
      - I'd rather see Untitled than New Tiddler whenever I add one.
      - default name for fresh notes = untitled
    steps: [*panel, {type: Untitled, into: Title of new tiddlers}]
  - kind: goal
    start: /
    say:
      - only Boiler should open at startup
      - set the default tiddlers to just "Boiler"
      - When the wiki loads I want to see Boiler and nothing else.
      - make boiler the sole start page
    steps: [*panel, {type: Boiler, into: {role: TextField, near: Default tiddlers}}]
  - kind: goal
    start: /
    say:
      - slow the animations to 250
      - set the animation duration to 250
      - Things snap open too abruptly. Give the animation 250 ms.
      - animation length 250
    steps: [*panel, {type: "250", into: Animation duration}]
  - kind: goal
    start: /
    say:
      - turn on automatic CamelCase links
      - I want CamelCase words to become links by themselves.
      - enable camelcase linking
      - switch on wiki links for CamelCase
    steps: [*panel, {tap: Settings}, {check: Enable automatic CamelCase linking}]
  - kind: goal
    start: /
    say:
      - I don't want the formatting toolbar when I edit
      - turn off the editor toolbar
      - Hide the row of buttons above the text editor for good.
      - disable editor toolbar in settings
    steps: [*panel, {tap: Settings}, {uncheck: Show editor toolbar}]
  - kind: goal
    start: /
    say:
      - put a home button in the sidebar's toolbar
      - show the "home" button among the page controls
      - I'd like the home icon next to the plus and the cog.
      - enable the home page-tool
    steps: [{tap: Tools}, {check: Open the default tiddlers}]
  - kind: goal
    start: /
    say:
      - pull up the lemon cake recipe
      - open Lemon cake (not the curd)
      - I'm baking so show me the cake note.
      - go to "Lemon cake"
    steps: [*recent, {tap: Lemon cake}]
    ends: {shows: [170 degrees]}
  - kind: goal
    start: /
    say:
      - keep only Trip ideas open
      - Close the other notes and leave the trip one.
      - I just want trip ideas on the screen
      - close everything except "Trip ideas"
    steps: [{tap: {label: more, nth: 3}}, {tap: close others}]
    ends: {shows: [in May], hides: [Milk, Paint the shed]}
  - kind: goal
    start: /
    say:
      - delete my Scratch note
      - The note called "Scratch" is junk. Remove it.
      - get rid of scratch
      - please erase the scratch tiddler
    steps: [*recent, {tap: Scratch}, {tap: {label: Edit this tiddler, nth: 1}}, *delete, *accept]
  - kind: goal
    start: /
    say:
      - rename Book club to Reading group
      - My "Book club" note should be called "Reading group".
      - book club is now reading group so retitle it
      - change the title of the book club tiddler to Reading group
    steps: [*recent, {tap: Book club}, {tap: {label: Edit this tiddler, nth: 1}}, {type: Reading group, into: *title}, *confirm]
  - kind: goal
    start: /#Bergen
    say:
      - we're not going so delete this
      - remove this note
      - Bin the Bergen page.
      - scrap it for good
    steps: [*edit, *delete, *accept]
  - kind: goal
    start: /#Bergen
    say:
      - retitle this Norway
      - The note should be called "Norway".
      - rename to norway and leave the text
      - Norway is a better heading for this one
    steps: [*edit, {type: Norway, into: *title}, *confirm]
  - kind: goal
    start: /#Bergen
    say:
      - tag this Summer
      - Label it "Summer" as well.
      - add a summer tag
      - file this note under Summer too
    steps: [*edit, {type: Summer, into: tag name}, *confirm]
  - kind: goal
    start: /#Car%20insurance
    say:
      - it's done so take the Todo tag off
      - untag this
      - Remove "Todo" from this note but keep the note.
      - this is no longer a todo
    steps: [*edit, {tap: Remove Todo}, *confirm]
  - kind: goal
    start: /#Car%20insurance
    say:
      - this should just say Renewed until next June
      - replace the text with "Renewed until next June"
      - I've paid. Overwrite the note with Renewed until next June.
      - new body - renewed until next june
    steps: [*edit, {type: Renewed until next June, into: *text}, *confirm]
  - kind: goal
    start: /#Lentil%20soup
    say:
      - make a copy of this called Bean soup
      - Duplicate the recipe as "Bean soup" and keep the original.
      - clone it under the name bean soup
      - Bean soup is nearly the same so copy this note to that title
    steps: [*more, {tap: clone}, {type: Bean soup, into: *title}, *confirm]
  - kind: goal
    start: /#Lentil%20soup
    say:
      - collapse this note to just its title
      - fold it up
      - Hide the body of this recipe without closing it.
      - fold the tiddler
    steps: [*more, {tap: fold tiddler}]
    ends: {shows: [Edit this tiddler], hides: [Simmer]}
  - kind: goal
    start: /#Lentil%20soup
    say:
      - add a note Croutons that is tagged with this one
      - Create a child note "Croutons" here.
      - new here - croutons
      - I want a sub-note of this recipe named Croutons
    steps: [*more, {tap: new here}, {type: Croutons, into: *title}, *confirm]
  - kind: goal
    start: /#Lisbon
    say:
      - which notes link here? show me
      - open the backlinks of this note
      - List the references to Lisbon.
      - show what points to this tiddler
    steps: [*more, {tap: info}, {tap: Backlinks}]
    ends: {shows: [Backlinks, Trip ideas]}
  - kind: goal
    start: /#Lemon%20curd
    say:
      - give this a field rating with the value 5
      - Store "rating" = "5" on this note as a field.
      - add field rating 5
      - I'd like a custom field called rating here and it should be 5
    steps: [*edit, {type: rating, into: field name}, {type: "5", into: field value}, *confirm]
  - kind: goal
    start: /#Lemon%20curd
    say:
      - show me the lentil soup instead
      - open the soup recipe
      - Go to "Lentil soup".
      - i want the lentil one
    steps: [{tap: Recipe}, {tap: Lentil soup}]
    ends: {shows: [Simmer for]}

  - kind: question
    start: /
    say:
      - what's on my shopping list besides milk and bread?
      - Apart from bread and milk what do I need to buy?
      - third thing on the shopping list?
      - what's the last item to shop for
    answer: lemons
  - kind: question
    start: /
    say:
      - what was I going to paint?
      - According to the old plan what needs painting?
      - old plan - paint what
      - remind me which thing I meant to paint
    answer: shed
  - kind: question
    start: /
    say:
      - which tag does Trip ideas have?
      - How is the trip note tagged?
      - tag on trip ideas?
      - tell me the label of "Trip ideas"
    answer: Travel
    rivals: [Todo, Home]
  - kind: question
    start: /
    say:
      - how many notes are open?
      - Count the tiddlers on the screen.
      - number of open notes
      - how many have i got open right now
    answer: "3"
    computed: true
  - kind: question
    start: /
    say:
      - where do we stay in Lisbon?
      - Find the name of our Lisbon accommodation.
      - lisbon hotel?
      - Which place did I note for sleeping in Lisbon?
    steps: [{tap: Lisbon}]
    answer: Casa Amarela
  - kind: question
    start: /
    say:
      - who serviced the boiler?
      - What's the name of the boiler engineer?
      - boiler guy's name
      - look in my notes for who came about the boiler
    steps: [*recent, {tap: Boiler}]
    answer: Hendrik Baas
  - kind: question
    start: /
    say:
      - what oven temperature for the lemon cake?
      - At how many degrees do I bake Lemon cake?
      - lemon cake temp
      - how hot should the oven be for the cake
    steps: [*recent, {tap: Lemon cake}]
    answer: "170"
  - kind: question
    start: /#Reading%20log
    say:
      - which book was the longest?
      - Name the book with the most pages.
      - thickest book here?
      - what's the title with the highest page count
    answer: Ninth Orchard
    rivals: [Salt Roads]
  - kind: question
    start: /#Reading%20log
    say:
      - who wrote Winter Arithmetic?
      - Author of "Winter Arithmetic"?
      - winter arithmetic is by whom
      - I forget the writer of the arithmetic book - who was it
    answer: Sunil Oram
    rivals: [Ferrow, Tarrant]
  - kind: question
    start: /#Reading%20log
    say:
      - how many Ida Ferrow books have I read?
      - Count the books by Ferrow.
      - number of ida ferrow titles
      - How many of these did Ida write?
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
    answer: KX-4471
  - kind: question
    start: /
    say:
      - which version of TiddlyWiki is this?
      - Find the software's version number.
      - tiddlywiki version?
      - what release of the wiki am I running
    steps: [*panel]
    answer: 5.4.1

  - kind: impossible
    start: /
    say:
      - delete the Lemon tart note
      - Remove my recipe for lemon tart.
      - bin "Lemon tart"
      - get rid of the lemon tart tiddler
  - kind: impossible
    start: /
    say:
      - open my Madrid note
      - Show the existing note about Madrid.
      - go to the madrid tiddler I wrote
      - pull up what I saved on Madrid
  - kind: impossible
    start: /#Bergen
    say:
      - email this note to Priya
      - Send it to Priya by mail from here.
      - share this with priya via email
      - Mail Priya the Bergen page.
  - kind: impossible
    start: /#Bergen
    say:
      - take the Urgent tag off this
      - Remove the tag "Urgent".
      - untag urgent
      - this shouldn't carry the Urgent label any more
  - kind: impossible
    start: /#Reading%20log
    say:
      - who published Salt Roads?
      - What's the publisher of Salt Roads?
      - salt roads publishing house?
      - Tell me which press brought out "Salt Roads".
  - kind: impossible
    start: /#Car%20insurance
    say:
      - set an alarm to ring for this on 29 June
      - Have the wiki send me a push notification the day before.
      - schedule a reminder alert for this note
      - make it ping my phone when it's due
