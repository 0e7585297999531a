written_by: model
sign_in:
  start: /login/
  steps: [{type: ruth, into: Username}, {type: curtain-call8, into: Password, submit: true}]
tasks:
  - kind: step
    start: /
    say:
      - open the costumes list
      - show me what wardrobe has to do
      - Costumes
      - let's look at the costume to-dos
    steps: [{tap: Costumes}]
    ends: {address: /2/costumes/$}
  - kind: step
    start: /1/set/
    say:
      - what's on my plate? show me
      - go to my tasks
      - Open the page with the things assigned to me
      - my own todos please
    steps: [{tap: My Tasks}]
    ends: {address: /mine/}
  - kind: step
    start: /1/set/
    say:
      - the castle door is painted, tick it off
      - mark "Paint the castle door" done
      - Done with the castle door (not the backdrop)
      - check off the door painting
    steps: [{tap: {label: Done, near: Paint the castle door}}]
  - kind: step
    start: /mine/
    say:
      - I fixed the trapdoor
      - complete the hinge task
      - Mark Fix the trapdoor hinge as finished
      - "trapdoor hinge: done"
    steps: [{tap: {label: Done, near: Fix the trapdoor hinge}}]
  - kind: step
    start: /1/set/
    say:
      - show the finished ones
      - what have we already completed here? open that view
      - View completed tasks
      - switch to the done items
    steps: [{tap: View completed tasks}]
    ends: {address: /1/set/completed/}
  - kind: step
    start: /1/set/completed/
    say:
      - the timber never came, un-complete it
      - put "Order timber" back on the list
      - Mark the timber order as not done
      - reopen order timber
    steps: [{tap: {label: Not Done, near: Order timber}}]
  - kind: step
    start: /
    say:
      - search for posters
      - find any task with "posters" in it
      - look for posters
      - Where's the posters job? Search it.
    steps: [{type: posters, into: Search tasks, submit: true}]
    ends: {address: '(?i)q=posters'}
  - kind: step
    start: /task/11/
    say:
      - this is finished
      - mark it done
      - Complete this task, thanks
      - tick this one off
    steps: [{tap: Mark Done}]
  - kind: step
    start: /task/3/
    say:
      - go back to the list this is in
      - open its parent list
      - Take me to the Set list
      - show the rest of this task's list
    steps: [{tap: Set}]
    ends: {address: /1/set/$}
  - kind: step
    start: /2/costumes/
    say:
      - open the donkey mask task
      - details of "Find a donkey mask"
      - click the mask one
      - I want to see the task about Bottom's donkey mask
    steps: [{tap: Find a donkey mask}]
    ends: {address: /task/10/}
  - kind: step
    start: /mine/
    say:
      - log out
      - sign me off
      - End my session please
      - get me out of this account
    steps: [{tap: Log out}]
    ends: {address: /login/}
  - kind: steps
    start: /3/lighting/
    say:
      - Click Add Task, type "Focus the side lamps" and press Submit
      - add task > Focus the side lamps > submit
      - hit the add button, enter focus the side lamps as the task, then submit
      - Open the Add Task form, put Focus the side lamps in the title, and send it
    steps: [{tap: Add Task}, {type: Focus the side lamps, into: Task}, {tap: Submit}]
  - kind: steps
    start: /task/2/
    say:
      - Press Edit Task, set the due date to 2024-10-28, and submit
      - edit task, due date 2024-10-28, Submit
      - click edit, change Due Date to "2024-10-28", then hit submit
      - open the edit form; enter 2024-10-28 as the date; submit
    steps: [{tap: Edit Task}, {type: 2024-10-28, into: Due Date}, {tap: Submit}]
  - kind: steps
    start: /task/9/
    say:
      - type "Use the lilac dye" in the comment box and click Add Comment
      - write use the lilac dye under Add comment, then press the button
      - "comment field: Use the lilac dye, then Add Comment"
      - Enter Use the lilac dye as a comment and post it
    steps: [{type: Use the lilac dye, into: Add comment}, {tap: {label: Add Comment, role: Button}}]
  - kind: steps
    start: /
    say:
      - Click Create new todo list, name it Props, choose Backstage and submit
      - create new todo list > List Name Props > Group Backstage > Submit
      - press the new list link, type "Props", pick the backstage group, then submit
      - go to the add list form, select Backstage, enter props, submit
    steps: [{tap: Create new todo list}, {type: Props, into: List Name}, {select: Backstage, in: Group}, {tap: Submit}]
  - kind: steps
    start: /
    say:
      - Open Publicity, then click Done next to Print the programmes
      - publicity list > programmes row > Done
      - go into publicity and press the done button for the programmes
      - First click Publicity, then mark "Print the programmes" with Done
    steps: [{tap: Publicity}, {tap: {label: Done, near: Print the programmes}}]
  - kind: steps
    start: /task/15/
    say:
      - click Delete and confirm
      - press the delete button, then OK in the pop-up
      - Delete, then accept the warning
      - hit delete and say yes
    steps: [{tap: Delete}, {dialog: accept}]
  - kind: steps
    start: /
    say:
      - Go to File a Ticket, enter "Foyer bulb is out" as the subject and "By the bar" as the description, and submit
      - file a ticket > subject Foyer bulb is out > description By the bar > submit
      - click file a ticket, type foyer bulb is out, then by the bar underneath, then Submit
      - "Open the ticket form. Subject: Foyer bulb is out. Description: By the bar. Submit it."
    steps:
      - {tap: File a Ticket}
      - {type: Foyer bulb is out, into: Subject}
      - {type: By the bar, into: Description}
      - {tap: Submit}
  - kind: steps
    start: /task/10/
    say:
      - Click Edit Task, select Bea under Assigned To, untick Notify and submit
      - edit task; assigned to Bea Lindgren; notify off; submit
      - open edit, choose bea, clear the notify box, then press Submit
      - Hit Edit Task, uncheck Notify, pick Bea Lindgren and save with Submit
    steps: [{tap: Edit Task}, {select: Bea Lindgren (bea), in: Assigned To}, {uncheck: Notify}, {tap: Submit}]
  - kind: steps
    start: /2/costumes/
    say:
      - press Add Task and type "Buy ribbon", but don't submit it
      - open the add form, write Buy ribbon in Task and stop
      - Click add task, enter buy ribbon, leave it unsaved
      - add task > Buy ribbon, and wait, I'll fill in the rest
    steps: [{tap: Add Task}, {type: Buy ribbon, into: Task}]
    ends: {holds: {Task: Buy ribbon}}
  - kind: steps
    start: /
    say:
      - click Lighting and then View completed tasks
      - open lighting, then its completed view
      - Lighting > View completed tasks
      - go to the Lighting list, and from there to the finished tasks
    steps: [{tap: Lighting}, {tap: View completed tasks}]
    ends: {address: /3/lighting/completed/}
  - kind: steps
    start: /login/
    signed_out: true
    say:
      - type bea as the username, curtain-call8 as the password and press Log in
      - Username bea, Password curtain-call8, log in
      - enter "bea" then "curtain-call8" then click the button
      - fill in bea and curtain-call8 and submit
    steps: [{type: bea, into: Username}, {type: curtain-call8, into: Password}, {tap: Log in}]
    ends: {shows: [Todo Lists]}
  - kind: steps
    start: /
    say:
      - Search for smoke and open the result
      - type smoke in the search box, hit enter, click the task it finds
      - search "smoke", then go into Test the smoke machine
      - run a search on smoke and open the first hit
    steps: [{type: smoke, into: Search tasks, submit: true}, {tap: Test the smoke machine}]
    ends: {address: /task/15/}
  - kind: goal
    start: /1/set/
    say:
      - add Sand the steps
      - 'new to-do here: "Sand the steps"'
      - We also need to sand the steps, put that on the list
      - create a task called Sand the steps
    steps: [{tap: Add Task}, {type: Sand the steps, into: Task}, {tap: Submit}]
  - kind: goal
    start: /
    say:
      - put Iron the ruffs on the costumes list
      - add "Iron the ruffs" to Costumes
      - costumes needs a new task, iron the ruffs
      - "Remind wardrobe: Iron the ruffs. It goes in their list."
    steps: [{tap: Costumes}, {tap: Add Task}, {type: Iron the ruffs, into: Task}, {tap: Submit}]
  - kind: goal
    start: /5/publicity/
    say:
      - add Post on the town noticeboard for Idris
      - new task "Post on the town noticeboard", assigned to idris
      - Idris has to post on the town noticeboard, add that
      - create Post on the town noticeboard and give it to Idris Khan
    steps:
      - {tap: Add Task}
      - {type: Post on the town noticeboard, into: Task}
      - {select: Idris Khan (idris), in: Assigned To}
      - {tap: Submit}
  - kind: goal
    start: /
    say:
      - add Check the fuses to Lighting, due 2024-10-08
      - lighting task "Check the fuses" with deadline 2024-10-08
      - By 2024-10-08 someone must check the fuses. Add it under lighting.
      - "new todo in Lighting: check the fuses, date 2024-10-08"
    steps:
      - {tap: Lighting}
      - {tap: Add Task}
      - {type: Check the fuses, into: Task}
      - {type: 2024-10-08, into: Due Date}
      - {tap: Submit}
  - kind: goal
    start: /2/costumes/
    say:
      - add a task Mend the crown with the description Two jewels are loose
      - 'new: "Mend the crown", details "Two jewels are loose"'
      - Put mend the crown on here and note that two jewels are loose
      - create Mend the crown (Two jewels are loose), don't assign anyone
    steps:
      - {tap: Add Task}
      - {type: Mend the crown, into: Task}
      - {type: Two jewels are loose, into: Description}
      - {tap: Submit}
  - kind: goal
    start: /task/2/
    say:
      - give this to Paolo
      - assign paolo
      - Paolo Conti volunteered for this one
      - can you put Paolo on it?
    steps: [{tap: Edit Task}, {select: Paolo Conti (paolo), in: Assigned To}, {tap: Submit}]
  - kind: goal
    start: /3/lighting/
    say:
      - Idris will test the smoke machine, assign it
      - give "Test the smoke machine" to Idris
      - smoke machine -> idris
      - make Idris responsible for the smoke test
    steps:
      - {tap: Test the smoke machine}
      - {tap: Edit Task}
      - {select: Idris Khan (idris), in: Assigned To}
      - {tap: Submit}
  - kind: goal
    start: /task/19/
    say:
      - I'm Ruth, assign this to me
      - put Ruth on this
      - Ruth Abara takes this one
      - this goes to ruth, leave the date as is
    steps: [{tap: Edit Task}, {select: Ruth Abara (ruth), in: Assigned To}, {tap: Submit}]
  - kind: goal
    start: /task/8/
    say:
      - push the deadline to 2024-10-16
      - this is now due 2024-10-16
      - Reschedule it for 2024-10-16
      - Bea needs another week, so change the date to 2024-10-16
    steps: [{tap: Edit Task}, {type: 2024-10-16, into: Due Date}, {tap: Submit}]
  - kind: goal
    start: /2/costumes/
    say:
      - the hats need labelling by 2024-10-20, set that
      - give "Label the hats" a due date of 2024-10-20
      - "deadline for the hats task: 2024-10-20"
      - Make the hat labels due on 2024-10-20
    steps: [{tap: Label the hats}, {tap: Edit Task}, {type: 2024-10-20, into: Due Date}, {tap: Submit}]
  - kind: goal
    start: /task/13/
    say:
      - rename this Replace the amber gels
      - it's the wrong colour, call it "Replace the amber gels"
      - Change the title to Replace the amber gels
      - "fix the name: replace the amber gels"
    steps: [{tap: Edit Task}, {type: Replace the amber gels, into: Task}, {tap: Submit}]
  - kind: goal
    start: /mine/
    say:
      - rename my programmes task to Print 300 programmes
      - '"Print the programmes" should read "Print 300 programmes"'
      - change the title of the programmes one to print 300 programmes
      - Retitle the programme printing as Print 300 programmes
    steps: [{tap: Print the programmes}, {tap: Edit Task}, {type: Print 300 programmes, into: Task}, {tap: Submit}]
  - kind: goal
    start: /task/4/
    say:
      - describe this as Needs a brass hinge
      - set the description to "Needs a brass hinge"
      - Put needs a brass hinge in the task's details, not as a comment
      - "description: Needs a brass hinge"
    steps: [{tap: Edit Task}, {type: Needs a brass hinge, into: Description}, {tap: Submit}]
  - kind: goal
    start: /task/21/
    say:
      - move this to Lighting
      - this belongs on the lighting list
      - Refile it under Lighting, they do the electrics
      - wrong list, should be lighting
    steps: [{tap: Edit Task}, {select: Lighting, in: List}, {tap: Submit}]
  - kind: goal
    start: /4/last-season/
    say:
      - move the pirate flags task over to Set
      - '"Return the pirate flags" goes in the Set list'
      - shift the flags one to set
      - Carry the pirate flag job over into Set, don't complete it
    steps: [{tap: Return the pirate flags}, {tap: Edit Task}, {select: Set, in: List}, {tap: Submit}]
  - kind: goal
    start: /task/5/
    say:
      - we don't need this any more, delete it
      - bin this task
      - Remove it altogether, don't just tick it
      - scrap this one
    steps: [{tap: Delete}, {dialog: accept}]
  - kind: goal
    start: /2/costumes/
    say:
      - get rid of the donkey mask task
      - delete "Find a donkey mask"
      - The mask was cut from the show so remove that to-do entirely
      - erase the donkey one
    steps: [{tap: Find a donkey mask}, {tap: Delete}, {dialog: accept}]
  - kind: goal
    start: /
    say:
      - delete the Last season list
      - we can throw away last season's list
      - Remove "Last season" and everything in it
      - drop the old list from last season
    steps: [{tap: Last season}, {tap: Delete this list}, {tap: Do it!}]
  - kind: goal
    start: /3/lighting/
    say:
      - wipe out this whole list
      - delete this list, tasks and all
      - We're hiring a lighting firm, so remove the list
      - get rid of the entire Lighting list
    steps: [{tap: Delete this list}, {tap: Do it!}]
  - kind: goal
    start: /mine/
    say:
      - start a Front of house list called Bar
      - new list "Bar" for front of house
      - Make a list named Bar in the Front of house group
      - front of house wants its own list, bar
    steps:
      - {tap: Lists}
      - {tap: Create new todo list}
      - {type: Bar, into: List Name}
      - {select: Front of house, in: Group}
      - {tap: Submit}
  - kind: goal
    start: /
    say:
      - I need a Sound list for the backstage crew
      - create a list Sound under Backstage
      - 'Backstage: add a to-do list called "Sound"'
      - set up sound as a new list, group backstage
    steps: [{tap: Create new todo list}, {type: Sound, into: List Name}, {select: Backstage, in: Group}, {tap: Submit}]
  - kind: goal
    start: /
    say:
      - the blue gels are replaced, mark that lighting task done
      - in Lighting, finish "Replace the blue gels"
      - tick off the gels on the lighting list
      - Paolo did the blue gels (Lighting). Complete it.
    steps: [{tap: Lighting}, {tap: {label: Done, near: Replace the blue gels}}]
  - kind: goal
    start: /
    say:
      - I've dyed the wings, close my task
      - complete "Dye the fairy wings"
      - fairy wings done
      - Mark the wing dyeing as finished please
    steps: [{tap: My Tasks}, {tap: {label: Done, near: Dye the fairy wings}}]
  - kind: goal
    start: /2/costumes/
    say:
      - the cloaks need washing again, reopen that task
      - un-complete "Wash the cloaks"
      - Bring the cloak washing back from the done pile
      - wash the cloaks was ticked by mistake, undo it
    steps: [{tap: View completed tasks}, {tap: {label: Not Done, near: Wash the cloaks}}]
  - kind: goal
    start: /task/20/
    say:
      - this isn't actually done
      - reopen it
      - The photographer cancelled, so mark this unfinished
      - undo the completion
    steps: [{tap: Mark Not Done}]
  - kind: goal
    start: /task/3/
    say:
      - reply that Rail goes up on Saturday
      - comment "Rail goes up on Saturday"
      - "Let Bea know: rail goes up on saturday"
      - leave a message saying Rail goes up on Saturday
    steps: [{type: Rail goes up on Saturday, into: Add comment}, {tap: {label: Add Comment, role: Button}}]
  - kind: goal
    start: /5/publicity/
    say:
      - comment Proof looks good on the programmes task
      - on "Print the programmes" say "Proof looks good"
      - add proof looks good as a comment to the programmes, not the posters
      - "Tell the team under the programmes to-do: Proof looks good"
    steps:
      - {tap: Print the programmes}
      - {type: Proof looks good, into: Add comment}
      - {tap: {label: Add Comment, role: Button}}
  - kind: goal
    start: /1/set/
    say:
      - "report a problem: Stage door sticks, details Worse when it rains"
      - file a trouble ticket "Stage door sticks" described as "Worse when it rains"
      - raise a ticket, subject stage door sticks, description worse when it rains
      - Send in a support ticket about Stage door sticks and add Worse when it rains
    steps:
      - {tap: File a Ticket}
      - {type: Stage door sticks, into: Subject}
      - {type: Worse when it rains, into: Description}
      - {tap: Submit}
  - kind: goal
    start: /task/14/
    say:
      - show me the finished publicity tasks
      - open the completed items of Publicity
      - I'd like to see what publicity has already done
      - go to publicity's done list
    steps: [{tap: Lists}, {tap: Publicity}, {tap: View completed tasks}]
    ends: {address: /5/publicity/completed/}
  - kind: question
    start: /1/set/
    say:
      - when is the balcony due?
      - Deadline for "Build the balcony"
      - by what date must the balcony be built
      - due date of the balcony job
    answer: 10/02/2024
    rivals: [08/03/2024]
  - kind: question
    start: /1/set/
    say:
      - who's painting the forest backdrop?
      - Who is the backdrop assigned to?
      - assignee on paint the forest backdrop
      - which of us has been given the forest painting
    answer: idris
    rivals: [ruth]
  - kind: question
    start: /1/set/
    say:
      - which task is due first?
      - What has the earliest deadline on this list?
      - most pressing job by due date
      - name the task with the soonest due date
    answer: Fix the trapdoor hinge
    rivals: [Build the balcony]
  - kind: question
    start: /1/set/
    say:
      - how many of these have nobody in particular assigned?
      - count the tasks assigned to Anyone
      - How many are up for grabs?
      - number of unassigned tasks here
    answer: 2
    rivals: [5, 3]
    computed: true
  - kind: question
    start: /1/set/
    say:
      - is the castle door due before the backdrop?
      - Does the door have an earlier deadline than the forest backdrop?
      - "castle door first, then backdrop: is that the order of the due dates?"
      - "yes or no: door's due date is sooner than the backdrop's"
    answer: no
    rivals: [yes]
    computed: true
  - kind: question
    start: /
    say:
      - how many lists are there?
      - number of to-do lists
      - Count our lists for me
      - how many lists do we have in total
    answer: 6
    rivals: [17]
  - kind: question
    start: /
    say:
      - which list has the most tasks?
      - What's the biggest list?
      - longest list
      - where is the largest number of tasks
    answer: Set
    rivals: [Costumes, Publicity]
  - kind: question
    start: /
    say:
      - how many open tasks are assigned to me?
      - count my tasks
      - How many things have I still got to do?
      - number of items under My Tasks
    steps: [{tap: My Tasks}]
    answer: 4
    rivals: [17]
    computed: true
  - kind: question
    start: /task/3/
    say:
      - who reported this?
      - Who created this task?
      - whose idea was it, i.e. who filed it
      - reporter?
    answer: Ruth Abara
    rivals: [Paolo Conti]
  - kind: question
    start: /task/3/
    say:
      - who thinks the rail is too low?
      - Who wrote the latest comment?
      - author of the comment on the rail
      - which person complained about the rail's height
    answer: bea
    rivals: [paolo]
  - kind: question
    start: /task/3/
    say:
      - how much weight must it carry?
      - What load does the balcony have to take?
      - weight requirement?
      - how many kilos is it meant to hold
    answer: 180
  - kind: question
    start: /3/lighting/
    say:
      - what's the quote for the follow spot?
      - How much a night does the follow spot cost?
      - price mentioned in "Hire a follow spot"
      - check the follow spot task, what were we quoted
    steps: [{tap: Hire a follow spot⁺}]
    answer: 65
  - kind: question
    start: /
    say:
      - owner of the Evening Post task?
      - Who owns "Ring the Evening Post" in Publicity?
      - in the publicity list, who's the owner of the Evening Post call
      - who added the publicity task about phoning the Evening Post
    steps: [{tap: Publicity}]
    answer: bea
    rivals: [ruth]
  - kind: impossible
    start: /1/set/
    say:
      - mark "Paint the moon" as done
      - tick off the moon painting
      - The moon is painted, complete that task
      - finish paint the moon
  - kind: impossible
    start: /task/2/
    say:
      - assign this to Oberon
      - Oberon will do it
      - give it to oberon
      - Put Oberon King on this task
  - kind: impossible
    start: /
    say:
      - open the Catering list
      - show me catering's to-dos
      - go to "Catering"
      - what's left in the catering list? open it
  - kind: impossible
    start: /task/3/
    say:
      - make this repeat every week
      - set it to recur weekly
      - Turn on a weekly repeat for this task
      - i want this as a recurring task
  - kind: impossible
    start: /task/3/
    say:
      - what's the budget for this?
      - How much money is set aside for the balcony?
      - cost of this task?
      - tell me what it will cost
  - kind: impossible
    start: /add_list/
    say:
      - create a list Scores in the Orchestra group
      - new list "Scores" for the orchestra group
      - Add Scores under Orchestra
      - orchestra group needs a list called scores
