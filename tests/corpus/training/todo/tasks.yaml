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
      - Open the list "Costumes"
      - show the tasks in the Costumes list
      - costumes to-dos pls
      - I'm sewing tonight, take me to costumes
    steps: [{tap: Costumes}]
    ends: {address: /2/costumes/$}
  - kind: step
    start: /1/set/
    say:
      - what's on my plate? show me
      - go to my tasks
      - Open the page with the things assigned to me
      - my own todos please
      - Show the tasks assigned to me
      - open My Tasks
      - just my own to-dos, please
      - let me see what I have to do
    steps: [{tap: My Tasks}]
    ends: {address: /mine/}
  - kind: step
    start: /1/set/
    say:
      - the castle door is painted, tick it off
      - mark "Paint the castle door" done
      - Done with the castle door (not the backdrop)
      - check off the door painting
      - Mark the task "Paint the castle door" as done
      - complete the castle door task
      - 'done: castle door'
      - Idris finished painting the door, so check that one off
    steps: [{tap: {label: Done, near: Paint the castle door}}]
  - kind: step
    start: /mine/
    say:
      - I fixed the trapdoor
      - complete the hinge task
      - Mark Fix the trapdoor hinge as finished
      - "trapdoor hinge: done"
      - Mark the task "Fix the trapdoor hinge" as done
      - check off the trapdoor hinge task
      - the hinge works again, that to-do is complete
      - trapdor task done
    steps: [{tap: {label: Done, near: Fix the trapdoor hinge}}]
  - kind: step
    start: /1/set/
    say:
      - show the finished ones
      - what have we already completed here? open that view
      - View completed tasks
      - switch to the done items
      - Show the completed tasks in this list
      - switch to the completed tasks
      - done items, let me see them
      - I want to look over what's already finished here
    steps: [{tap: View completed tasks}]
    ends: {address: /1/set/completed/}
  - kind: step
    start: /1/set/completed/
    say:
      - the timber never came, un-complete it
      - put "Order timber" back on the list
      - Mark the timber order as not done
      - reopen order timber
      - Mark the task "Order timber" as not done
      - reopen the timber task
      - 'not done after all: order timber'
      - I ticked the timber order by mistake, undo that pls
    steps: [{tap: {label: Not Done, near: Order timber}}]
  - kind: step
    start: /
    say:
      - search for posters
      - find any task with "posters" in it
      - look for posters
      - Where's the posters job? Search it.
      - Search the tasks for "posters"
      - find tasks that mention posters
      - posters - search that
      - can't remember which list it's in, so run a search on posters
    steps: [{type: posters, into: Search tasks, submit: true}]
    ends: {address: '(?i)q=posters'}
  - kind: step
    start: /task/11/
    say:
      - this is finished
      - mark it done
      - Complete this task, thanks
      - tick this one off
      - Mark this task as done
      - set this to-do to completed
      - the hats are all labelled, tick it off
      - done with this one, dont delete it
    steps: [{tap: Mark Done}]
  - kind: step
    start: /task/3/
    say:
      - go back to the list this is in
      - open its parent list
      - Take me to the Set list
      - show the rest of this task's list
      - Open the list that this task belongs to
      - go back to the "Set" list
      - set list pls
      - I want the other tasks of this list, take me there
    steps: [{tap: Set}]
    ends: {address: /1/set/$}
  - kind: step
    start: /2/costumes/
    say:
      - open the donkey mask task
      - details of "Find a donkey mask"
      - click the mask one
      - I want to see the task about Bottom's donkey mask
      - Open the task "Find a donkey mask"
      - show the details of the donkey mask to-do
      - the donkey mask one, only open it
      - could you pull up the task about finding a mask
    steps: [{tap: Find a donkey mask}]
    ends: {address: /task/10/}
  - kind: step
    start: /mine/
    say:
      - log out
      - sign me off
      - End my session please
      - get me out of this account
      - Sign out of my account
      - log me out of the app
      - someone else needs this laptop, sign out
      - logout pls
    steps: [{tap: Log out}]
    ends: {address: /login/}
  - kind: steps
    start: /3/lighting/
    say:
      - Click Add Task, type "Focus the side lamps" and press Submit
      - add task > Focus the side lamps > submit
      - hit the add button, enter focus the side lamps as the task, then submit
      - Open the Add Task form, put Focus the side lamps in the title, and send it
      - Click Add Task, enter Focus the side lamps as the title, then click Submit
      - open the new task form, type "Focus the side lamps" and save it
      - First Add Task. Next write Focus the side lamps. Then send it.
      - start a task, name it focus the side lamps, and after that submit
    steps: [{tap: Add Task}, {type: Focus the side lamps, into: Task}, {tap: Submit}]
  - kind: steps
    start: /task/2/
    say:
      - Press Edit Task, set the due date to 2024-10-28, and submit
      - edit task, due date 2024-10-28, Submit
      - click edit, change Due Date to "2024-10-28", then hit submit
      - open the edit form; enter 2024-10-28 as the date; submit
      - Click Edit Task, enter "2024-10-28" in Due Date and click Submit
      - edit this task, change the due date to 2024-10-28, then save
      - open the editor; 2024-10-28 for the deadline; submit
      - pls hit edit, then put 2024-10-28 as the date due, then submit
    steps: [{tap: Edit Task}, {type: 2024-10-28, into: Due Date}, {tap: Submit}]
  - kind: steps
    start: /task/9/
    say:
      - type "Use the lilac dye" in the comment box and click Add Comment
      - write use the lilac dye under Add comment, then press the button
      - "comment field: Use the lilac dye, then Add Comment"
      - Enter Use the lilac dye as a comment and post it
      - Enter "Use the lilac dye" in the comment field, then click Add Comment
      - type the comment Use the lilac dye and post it
      - use the lilac dye goes in the comment box, followed by the add comment button
      - Write Use the lilac dye as a comment. Afterwards press Add Comment.
    steps: [{type: Use the lilac dye, into: Add comment}, {tap: {label: Add Comment, role: Button}}]
  - kind: steps
    start: /
    say:
      - Click Create new todo list, name it Props, choose Backstage and submit
      - create new todo list > List Name Props > Group Backstage > Submit
      - press the new list link, type "Props", pick the backstage group, then submit
      - go to the add list form, select Backstage, enter props, submit
      - Click "Create new todo list", enter "Props" as the list name, select Backstage as the group and click Submit
      - start a new list, set the name to Props, set the group to Backstage, then save
      - new list form first, props for its name, backstage for its group, submit last
      - Open the form for a new list; call it Props; put it under Backstage; send
    steps: [{tap: Create new todo list}, {type: Props, into: List Name}, {select: Backstage, in: Group}, {tap: Submit}]
  - kind: steps
    start: /
    say:
      - Open Publicity, then click Done next to Print the programmes
      - publicity list > programmes row > Done
      - go into publicity and press the done button for the programmes
      - First click Publicity, then mark "Print the programmes" with Done
      - Open the Publicity list and mark "Print the programmes" as done
      - go to Publicity, then complete the programmes task
      - publicity first, and there hit done on the programmes, not the posters
      - Visit Publicity. Tick off Print the programmes.
    steps: [{tap: Publicity}, {tap: {label: Done, near: Print the programmes}}]
  - kind: steps
    start: /task/15/
    say:
      - click Delete and confirm
      - press the delete button, then OK in the pop-up
      - Delete, then accept the warning
      - hit delete and say yes
      - Click Delete, then accept the confirmation
      - delete this task and confirm the prompt
      - hit delete and say ok when it asks
      - Delete first; confirm after
    steps: [{tap: Delete}, {dialog: accept}]
  - kind: steps
    start: /
    say:
      - Go to File a Ticket, enter "Foyer bulb is out" as the subject and "By the bar" as the description, and submit
      - file a ticket > subject Foyer bulb is out > description By the bar > submit
      - click file a ticket, type foyer bulb is out, then by the bar underneath, then Submit
      - "Open the ticket form. Subject: Foyer bulb is out. Description: By the bar. Submit it."
      - Click File a Ticket, type Foyer bulb is out in Subject, type By the bar in Description and click Submit
      - open the ticket form, set the subject to "Foyer bulb is out" and the description to "By the bar", then submit
      - file a ticket, with foyer bulb is out for the subject, next by the bar for details, and send it
      - Go to File a Ticket. Subject is Foyer bulb is out. Description is By the bar. Submit.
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
      - Click Edit Task, choose Bea Lindgren in Assigned To, uncheck Notify, then click Submit
      - edit this task, set the assignee to Bea, turn off Notify and save
      - open edit, pick bea as assignee, clear the notify box, and finally submit
      - Start editing; Bea gets assigned; switch Notify off so she gets no mail; submit
    steps: [{tap: Edit Task}, {select: Bea Lindgren (bea), in: Assigned To}, {uncheck: Notify}, {tap: Submit}]
  - kind: steps
    start: /2/costumes/
    say:
      - press Add Task and type "Buy ribbon", but don't submit it
      - open the add form, write Buy ribbon in Task and stop
      - Click add task, enter buy ribbon, leave it unsaved
      - add task > Buy ribbon, and wait, I'll fill in the rest
      - Click Add Task and enter "Buy ribbon" as the title without submitting
      - open the new task form, then type Buy ribbon, and don't save
      - add task, then buy ribbon in the title, leave it as a draft
      - Hit Add Task. Write Buy ribbon. I'll submit it myself.
    steps: [{tap: Add Task}, {type: Buy ribbon, into: Task}]
    ends: {holds: {Task: Buy ribbon}}
  - kind: steps
    start: /
    say:
      - click Lighting and then View completed tasks
      - open lighting, then its completed view
      - Lighting > View completed tasks
      - go to the Lighting list, and from there to the finished tasks
      - Open the Lighting list, then click "View completed tasks"
      - go to Lighting and then show its completed tasks
      - lighting first, finished tasks next
      - Please visit Lighting; once there, switch to the completed ones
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
      - Enter "bea" in Username, enter "curtain-call8" in Password and click Log in
      - type the username bea and the password curtain-call8, then sign in
      - bea for user, curtain-call8 for password, followed by log in
      - Fill in bea. Then the password, curtain-call8. Then press Log in.
    steps: [{type: bea, into: Username}, {type: curtain-call8, into: Password}, {tap: Log in}]
    ends: {shows: [Todo Lists]}
  - kind: steps
    start: /
    say:
      - Search for smoke and open the result
      - type smoke in the search box, hit enter, click the task it finds
      - search "smoke", then go into Test the smoke machine
      - run a search on smoke and open the first hit
      - Search for "smoke", then open the task "Test the smoke machine"
      - enter smoke in the search field, press Enter and click the result
      - look up smoke and afterwards go into the task that comes up
      - First run a search on smoke; next view the match
    steps: [{type: smoke, into: Search tasks, submit: true}, {tap: Test the smoke machine}]
    ends: {address: /task/15/}
  - kind: goal
    start: /1/set/
    say:
      - add Sand the steps
      - 'new to-do here: "Sand the steps"'
      - We also need to sand the steps, put that on the list
      - create a task called Sand the steps
      - Add a task "Sand the steps" to this list
      - create a new to-do called Sand the steps
      - Sand the steps needs to go on here
      - someone got a splinter, pls add sand the steps as a task
    steps: [{tap: Add Task}, {type: Sand the steps, into: Task}, {tap: Submit}]
  - kind: goal
    start: /
    say:
      - put Iron the ruffs on the costumes list
      - add "Iron the ruffs" to Costumes
      - costumes needs a new task, iron the ruffs
      - "Remind wardrobe: Iron the ruffs. It goes in their list."
      - Create a task "Iron the ruffs" in the Costumes list
      - add a to-do called Iron the ruffs to Costumes
      - 'Costumes needs one more item: iron the ruffs'
      - Iron the ruffs - jot that down under costumes, please
    steps: [{tap: Costumes}, {tap: Add Task}, {type: Iron the ruffs, into: Task}, {tap: Submit}]
  - kind: goal
    start: /5/publicity/
    say:
      - add Post on the town noticeboard for Idris
      - new task "Post on the town noticeboard", assigned to idris
      - Idris has to post on the town noticeboard, add that
      - create Post on the town noticeboard and give it to Idris Khan
      - Create a task "Post on the town noticeboard" and assign it to Idris
      - add a to-do called Post on the town noticeboard with Idris Khan as the assignee
      - 'Idris gets a new job here: post on the town noticeboard'
      - could you put Post on the town noticeboard on this list, with idris doing it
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
      - Create a task "Check the fuses" in the Lighting list with due date 2024-10-08
      - add a to-do Check the fuses to Lighting that is due on 2024-10-08
      - 'due 2024-10-08, new in lighting: check the fuses'
      - By 2024-10-08 we must Check the fuses, so put it on the Lighting list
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
      - Create a task "Mend the crown" with the description "Two jewels are loose"
      - add a to-do titled Mend the crown and described as Two jewels are loose
      - with two jewels are loose as its note, add mend the crown here
      - new task pls, title Mend the crown, description Two jewels are loose, no due date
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
      - Assign this task to Paolo
      - set the assignee to "Paolo Conti"
      - Paolo has offered to paint it, put him on it
      - make paolo responsible for this one pls
    steps: [{tap: Edit Task}, {select: Paolo Conti (paolo), in: Assigned To}, {tap: Submit}]
  - kind: goal
    start: /3/lighting/
    say:
      - Idris will test the smoke machine, assign it
      - give "Test the smoke machine" to Idris
      - smoke machine -> idris
      - make Idris responsible for the smoke test
      - Assign the task "Test the smoke machine" to Idris
      - set the assignee of the smoke machine task to Idris Khan
      - idris should take the smoke machine test
      - let Idris handle test the smoke machine, same due date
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
      - Assign this task to Ruth
      - set the assignee to Ruth Abara
      - Ruth knows the editor, so hand this to her
      - ruth as assignee pls
    steps: [{tap: Edit Task}, {select: Ruth Abara (ruth), in: Assigned To}, {tap: Submit}]
  - kind: goal
    start: /task/8/
    say:
      - push the deadline to 2024-10-16
      - this is now due 2024-10-16
      - Reschedule it for 2024-10-16
      - Bea needs another week, so change the date to 2024-10-16
      - Change the due date of this task to 2024-10-16
      - set the deadline to "2024-10-16"
      - 2024-10-16 is the new due date
      - Bea needs another week, make it due 2024-10-16
    steps: [{tap: Edit Task}, {type: 2024-10-16, into: Due Date}, {tap: Submit}]
  - kind: goal
    start: /2/costumes/
    say:
      - the hats need labelling by 2024-10-20, set that
      - give "Label the hats" a due date of 2024-10-20
      - "deadline for the hats task: 2024-10-20"
      - Make the hat labels due on 2024-10-20
      - Set the due date of the task "Label the hats" to 2024-10-20
      - make the hats task due on 2024-10-20
      - 2024-10-20 should be the deadline for labelling the hats
      - label the hats has no date yet, pls give it 2024-10-20
    steps: [{tap: Label the hats}, {tap: Edit Task}, {type: 2024-10-20, into: Due Date}, {tap: Submit}]
  - kind: goal
    start: /task/13/
    say:
      - rename this Replace the amber gels
      - it's the wrong colour, call it "Replace the amber gels"
      - Change the title to Replace the amber gels
      - "fix the name: replace the amber gels"
      - Change the title of this task to "Replace the amber gels"
      - rename the task to Replace the amber gels
      - Replace the amber gels is what it should be called
      - 'retitle: replace the amber gels, keep the rest'
    steps: [{tap: Edit Task}, {type: Replace the amber gels, into: Task}, {tap: Submit}]
  - kind: goal
    start: /mine/
    say:
      - rename my programmes task to Print 300 programmes
      - '"Print the programmes" should read "Print 300 programmes"'
      - change the title of the programmes one to print 300 programmes
      - Retitle the programme printing as Print 300 programmes
      - Rename the task "Print the programmes" to "Print 300 programmes"
      - change the title of the programmes task to Print 300 programmes
      - Print 300 programmes should be the name of my programmes to-do
      - we know the number now, so retitle print the programmes as print 300 programmes
    steps: [{tap: Print the programmes}, {tap: Edit Task}, {type: Print 300 programmes, into: Task}, {tap: Submit}]
  - kind: goal
    start: /task/4/
    say:
      - describe this as Needs a brass hinge
      - set the description to "Needs a brass hinge"
      - Put needs a brass hinge in the task's details, not as a comment
      - "description: Needs a brass hinge"
      - Change the description of this task to "Needs a brass hinge"
      - add the description Needs a brass hinge to this task
      - Needs a brass hinge goes in the description, not in a comment
      - pls make its description needs a brass hinge
    steps: [{tap: Edit Task}, {type: Needs a brass hinge, into: Description}, {tap: Submit}]
  - kind: goal
    start: /task/21/
    say:
      - move this to Lighting
      - this belongs on the lighting list
      - Refile it under Lighting, they do the electrics
      - wrong list, should be lighting
      - Move this task to the Lighting list
      - change this task's list to "Lighting"
      - Lighting should have this one, refile it
      - it's electrical, so shift it over to lighting
    steps: [{tap: Edit Task}, {select: Lighting, in: List}, {tap: Submit}]
  - kind: goal
    start: /4/last-season/
    say:
      - move the pirate flags task over to Set
      - '"Return the pirate flags" goes in the Set list'
      - shift the flags one to set
      - Carry the pirate flag job over into Set, don't complete it
      - Move the task "Return the pirate flags" to the Set list
      - change the list of the pirate flags task to Set
      - Set is where the pirate flags to-do belongs
      - before we drop this list, transfer return the pirate flags to set
    steps: [{tap: Return the pirate flags}, {tap: Edit Task}, {select: Set, in: List}, {tap: Submit}]
  - kind: goal
    start: /task/5/
    say:
      - we don't need this any more, delete it
      - bin this task
      - Remove it altogether, don't just tick it
      - scrap this one
      - Delete this task
      - remove this to-do
      - we found a sofa, so erase the task
      - dont mark it done, delete it
    steps: [{tap: Delete}, {dialog: accept}]
  - kind: goal
    start: /2/costumes/
    say:
      - get rid of the donkey mask task
      - delete "Find a donkey mask"
      - The mask was cut from the show so remove that to-do entirely
      - erase the donkey one
      - Delete the task "Find a donkey mask"
      - remove the donkey mask to-do
      - the scene was cut, so the mask task can be deleted
      - 'donkey mask task: delete pls'
    steps: [{tap: Find a donkey mask}, {tap: Delete}, {dialog: accept}]
  - kind: goal
    start: /
    say:
      - delete the Last season list
      - we can throw away last season's list
      - Remove "Last season" and everything in it
      - drop the old list from last season
      - Delete the list "Last season"
      - remove the Last season to-do list
      - last season is over, erase that list with its tasks
      - the list to delete is last season, keep the others
    steps: [{tap: Last season}, {tap: Delete this list}, {tap: Do it!}]
  - kind: goal
    start: /3/lighting/
    say:
      - wipe out this whole list
      - delete this list, tasks and all
      - We're hiring a lighting firm, so remove the list
      - get rid of the entire Lighting list
      - Delete this list
      - remove the "Lighting" list and all its tasks
      - we've hired a lighting firm, so this list can be deleted
      - drop the entire list pls
    steps: [{tap: Delete this list}, {tap: Do it!}]
  - kind: goal
    start: /mine/
    say:
      - start a Front of house list called Bar
      - new list "Bar" for front of house
      - Make a list named Bar in the Front of house group
      - front of house wants its own list, bar
      - Create a list "Bar" in the group Front of house
      - add a new to-do list named Bar for the Front of house group
      - Front of house needs a list, call it Bar
      - pls set up bar as a new list under front of house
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
      - Create a to-do list "Sound" in the Backstage group
      - add a new list called Sound with group Backstage
      - for Backstage, make a list and name it Sound
      - sound deserves its own list, group backstage
    steps: [{tap: Create new todo list}, {type: Sound, into: List Name}, {select: Backstage, in: Group}, {tap: Submit}]
  - kind: goal
    start: /
    say:
      - the blue gels are replaced, mark that lighting task done
      - in Lighting, finish "Replace the blue gels"
      - tick off the gels on the lighting list
      - Paolo did the blue gels (Lighting). Complete it.
      - Mark the task "Replace the blue gels" in the Lighting list as done
      - complete the blue gels task under Lighting
      - 'lighting list, blue gels: done'
      - Paolo swapped the blue gels, please tick that off in Lighting
    steps: [{tap: Lighting}, {tap: {label: Done, near: Replace the blue gels}}]
  - kind: goal
    start: /
    say:
      - I've dyed the wings, close my task
      - complete "Dye the fairy wings"
      - fairy wings done
      - Mark the wing dyeing as finished please
      - Mark my task "Dye the fairy wings" as done
      - complete the fairy wings task assigned to me
      - the wings are dyed, check that off my tasks
      - my fairy wings to-do is finished, mark it pls
    steps: [{tap: My Tasks}, {tap: {label: Done, near: Dye the fairy wings}}]
  - kind: goal
    start: /2/costumes/
    say:
      - the cloaks need washing again, reopen that task
      - un-complete "Wash the cloaks"
      - Bring the cloak washing back from the done pile
      - wash the cloaks was ticked by mistake, undo it
      - Mark the completed task "Wash the cloaks" as not done
      - reopen the finished task about washing the cloaks
      - wash the cloaks was ticked off too early, undo that
      - back to not done with the cloaks task, please
    steps: [{tap: View completed tasks}, {tap: {label: Not Done, near: Wash the cloaks}}]
  - kind: goal
    start: /task/20/
    say:
      - this isn't actually done
      - reopen it
      - The photographer cancelled, so mark this unfinished
      - undo the completion
      - Mark this task as not done
      - set this task back to incomplete
      - the photographer cancelled, so reopen the task
      - undo the completion pls
    steps: [{tap: Mark Not Done}]
  - kind: goal
    start: /task/3/
    say:
      - reply that Rail goes up on Saturday
      - comment "Rail goes up on Saturday"
      - "Let Bea know: rail goes up on saturday"
      - leave a message saying Rail goes up on Saturday
      - Add the comment "Rail goes up on Saturday" to this task
      - post a comment saying Rail goes up on Saturday
      - Rail goes up on Saturday - leave that as a comment
      - to reassure Bea, comment rail goes up on saturday
    steps: [{type: Rail goes up on Saturday, into: Add comment}, {tap: {label: Add Comment, role: Button}}]
  - kind: goal
    start: /5/publicity/
    say:
      - comment Proof looks good on the programmes task
      - on "Print the programmes" say "Proof looks good"
      - add proof looks good as a comment to the programmes, not the posters
      - "Tell the team under the programmes to-do: Proof looks good"
      - Add the comment "Proof looks good" to the task "Print the programmes"
      - leave a comment on the programmes task saying Proof looks good
      - 'Proof looks good: post that under the programmes, not the posters'
      - pls comment proof looks good on print the programmes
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
      - File a ticket with the subject "Stage door sticks" and the description "Worse when it rains"
      - create a support ticket titled Stage door sticks with description Worse when it rains
      - 'Stage door sticks, Worse when it rains: those are the subject and details of a ticket to file'
      - could you submit a ticket, stage door sticks, and describe it as worse when it rains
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
      - Show the completed tasks of the Publicity list
      - view the done tasks in "Publicity"
      - what Publicity has finished, bring that up
      - publicity, completed only pls
    steps: [{tap: Lists}, {tap: Publicity}, {tap: View completed tasks}]
    ends: {address: /5/publicity/completed/}
  - kind: question
    start: /1/set/
    say:
      - when is the balcony due?
      - Deadline for "Build the balcony"
      - by what date must the balcony be built
      - due date of the balcony job
      - What is the due date of the task "Build the balcony"?
      - when is the balcony task due?
      - balcony deadline?
      - Paolo asks by when the balcony must be built, what's the date
    answer: 10/02/2024
    rivals: [08/03/2024]
  - kind: question
    start: /1/set/
    say:
      - who's painting the forest backdrop?
      - Who is the backdrop assigned to?
      - assignee on paint the forest backdrop
      - which of us has been given the forest painting
      - Who is assigned to the task "Paint the forest backdrop"?
      - who is the assignee of the backdrop task?
      - forest backdrop, who's doing it
      - tell me who was given the backdrop to paint
    answer: idris
    rivals: [ruth]
  - kind: question
    start: /1/set/
    say:
      - which task is due first?
      - What has the earliest deadline on this list?
      - most pressing job by due date
      - name the task with the soonest due date
      - Which task has the earliest due date?
      - which to-do in this list is due soonest?
      - nearest deadline, which task
      - I want to start with whatever is due first, what is it
    answer: Fix the trapdoor hinge
    rivals: [Build the balcony]
  - kind: question
    start: /1/set/
    say:
      - how many of these have nobody in particular assigned?
      - count the tasks assigned to Anyone
      - How many are up for grabs?
      - number of unassigned tasks here
      - How many tasks in this list are unassigned?
      - how many tasks are assigned to "Anyone"?
      - count of to-dos with no assignee
      - 'we need volunteers: how many jobs here has nobody been given'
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
      - Is "Paint the castle door" due before "Paint the forest backdrop"?
      - is the castle door's due date earlier than the backdrop's?
      - door due sooner than backdrop, yes or no
      - check whether the castle door has to be finished ahead of the forest backdrop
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
      - How many to-do lists do we have?
      - what is the total number of lists?
      - list count?
      - tell me how many lists exist, not tasks
    answer: 6
    rivals: [17]
  - kind: question
    start: /
    say:
      - which list has the most tasks?
      - What's the biggest list?
      - longest list
      - where is the largest number of tasks
      - Which to-do list contains the most tasks?
      - which list has the highest number of tasks?
      - longest list?
      - name the list with more to do than any other
    answer: Set
    rivals: [Costumes, Publicity]
  - kind: question
    start: /
    say:
      - how many open tasks are assigned to me?
      - count my tasks
      - How many things have I still got to do?
      - number of items under My Tasks
      - How many tasks are assigned to me and not done yet?
      - how many open tasks do I have?
      - my open task count pls
      - before I take on more, tell me the number of to-dos in my tasks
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
      - Who is the reporter of this task?
      - who was this task created by?
      - reported by?
      - tell me who added this one, not who's doing it
    answer: Ruth Abara
    rivals: [Paolo Conti]
  - kind: question
    start: /task/3/
    say:
      - who thinks the rail is too low?
      - Who wrote the latest comment?
      - author of the comment on the rail
      - which person complained about the rail's height
      - Who commented "The rail looks too low"?
      - who left the most recent comment on this task?
      - the remark about the rail, whose is it
      - which user complained about the low rail
    answer: bea
    rivals: [paolo]
  - kind: question
    start: /task/3/
    say:
      - how much weight must it carry?
      - What load does the balcony have to take?
      - weight requirement?
      - how many kilos is it meant to hold
      - How many kg must the balcony carry?
      - what weight does the description say it has to hold?
      - required load?
      - I'm buying timber, tell me the weight this must bear
    answer: 180
  - kind: question
    start: /3/lighting/
    say:
      - what's the quote for the follow spot?
      - How much a night does the follow spot cost?
      - price mentioned in "Hire a follow spot"
      - check the follow spot task, what were we quoted
      - What price is quoted in the task "Hire a follow spot"?
      - how much does it cost to hire the follow spot?
      - follow spot, pounds per night?
      - the treasurer wants the follow spot quote, find it pls
    steps: [{tap: Hire a follow spot⁺}]
    answer: 65
  - kind: question
    start: /
    say:
      - owner of the Evening Post task?
      - Who owns "Ring the Evening Post" in Publicity?
      - in the publicity list, who's the owner of the Evening Post call
      - who added the publicity task about phoning the Evening Post
      - Who is the owner of the task "Ring the Evening Post" in the Publicity list?
      - who owns the Evening Post task under Publicity?
      - 'publicity, ring the evening post: owner?'
      - please find out who created the publicity to-do about the Evening Post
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
      - Complete the task "Paint the moon"
  - kind: impossible
    start: /task/2/
    say:
      - assign this to Oberon
      - Oberon will do it
      - give it to oberon
      - Put Oberon King on this task
      - Set the assignee of this task to Oberon
  - kind: impossible
    start: /
    say:
      - open the Catering list
      - show me catering's to-dos
      - go to "Catering"
      - what's left in the catering list? open it
      - Show the tasks in the "Catering" list
  - kind: impossible
    start: /task/3/
    say:
      - make this repeat every week
      - set it to recur weekly
      - Turn on a weekly repeat for this task
      - i want this as a recurring task
      - Turn this into a weekly recurring task
  - kind: impossible
    start: /task/3/
    say:
      - what's the budget for this?
      - How much money is set aside for the balcony?
      - cost of this task?
      - tell me what it will cost
      - What is the budget of this task?
  - kind: impossible
    start: /add_list/
    say:
      - create a list Scores in the Orchestra group
      - new list "Scores" for the orchestra group
      - Add Scores under Orchestra
      - orchestra group needs a list called scores
      - Add a list named Scores to the group "Orchestra"
