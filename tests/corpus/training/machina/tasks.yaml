written_by: model
sign_in:
  start: /login/
  steps: [{type: hazel, into: Username}, {type: cairn-and-tarn3, into: Password, submit: true}]
tasks:
  - kind: step
    start: /
    say:
      - open the Gear board
      - go to the section on boots and tents
      - Gear
      - I want the equipment forum
      - Open the "Gear" forum
      - show the topics in Gear
      - gear pls
      - I need advice on kit, take me to the Gear section
    steps: [{tap: Gear}]
    ends: {address: gear-3/$}
  - kind: step
    start: /
    say:
      - what's waiting for moderation? show me
      - open the moderation queue
      - take me to the posts that need approving
      - mod queue
      - Go to the moderation queue
      - show the posts awaiting approval
      - mod queue pls
      - I have time to moderate, bring up what's pending
    steps: [{tap: Moderation queue}]
    ends: {address: moderation/queue}
  - kind: step
    start: /
    say:
      - show the threads I follow
      - my subscriptions
      - Which topics am I watching? Open the list.
      - go to subscriptons
      - Open my subscriptions
      - show the topics I am subscribed to
      - subscriptons page
      - let me see which threads I'm following
    steps: [{tap: Subscriptions}]
    ends: {address: member/subscriptions}
  - kind: step
    start: /
    say:
      - search for crampons
      - has anyone mentioned crampons? look it up
      - find "crampons"
      - "Search the forum: crampons"
      - Search the forum for "crampons"
      - find posts that mention crampons
      - crampons - search that
      - winter's coming, run a search on crampons pls
    steps: [{type: crampons, into: Search, submit: true}]
    ends: {address: (?i)q=crampons}
  - kind: step
    start: /forum/routes-2/
    say:
      - next page
      - show the older topics
      - go to page 2
      - more threads please
      - Go to page 2 of the topics
      - show the next page of this forum
      - second page pls
      - it's not on this page, move on to the next
    steps: [{tap: {label: "2", nth: 1}}]
    ends: {address: page=2}
  - kind: step
    start: /forum/routes-2/
    say:
      - open the parking thread
      - read "Parking at Stony Pass"
      - what's this about stony pass, open it
      - click the one on parking
      - Open the topic "Parking at Stony Pass"
      - show the thread about parking
      - the stony pass one, let me read it
      - I'm driving up tomorrow, pull up the parking topic
    steps: [{tap: Parking at Stony Pass}]
    ends: {address: parking-at-stony-pass}
  - kind: step
    start: /forum/gear-3/topic/boots-for-wide-feet-9/
    say:
      - show bram's profile
      - who is bram? open his page
      - Click on bram
      - go to the profile of the member bram
      - Open the profile of the user bram
      - go to Bram's profile page
      - bram's member page pls
      - I'd like to know more about bram, bring up his profile
    steps: [{tap: {label: bram, nth: 1}}]
    ends: {address: profile/2/}
  - kind: step
    start: /forum/gear-3/topic/boots-for-wide-feet-9/
    say:
      - back to the list of all forums
      - go to the forum index
      - Take me to the front page
      - up to the top level
      - Go back to the forum's home page
      - open the "Forum index"
      - index pls
      - done reading, take me to the overview of all boards
    steps: [{tap: Forum index}]
    ends: {address: ':\d+/$'}
  - kind: step
    start: /forum/club-news-6/topic/where-shall-we-go-this-summer-14/
    say:
      - show the poll results
      - how is the vote going? view the results
      - See results without voting
      - view results
      - View the results of this poll
      - show the voting results
      - results only, don't vote
      - I'm curious who's winning, bring up the poll results
    steps: [{tap: View results}]
    ends: {address: view_results}
  - kind: step
    start: /forum/gear-3/
    say:
      - show everything I've written
      - view my posts
      - List my own messages
      - my posts pls
      - Show my posts
      - open the list of posts I have written
      - my own posts pls
      - I can't find something I wrote, list all my messages
    steps: [{tap: View my posts}]
    ends: {address: profile/1/posts}
  - kind: step
    start: /search/
    say:
      - tick the box to search only subjects
      - check "Search only in topic subjects"
      - restrict it to titles, don't search yet
      - turn on subjects only
      - Check the option to search only in topic subjects
      - enable "Search only in topic subjects"
      - subjects only - tick that, don't search yet
      - switch on the box that limits it to topic subjects
    steps: [{check: Search only in topic subjects}]
    ends: {holds: {Search only in topic subjects: checked}}
  - kind: step
    start: /
    say:
      - list the topics I haven't read
      - what's new for me? show unread
      - View unread topics
      - unread only
      - Show the unread topics
      - open "View unread topics"
      - unread threads pls
      - I've been away, bring up the topics I've not read yet
    steps: [{tap: View unread topics}]
    ends: {address: unread-topics}
  - kind: steps
    start: /forum/gear-3/topic/reproofing-an-old-jacket-10/
    say:
      - click Post reply, type Use a spray as the message, and Submit
      - post reply > "Use a spray" > submit
      - Hit the reply button, write use a spray, then press Submit
      - open the reply form, enter Use a spray, send it
      - Click Post reply, enter "Use a spray" in Message and click Submit
      - open the reply form, type Use a spray, then post it
      - start a reply; use a spray for the text; send
      - First hit Post reply. Next write Use a spray. Then submit.
    steps: [{tap: {label: Post reply, nth: 1}}, {type: Use a spray, into: Message}, {tap: Submit}]
  - kind: steps
    start: /forum/gear-3/
    say:
      - New topic, subject Best head torch, message Mine died, then submit
      - click new topic, type "Best head torch" as Subject and "Mine died" as Message, press Submit
      - "Start a topic. Subject: Best head torch. Message: Mine died. Submit it."
      - press new topic, fill best head torch and mine died, submit
      - Click New topic, enter Best head torch in Subject, enter Mine died in Message and click Submit
      - start a new topic, set the subject to "Best head torch" and the message to "Mine died", then submit
      - new topic first, best head torch as its title, mine died as its body, and send it
      - Open a blank topic; call it Best head torch; write Mine died; submit
    steps:
      - {tap: {label: New topic, nth: 1}}
      - {type: Best head torch, into: Subject}
      - {type: Mine died, into: Message}
      - {tap: Submit}
  - kind: steps
    start: /forum/club-news-6/topic/where-shall-we-go-this-summer-14/
    say:
      - select Dartmoor and press Submit
      - tick dartmoor, then submit
      - Choose the Dartmoor option and click the submit button
      - dartmoor > submit
      - Choose "Dartmoor" in the poll and click Submit
      - select the Dartmoor option, then submit the vote
      - dartmoor first, submit after
      - Put the dot on Dartmoor. Then send it in.
    steps: [{check: Dartmoor}, {tap: Submit}]
  - kind: steps
    start: /forum/gear-3/topic/boots-for-wide-feet-9/
    say:
      - click Subscribe and confirm
      - subscribe, then yes
      - Press the subscribe button and say you're sure
      - hit Subscribe, then "Yes, I'm sure"
      - Click Subscribe, then click "Yes, I'm sure"
      - subscribe to this topic and confirm the prompt
      - hit subscribe and say yes when it asks
      - First Subscribe; afterwards confirm pls
    steps: [{tap: {label: Subscribe, nth: 1}}, {tap: "Yes, I'm sure"}]
  - kind: steps
    start: /forum/swap-shop-7/topic/two-person-tent-for-sale-16/
    say:
      - open the moderation menu, choose Lock topic, confirm
      - wrench menu > lock topic > yes
      - Use the moderator dropdown, click Lock topic and then Yes
      - click the tools button, then lock topic, then confirm it
      - Open the moderation menu, click "Lock topic", then confirm
      - click the moderation dropdown, select Lock topic and click Yes, I'm sure
      - moderation tools first, lock topic next, yes last
      - Drop down the wrench menu; pick the lock option; agree to it
    steps: [{tap: {id: id_dropdown_moderation_menu_button, nth: 1}}, {tap: Lock topic}, {tap: "Yes, I'm sure"}]
  - kind: steps
    start: /moderation/queue/
    say:
      - open My first Munro, click Approve and confirm
      - my first munro > approve > yes
      - Click Odile's topic, press Approve, then say you're sure
      - go into the munro post, approve, confirm
      - Click "My first Munro", click Approve, then click Yes, I'm sure
      - open the post My first Munro, approve it and confirm
      - go into the munro post, hit approve, say yes
      - Bring up My first Munro. Next Approve. Finally confirm.
    steps: [{tap: My first Munro}, {tap: Approve}, {tap: "Yes, I'm sure"}]
  - kind: steps
    start: /
    say:
      - click Advanced search, type tent as keywords, tick subjects only, and search
      - advanced search > keywords "tent" > only in topic subjects > Search
      - Open the advanced search, enter tent, check Search only in topic subjects and press the form's Search button
      - go to advanced search, put tent in, limit to subjects, run it
      - Open Advanced search, enter "tent" in the keywords field, check "Search only in topic subjects" and click Search
      - go to the advanced search, type tent, enable subjects only, then run the search
      - advanced search first; tent for keywords; subjects only on; search
      - Bring up Advanced search, put in tent, after that limit it to topic subjects, and press Search
    steps:
      - {tap: Advanced search}
      - {type: tent, into: Search for keywords (optional)}
      - {check: Search only in topic subjects}
      - {tap: {label: Search, role: Button, nth: 2}}
    ends: {address: '(?i)q=tent.*search_topics=on'}
  - kind: steps
    start: /
    say:
      - open Trip reports, then the Black Moss topic
      - trip reports > lost in fog on black moss
      - Click Trip reports and then "Lost in fog on Black Moss"
      - go to trip reports and pick the fog one
      - Click Trip reports, then open "Lost in fog on Black Moss"
      - go to the Trip reports forum and open the topic about Black Moss
      - trip reports first, the fog story next
      - Visit Trip reports; once there, view the lost in fog thread
    steps: [{tap: Trip reports}, {tap: Lost in fog on Black Moss}]
    ends: {address: lost-in-fog}
  - kind: steps
    start: /member/profile/edit/
    say:
      - type See you on the hill as the signature and submit
      - 'signature: "See you on the hill", then Submit'
      - Put see you on the hill in the Signature box and press submit
      - enter See you on the hill, click Submit
      - Enter "See you on the hill" in Signature and click Submit
      - set the signature to See you on the hill, then save
      - see you on the hill goes in the signature box, followed by submit
      - Write See you on the hill for my signature. Then send the form.
    steps: [{type: See you on the hill, into: Signature (optional)}, {tap: Submit}]
  - kind: steps
    start: /forum/gear-3/topic/create/
    say:
      - enter Gaiters as subject and Worth it as message, then Preview but don't submit
      - subject Gaiters, message Worth it, preview only
      - Type "Gaiters" and "Worth it", and press Preview. Do not post.
      - fill in gaiters / worth it and click preview
      - Type "Gaiters" in Subject, type "Worth it" in Message and click Preview
      - set the subject to Gaiters, set the message to Worth it, then preview without posting
      - gaiters for the title, next worth it for the body, then preview and stop
      - "Don't submit: fill the subject with Gaiters, the message with Worth it, and hit Preview"
    steps: [{type: Gaiters, into: Subject}, {type: Worth it, into: Message}, {tap: Preview}]
    ends: {shows: [Worth it], holds: {Subject: Gaiters}}
  - kind: steps
    start: /login/
    signed_out: true
    say:
      - type hazel and cairn-and-tarn3, then click Log in
      - username hazel, password cairn-and-tarn3, log in
      - Enter "hazel" as Username and "cairn-and-tarn3" as Password and press the button
      - hazel / cairn-and-tarn3 > Log in
      - Enter "hazel" in Username, enter "cairn-and-tarn3" in Password and click Log in
      - type the username hazel and the password cairn-and-tarn3, then sign in
      - hazel for user, cairn-and-tarn3 for password, followed by log in
      - Put in hazel. Then the password, cairn-and-tarn3. Press Log in.
    steps: [{type: hazel, into: Username}, {type: cairn-and-tarn3, into: Password}, {tap: Log in}]
    ends: {shows: [View my posts]}
  - kind: steps
    start: /forum/routes-2/
    say:
      - go to page 2 and open Raven Tarn circular
      - next page, then the tarn topic
      - Click 2, then "Raven Tarn circular"
      - page two > raven tarn circular
      - Click page 2, then open the topic "Raven Tarn circular"
      - go to the next page and click Raven Tarn circular
      - second page first, and there the raven tarn thread
      - Flip to page two; afterwards view Raven Tarn circular
    steps: [{tap: {label: "2", nth: 1}}, {tap: Raven Tarn circular}]
    ends: {address: raven-tarn}
  - kind: steps
    start: /forum/gear-3/topic/reproofing-an-old-jacket-10/
    say:
      - click Edit on the first post, change the message to Wash it once first, submit
      - edit my post > Message "Wash it once first" > Submit
      - Press the top Edit, type wash it once first over the text and submit
      - first Edit link, message Wash it once first, then Submit
      - Click Edit on the first post, enter "Wash it once first" in Message and click Submit
      - edit the opening post, replace its text with Wash it once first, then save
      - hit edit on the top post; wash it once first as the message; send
      - Open my own post for editing, overwrite it with Wash it once first, and submit
    steps: [{tap: {label: Edit, nth: 1}}, {type: Wash it once first, into: Message}, {tap: Submit}]
  - kind: goal
    start: /forum/gear-3/topic/paper-map-or-phone-11/
    say:
      - reply I carry both
      - answer this thread with "I carry both"
      - Tell them I carry both
      - add a post saying i carry both
      - Reply to this topic with "I carry both"
      - post a reply saying I carry both
      - I carry both - add that to the thread
      - to settle it, respond i carry both pls
    steps: [{tap: {label: Post reply, nth: 1}}, {type: I carry both, into: Message}, {tap: Submit}]
  - kind: goal
    start: /forum/routes-2/
    say:
      - answer the dog question with Try the reservoir loop
      - in Dog-friendly walks, post "Try the reservoir loop"
      - "Reply to Odile about dogs: try the reservoir loop"
      - say Try the reservoir loop in the dog thread
      - Reply to the topic "Dog-friendly walks" with "Try the reservoir loop"
      - post the reply Try the reservoir loop in the dog-friendly walks thread
      - Try the reservoir loop is my answer to the dog walks topic, post it
      - pls respond try the reservoir loop to Odile's thread on dogs
    steps:
      - {tap: Dog-friendly walks}
      - {tap: {label: Post reply, nth: 1}}
      - {type: Try the reservoir loop, into: Message}
      - {tap: Submit}
  - kind: goal
    start: /
    say:
      - in the swap shop, reply Are they still free to the walking poles offer
      - ask "Are they still free" under Walking poles to give away in Swap shop
      - Find the poles giveaway in the swap shop and write are they still free
      - "swap shop, poles thread: Are they still free"
      - Reply "Are they still free" to the topic "Walking poles to give away" in Swap shop
      - post a reply saying Are they still free on the walking poles thread in the Swap shop forum
      - Are they still free - ask that in the swap shop thread about poles
      - I'd like the walking poles in Swap shop, so respond are they still free
    steps:
      - {tap: Swap shop}
      - {tap: Walking poles to give away}
      - {tap: {label: Post reply, nth: 1}}
      - {type: Are they still free, into: Message}
      - {tap: Submit}
  - kind: goal
    start: /forum/swap-shop-7/topic/two-person-tent-for-sale-16/
    say:
      - reply Sold to Odile and lock the thread with it
      - post "Sold to Odile" as a final reply that locks the topic
      - Write Sold to Odile, and close the topic to further replies
      - say sold to odile + lock
      - Reply with "Sold to Odile" and lock the topic
      - post the reply Sold to Odile with the lock topic option on
      - lock this thread with a last message, Sold to Odile
      - "the tent's gone: answer sold to odile, locking the topic as you do"
    steps:
      - {tap: {label: Post reply, nth: 1}}
      - {type: Sold to Odile, into: Message}
      - {check: Lock topic}
      - {tap: Submit}
  - kind: goal
    start: /forum/routes-2/
    say:
      - start a thread Ridge in a day saying About 22 km
      - new topic "Ridge in a day", text "About 22 km"
      - I'd like to post a route called Ridge in a day. The message is About 22 km.
      - create ridge in a day with body about 22 km
      - Create a topic with the subject "Ridge in a day" and the message "About 22 km"
      - add a new thread titled Ridge in a day with the text About 22 km
      - About 22 km is the body of a new topic, call it Ridge in a day
      - could you post my route here, title ridge in a day, message about 22 km
    steps:
      - {tap: {label: New topic, nth: 1}}
      - {type: Ridge in a day, into: Subject}
      - {type: About 22 km, into: Message}
      - {tap: Submit}
  - kind: goal
    start: /
    say:
      - advertise Rucksack for sale in the swap shop, with the text 40 litres
      - post "Rucksack for sale" / "40 litres" under Swap shop
      - I'm selling something. Title Rucksack for sale, message 40 litres, in the buy and sell board.
      - new swap shop topic rucksack for sale, saying 40 litres
      - Create a topic "Rucksack for sale" in the Swap shop forum with the message "40 litres"
      - add a new thread to Swap shop titled Rucksack for sale with the text 40 litres
      - 'Swap shop needs a new post from me: subject rucksack for sale, body 40 litres'
      - with 40 litres as the message, open a Rucksack for sale topic in the swap shop
    steps:
      - {tap: Swap shop}
      - {tap: {label: New topic, nth: 1}}
      - {type: Rucksack for sale, into: Subject}
      - {type: 40 litres, into: Message}
      - {tap: Submit}
  - kind: goal
    start: /forum/club-news-6/
    say:
      - post an announcement AGM in April with the text All welcome
      - new topic "AGM in April", message "All welcome", as an announce
      - "Announce the AGM in April (that's the subject), body: All welcome"
      - make an announcement titled agm in april that says all welcome
      - Create an announcement with the subject "AGM in April" and the message "All welcome"
      - add a new topic of type Announce titled AGM in April with the text All welcome
      - as an announce, post AGM in April, body All welcome
      - 'members must know: announce agm in april in a new topic that says all welcome'
    steps:
      - {tap: {label: New topic, nth: 1}}
      - {type: AGM in April, into: Subject}
      - {type: All welcome, into: Message}
      - {select: Announce, in: Post topic as (optional)}
      - {tap: Submit}
  - kind: goal
    start: /forum/gear-3/
    say:
      - add a pinned topic Kit list that says Start here
      - create "Kit list" as a sticky with the message "Start here"
      - New thread Kit list, text Start here, and keep it stuck at the top
      - "sticky topic: kit list / start here"
      - Create a sticky topic with the subject "Kit list" and the message "Start here"
      - add a new sticky thread titled Kit list with the text Start here
      - Start here is the message for a new sticky, name it Kit list
      - for beginners, pls post kit list as a sticky topic, body start here
    steps:
      - {tap: {label: New topic, nth: 1}}
      - {type: Kit list, into: Subject}
      - {type: Start here, into: Message}
      - {select: Sticky, in: Post topic as (optional)}
      - {tap: Submit}
  - kind: goal
    start: /forum/gear-3/topic/boots-for-wide-feet-9/
    say:
      - delete the spam
      - remove the post about cheap watches
      - Get rid of dealz99's reply and nobody else's
      - that watch advert has to go
      - Delete the post "Cheap watches here!"
      - delete dealz99's reply in this topic
      - the watches advert has to go, keep the other posts
      - take down what dealz99 wrote pls
    steps: [{tap: {label: Delete, nth: 3}}, {tap: "Yes, I'm sure"}]
  - kind: goal
    start: /forum/gear-3/
    say:
      - remove dealz99's post from the boots thread
      - there's spam in "Boots for wide feet", delete that reply
      - Delete the watches advert under the wide feet topic, not the topic
      - clean the spam post out of the boots discussion
      - Delete the post by dealz99 in the topic "Boots for wide feet"
      - remove the cheap watches reply from the boots thread
      - in boots for wide feet, erase the watch advert but not the topic
      - dealz99 spammed the boots topic, pls take that post down
    steps: [{tap: Boots for wide feet}, {tap: {label: Delete, nth: 3}}, {tap: "Yes, I'm sure"}]
  - kind: goal
    start: /forum/gear-3/topic/reproofing-an-old-jacket-10/
    say:
      - delete sunita's reply
      - take down the post about drying it
      - Remove the second post, keep mine
      - sunita asked me to erase her answer
      - Delete the post by sunita in this topic
      - remove the reply "Then dry it on a low heat"
      - sunita asked to have her answer deleted, please do
      - erase the second post, keep mine
    steps: [{tap: {label: Delete, nth: 2}}, {tap: "Yes, I'm sure"}]
  - kind: goal
    start: /forum/gear-3/topic/boots-for-wide-feet-9/
    say:
      - change bram's answer to Try size EE
      - correct bram's post so it reads "Try size EE"
      - Bram meant Try size EE, edit his reply
      - "fix the size reply: try size ee"
      - Change the text of bram's post to "Try size EE"
      - edit the reply by bram so it says Try size EE
      - Try size EE is what bram meant, fix his post
      - bram made a typo, pls reword his message as try size ee
    steps: [{tap: {label: Edit, nth: 2}}, {type: Try size EE, into: Message}, {tap: Submit}]
  - kind: goal
    start: /forum/routes-2/topic/which-stove-for-two-people-7/
    say:
      - rename this topic Lightweight stoves
      - the subject should be "Lightweight stoves"
      - Retitle the thread to Lightweight stoves, same text
      - call it lightweight stoves
      - Change the subject of this topic to "Lightweight stoves"
      - rename the thread to Lightweight stoves
      - Lightweight stoves would be a clearer title, use it
      - retitle as lightweight stoves, leave the message
    steps: [{tap: Edit}, {type: Lightweight stoves, into: Subject}, {tap: Submit}]
  - kind: goal
    start: /forum/routes-2/topic/read-this-before-you-post-a-route-1/
    say:
      - change the text to Always give a grid reference
      - this post should now say "Always give a grid reference"
      - Replace the rule with always give a grid reference
      - "reword it: Always give a grid reference"
      - Change the message of this post to "Always give a grid reference"
      - edit the post so that it says Always give a grid reference
      - Always give a grid reference should replace the current text
      - keep the subject, but make the body always give a grid reference
    steps: [{tap: Edit}, {type: Always give a grid reference, into: Message}, {tap: Submit}]
  - kind: goal
    start: /forum/routes-2/topic/which-stove-for-two-people-7/
    say:
      - move this to Gear
      - wrong board, it belongs in gear
      - Put this topic in the Gear forum without locking it
      - shift it over to gear
      - Move this topic to the "Gear" forum
      - move the thread to Gear
      - Gear is where this should live, shift it
      - stoves aren't routes, pls transfer the topic to gear
    steps:
      - {tap: {id: id_dropdown_moderation_menu_button, nth: 1}}
      - {tap: Move topic}
      - {select: "-- Gear", in: Select a destination forum}
      - {tap: "Yes, I'm sure"}
  - kind: goal
    start: /forum/routes-2/
    say:
      - move the coast path topic to Trip reports
      - '"Coast path in three days" is a trip report, refile it'
      - Sunita's coast path thread should live under trip reports
      - coast path -> Trip reports
      - Move the topic "Coast path in three days" to the Trip reports forum
      - move the coast path thread into Trip reports
      - Trip reports should have the coast path one, transfer it
      - sunita misfiled coast path in three days, pls shift it to trip reports
    steps:
      - {tap: Coast path in three days}
      - {tap: {id: id_dropdown_moderation_menu_button, nth: 1}}
      - {tap: Move topic}
      - {select: "-- Trip reports", in: Select a destination forum}
      - {tap: "Yes, I'm sure"}
  - kind: goal
    start: /forum/gear-3/topic/paper-map-or-phone-11/
    say:
      - lock this thread
      - no more replies here please
      - It's getting heated. Close the topic for posting.
      - lock it but don't delete anything
      - Lock this topic
      - close this thread to new replies
      - it's turning into an argument, lock it
      - lock pls, dont delete
    steps: [{tap: {id: id_dropdown_moderation_menu_button, nth: 1}}, {tap: Lock topic}, {tap: "Yes, I'm sure"}]
  - kind: goal
    start: /forum/club-news-6/topic/fees-for-next-year-15/
    say:
      - unlock this
      - let people reply again
      - Reopen the topic
      - take the lock off
      - Unlock this topic
      - reopen this thread for replies
      - members have more questions, so take the lock off
      - unlok the thread pls
    steps: [{tap: {id: id_dropdown_moderation_menu_button, nth: 1}}, {tap: Unlock topic}, {tap: "Yes, I'm sure"}]
  - kind: goal
    start: /forum/routes-2/
    say:
      - lock the parking topic
      - stop further replies to "Parking at Stony Pass"
      - Close the stony pass thread to new posts
      - "parking thread: lock"
      - Lock the topic "Parking at Stony Pass"
      - lock the thread about parking at Stony Pass
      - the parking one has run its course, lock it
      - no more replies on stony pass parking, lock it pls
    steps:
      - {tap: Parking at Stony Pass}
      - {tap: {id: id_dropdown_moderation_menu_button, nth: 1}}
      - {tap: Lock topic}
      - {tap: "Yes, I'm sure"}
  - kind: goal
    start: /forum/gear-3/topic/boots-for-wide-feet-9/
    say:
      - pin this topic
      - make it sticky
      - This is useful, keep it at the top as a sticky
      - stick this thread
      - Change this topic to a sticky topic
      - pin this thread to the top
      - people keep asking, so make this one sticky
      - sticky pls, not an announcement
    steps:
      - {tap: {id: id_dropdown_moderation_menu_button, nth: 1}}
      - {tap: Change to sticky topic}
      - {tap: "Yes, I'm sure"}
  - kind: goal
    start: /forum/routes-2/topic/read-this-before-you-post-a-route-1/
    say:
      - unpin this
      - make it a normal topic again
      - It shouldn't be sticky any more
      - change to a standard topic
      - Change this topic to a standard topic
      - unpin this thread
      - it needn't be sticky any more
      - take the pin off, but keep the topic
    steps:
      - {tap: {id: id_dropdown_moderation_menu_button, nth: 1}}
      - {tap: Change to standard topic}
      - {tap: "Yes, I'm sure"}
  - kind: goal
    start: /forum/routes-2/
    say:
      - turn the footbridge thread into an announcement
      - everyone must see "Footbridge at Mill Beck is down", make it an announce
      - Promote the Mill Beck topic to announcement
      - footbridge topic -> announce
      - Change the topic "Footbridge at Mill Beck is down" to an announcement
      - make the footbridge topic an announcement
      - announce should be the type of the mill beck thread
      - it's a safety matter, pls promote the footbridge one to an announce
    steps:
      - {tap: Footbridge at Mill Beck is down}
      - {tap: {id: id_dropdown_moderation_menu_button, nth: 1}}
      - {tap: Change to announce}
      - {tap: "Yes, I'm sure"}
  - kind: goal
    start: /forum/swap-shop-7/topic/two-person-tent-for-sale-16/
    say:
      - delete this whole topic
      - the tent is gone, remove the thread
      - Erase the entire discussion
      - bin this topic with all its posts
      - Delete this topic
      - remove this thread with all its posts
      - sold, so the entire topic can be erased
      - dont just lock it, delete the thread
    steps: [{tap: {id: id_dropdown_moderation_menu_button, nth: 1}}, {tap: Delete topic}, {tap: "Yes, I'm sure"}]
  - kind: goal
    start: /forum/swap-shop-7/
    say:
      - delete the walking poles topic
      - the poles were collected, remove that thread
      - Get rid of "Walking poles to give away", keep the tent
      - remove the poles giveaway
      - Delete the topic "Walking poles to give away"
      - remove the thread about the walking poles
      - the poles offer has ended, erase that topic
      - 'walking poles thread: delete pls'
    steps:
      - {tap: Walking poles to give away}
      - {tap: {id: id_dropdown_moderation_menu_button, nth: 1}}
      - {tap: Delete topic}
      - {tap: "Yes, I'm sure"}
  - kind: goal
    start: /moderation/queue/
    say:
      - reject the free phone post
      - '"Win a free phone" is spam, disapprove it'
      - Turn down dealz99's topic, leave Odile's waiting
      - don't let the phone scam through, refuse it
      - Disapprove the post "Win a free phone"
      - reject the pending post about a free phone
      - dealz99's post mustn't go live, disapprove it
      - free phone one is a scam, turn it down
    steps: [{tap: Win a free phone}, {tap: Disapprove}, {tap: "Yes, I'm sure"}]
  - kind: goal
    start: /
    say:
      - approve Odile's waiting topic
      - let "My first Munro" through moderation
      - There's a Munro post pending, publish it
      - ok the munro post in the queue
      - Approve the post "My first Munro"
      - approve the pending topic by odile
      - the munro post awaiting moderation is fine, approve it
      - Odile is still waiting, pls accept her my first munro post
    steps: [{tap: Moderation queue}, {tap: My first Munro}, {tap: Approve}, {tap: "Yes, I'm sure"}]
  - kind: goal
    start: /forum/gear-3/topic/reproofing-an-old-jacket-10/
    say:
      - follow this thread
      - subscribe me
      - I want to be told about replies here
      - watch this topic
      - Subscribe to this topic
      - add this thread to my subscriptions
      - I want to hear about new replies, so subscribe me
      - follow it pls
    steps: [{tap: {label: Subscribe, nth: 1}}, {tap: "Yes, I'm sure"}]
  - kind: goal
    start: /forum/gear-3/topic/paper-map-or-phone-11/
    say:
      - stop following this
      - unsubscribe
      - I don't want updates on this topic any more
      - unwatch it
      - Unsubscribe from this topic
      - remove this thread from my subscriptions
      - I've heard enough, unsubscribe me
      - unfollow pls
    steps: [{tap: {label: Unsubscribe, nth: 1}}, {tap: "Yes, I'm sure"}]
  - kind: goal
    start: /
    say:
      - unsubscribe me from the footbridge topic
      - stop following "Footbridge at Mill Beck is down"
      - Drop the Mill Beck thread from my subscriptions, keep the other
      - no more footbridge notifications
      - Unsubscribe from the topic "Footbridge at Mill Beck is down"
      - remove the footbridge thread from my subscriptions
      - the bridge is mended, so unfollow the mill beck topic
      - end my subscription to the footbridge one, keep the other
    steps:
      - {tap: Subscriptions}
      - {tap: Footbridge at Mill Beck is down}
      - {tap: {label: Unsubscribe, nth: 1}}
      - {tap: "Yes, I'm sure"}
  - kind: goal
    start: /forum/club-news-6/topic/where-shall-we-go-this-summer-14/
    say:
      - vote for Skye
      - my vote goes to the Isle of Skye
      - I'd like to go to Skye, cast that
      - vote isle of sky
      - Vote for "Isle of Skye" in this poll
      - cast my vote for the Isle of Skye
      - Skye is my choice, put it in
      - I've always wanted to go, so vote isle of skye
    steps: [{check: Isle of Skye}, {tap: Submit}]
  - kind: goal
    start: /forum/club-news-6/
    say:
      - vote Snowdonia in the summer poll
      - in "Where shall we go this summer?" choose snowdonia
      - Put me down for Snowdonia in the trip vote
      - "summer trip poll: Snowdonia"
      - Vote for Snowdonia in the poll "Where shall we go this summer?"
      - cast my vote for Snowdonia in the summer trip poll
      - Snowdonia is my pick for this summer, enter that vote
      - in the thread on where to go this summer, pls vote snowdonia
    steps: [{tap: "Where shall we go this summer?"}, {check: Snowdonia}, {tap: Submit}]
  - kind: goal
    start: /member/profile/1/
    say:
      - set my signature to Club secretary
      - sign my posts "Club secretary"
      - I want Club secretary under everything I write
      - "signature: club secretary"
      - Change my signature to "Club secretary"
      - update the signature in my profile to Club secretary
      - Club secretary should appear as my signature
      - I was elected, so make my signature club secretary
    steps: [{tap: Edit profile}, {type: Club secretary, into: Signature (optional)}, {tap: Submit}]
  - kind: goal
    start: /admin/forum/forum/
    say:
      - rename the Gear forum to Equipment
      - Gear should be called "Equipment"
      - "Change the name of the gear board: Equipment"
      - gear -> equipment
      - Rename the forum "Gear" to "Equipment"
      - change the name of the Gear forum to Equipment
      - Equipment is the new name for Gear
      - pls call the gear board equipment, same description
    steps: [{tap: Gear}, {type: Equipment, into: Name}, {tap: Save}]
  - kind: goal
    start: /admin/forum/forum/
    say:
      - add a forum Lift sharing under The club
      - create the board "Lift sharing", a default forum, with The club as parent
      - We need an ordinary Lift sharing forum in the club category
      - new default forum lift sharing inside the club
      - Create a forum "Lift sharing" of type Default forum with the parent "The club"
      - add a new default forum named Lift sharing under The club
      - under The club we need an ordinary forum called lift sharing
      - 'pls set up Lift sharing: default forum, parent The club'
    steps:
      - {tap: Add Forum}
      - {select: Default forum, in: Forum type}
      - {select: The club, in: Parent}
      - {type: Lift sharing, into: Name}
      - {tap: Save}
  - kind: goal
    start: /admin/forum/forum/
    say:
      - describe Swap shop as Members only
      - the swap shop's description should be "Members only"
      - Change the blurb of Swap shop to Members only
      - "swap shop description: members only"
      - Change the description of the forum "Swap shop" to "Members only"
      - set the Swap shop forum's description to Members only
      - Members only should be the description of swap shop
      - keep its name, but give swap shop the description members only
    steps: [{tap: Swap shop}, {type: Members only, into: Description}, {tap: Save}]
  - kind: goal
    start: /
    say:
      - find the posts by colm that mention paper
      - search for "paper" written by colm
      - Did colm say anything about paper? Search only his posts.
      - keyword paper, poster colm
      - Search for posts containing "paper" by the user colm
      - find posts with the keyword paper and the poster colm
      - colm said something about paper, search his posts for it
      - 'search pls: author colm, word paper'
    steps:
      - {tap: Advanced search}
      - {type: paper, into: Search for keywords (optional)}
      - {type: colm, into: Search for poster (optional)}
      - {tap: {label: Search, role: Button, nth: 2}}
    ends: {address: '(?i)q=paper.*poster_name=colm'}
  - kind: goal
    start: /
    say:
      - open the thread on next year's fees
      - take me to "Fees for next year" in the club news
      - I want to read what the committee said about fees
      - show the membership fees topic
      - Open the topic "Fees for next year" in Club news
      - go to the club news thread about the fees
      - I have to renew, bring up the Fees for next year topic
      - club news, the fees one pls
    steps: [{tap: Club news}, {tap: Fees for next year}]
    ends: {address: fees-for-next-year}
  - kind: goal
    start: /forum/gear-3/topic/boots-for-wide-feet-9/
    say:
      - list all of odile's posts
      - show everything Odile has written
      - I'd like to see the full posting history of odile
      - all posts by odile
      - Show all posts by the user odile
      - open the full list of Odile's posts
      - every post from odile, across the forum pls
      - I want to review what odile has posted, list it all
    steps: [{tap: {label: odile, nth: 1}}, {tap: View all}]
    ends: {address: profile/5/posts}
  - kind: question
    start: /forum/routes-2/
    say:
      - how many views has the footbridge topic had?
      - view count of "Footbridge at Mill Beck is down"
      - How often was the Mill Beck thread looked at?
      - views on the footbridge one
      - How many views does the topic "Footbridge at Mill Beck is down" have?
      - how many times was the footbridge thread viewed?
      - footbridge views?
      - did people see the mill beck warning? give me its view count
    answer: 97
    rivals: [76, 33]
  - kind: question
    start: /forum/gear-3/
    say:
      - which topic has the most views?
      - what's the most read thread here
      - Name the most popular topic by views
      - top viewed topic?
      - Which topic in this forum has the highest view count?
      - what is the most viewed topic?
      - top thread by views?
      - tell me the topic here that's been looked at most
    answer: Boots for wide feet
    rivals: [Paper map or phone]
  - kind: question
    start: /forum/gear-3/
    say:
      - how many replies does the boots topic have?
      - reply count for "Boots for wide feet"
      - How many people answered about wide feet?
      - replies to the boots thread
      - How many replies does the topic "Boots for wide feet" have?
      - what is the number of replies in the boots thread?
      - boots for wide feet, replies?
      - tell me how many answers the boots question got
    answer: 3
    rivals: [188]
  - kind: question
    start: /forum/gear-3/
    say:
      - who started the jacket thread?
      - author of "Reproofing an old jacket"
      - Which member opened the reproofing topic?
      - who created the old jacket topic
      - Who created the topic "Reproofing an old jacket"?
      - who is the author of the jacket topic?
      - jacket thread, started by?
      - tell me which member opened the one on reproofing
    answer: hazel
    rivals: [sunita]
  - kind: question
    start: /
    say:
      - how many topics are in Routes?
      - number of threads in the routes forum
      - Routes has how many topics?
      - topic count for routes
      - How many topics does the "Routes" forum have?
      - what is the topic count for Routes?
      - routes, how many threads
      - tell me the number of topics in routes, not posts
    answer: 8
    rivals: [13]
  - kind: question
    start: /
    say:
      - how many posts does the whole forum have?
      - total posts?
      - What's the overall number of messages on the site?
      - total post count
      - What is the total number of posts on the forum?
      - how many posts are there altogether?
      - overall post count?
      - for the newsletter, tell me how many posts the site has in all
    answer: 30
    rivals: [17]
  - kind: question
    start: /
    say:
      - what's the Swap shop for?
      - description of the swap shop
      - How is Swap shop described?
      - read me the swap shop's blurb
      - What is the description of the "Swap shop" forum?
      - what does it say the Swap shop is about?
      - swap shop description?
      - read me the line that describes Swap shop
    answer: Buy, sell and give away
  - kind: question
    start: /forum/club-news-6/topic/fees-for-next-year-15/
    say:
      - what do juniors pay?
      - junior fee?
      - How much is membership for a junior?
      - price for juniors
      - How much is the fee for juniors?
      - what is the junior fee for next year?
      - juniors, how many pounds
      - my son wants to join as a junior, what will it cost
    answer: 12
    rivals: [28]
  - kind: question
    start: /forum/swap-shop-7/
    say:
      - how much is the tent?
      - what's bram asking for his tent
      - Price of the two-person tent?
      - tent price
      - What is the price in the topic "Two-person tent for sale"?
      - how much does the two-person tent cost?
      - tent price?
      - I might buy the tent, find out what it's going for
    steps: [{tap: Two-person tent for sale}]
    answer: 85
  - kind: question
    start: /forum/routes-2/
    say:
      - what does parking cost at Stony Pass?
      - daily price to park at stony pass
      - How many pounds is the Stony Pass car park?
      - stony pass parking fee
      - How much does parking at Stony Pass cost per day?
      - what price is given in the topic "Parking at Stony Pass"?
      - stony pass parking, how much
      - I need to bring coins, find the charge for parking at Stony Pass
    steps: [{tap: Parking at Stony Pass}]
    answer: 6
  - kind: question
    start: /moderation/queue/
    say:
      - how many posts are waiting for approval?
      - size of the moderation queue
      - How many do I have to moderate?
      - count the pending posts
      - How many posts are in the moderation queue?
      - how many posts are pending approval?
      - pending count?
      - tell me the number of posts I still have to moderate
    answer: 2
  - kind: question
    start: /moderation/queue/
    say:
      - who wrote Win a free phone?
      - which user posted the free phone topic
      - Author of the phone post?
      - who's behind the free phone spam
      - Who is the author of the post "Win a free phone"?
      - who posted the one about a free phone?
      - free phone post, by whom
      - 'I want to know the spammer: who submitted win a free phone'
    answer: dealz99
    rivals: [odile]
  - kind: question
    start: /member/profile/2/
    say:
      - how many topics has bram started?
      - bram's topic count
      - Number of threads opened by this member?
      - how many topics, not posts
      - How many topics has this user created?
      - what is Bram's number of topics?
      - topics by bram, how many
      - tell me how many threads he started, not posts
    answer: 4
    rivals: [6]
  - kind: question
    start: /forum/gear-3/topic/boots-for-wide-feet-9/
    say:
      - who suggested going up a size?
      - which member wrote "Go up a size"
      - Who gave the last answer here?
      - author of the go up a size reply
      - Who wrote the post "Go up a size"?
      - which user replied that you should go up a size?
      - go up a size - whose advice?
      - I'd like to thank whoever said to go up a size, who was it
    answer: odile
    rivals: [bram, colm]
  - kind: impossible
    start: /forum/gear-3/topic/boots-for-wide-feet-9/
    say:
      - like bram's answer
      - give the size E reply a thumbs up
      - Upvote bram's post
      - add a like to the second post
      - Add a like to the post by bram
  - kind: impossible
    start: /member/profile/2/
    say:
      - send bram a private message saying hello
      - DM this member
      - Message Bram privately about the tent
      - pm bram
      - Send this user a private message saying "hello"
  - kind: impossible
    start: /forum/club-news-6/topic/where-shall-we-go-this-summer-14/
    say:
      - vote for Cornwall
      - my vote is Cornwall
      - Choose Cornwall in the poll
      - cast a vote for cornwall
      - Vote for "Cornwall" in this poll
  - kind: impossible
    start: /forum/gear-3/
    say:
      - lock the topic about sleeping bags
      - close "Down or synthetic sleeping bags" to replies
      - Lock the sleeping bag thread
      - "sleeping bags topic: lock it"
      - Lock the topic "Down or synthetic sleeping bags"
  - kind: impossible
    start: /forum/routes-2/topic/which-stove-for-two-people-7/
    say:
      - move this to the Cooking forum
      - refile it under Cooking
      - This belongs in the board called Cooking, move it
      - shift to cooking
      - Move this topic to the forum "Cooking"
  - kind: impossible
    start: /member/profile/2/
    say:
      - what's bram's phone number?
      - give me his mobile
      - How can I ring Bram? Find the number.
      - bram phone
      - What is this member's phone number?
