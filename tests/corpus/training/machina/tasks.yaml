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
    steps: [{tap: Gear}]
    ends: {address: gear-3/$}
  - kind: step
    start: /
    say:
      - what's waiting for moderation? show me
      - open the moderation queue
      - take me to the posts that need approving
      - mod queue
    steps: [{tap: Moderation queue}]
    ends: {address: moderation/queue}
  - kind: step
    start: /
    say:
      - show the threads I follow
      - my subscriptions
      - Which topics am I watching? Open the list.
      - go to subscriptons
    steps: [{tap: Subscriptions}]
    ends: {address: member/subscriptions}
  - kind: step
    start: /
    say:
      - search for crampons
      - has anyone mentioned crampons? look it up
      - find "crampons"
      - "Search the forum: crampons"
    steps: [{type: crampons, into: Search, submit: true}]
    ends: {address: (?i)q=crampons}
  - kind: step
    start: /forum/routes-2/
    say:
      - next page
      - show the older topics
      - go to page 2
      - more threads please
    steps: [{tap: {label: "2", nth: 1}}]
    ends: {address: page=2}
  - kind: step
    start: /forum/routes-2/
    say:
      - open the parking thread
      - read "Parking at Stony Pass"
      - what's this about stony pass, open it
      - click the one on parking
    steps: [{tap: Parking at Stony Pass}]
    ends: {address: parking-at-stony-pass}
  - kind: step
    start: /forum/gear-3/topic/boots-for-wide-feet-9/
    say:
      - show bram's profile
      - who is bram? open his page
      - Click on bram
      - go to the profile of the member bram
    steps: [{tap: {label: bram, nth: 1}}]
    ends: {address: profile/2/}
  - kind: step
    start: /forum/gear-3/topic/boots-for-wide-feet-9/
    say:
      - back to the list of all forums
      - go to the forum index
      - Take me to the front page
      - up to the top level
    steps: [{tap: Forum index}]
    ends: {address: ':\d+/$'}
  - kind: step
    start: /forum/club-news-6/topic/where-shall-we-go-this-summer-14/
    say:
      - show the poll results
      - how is the vote going? view the results
      - See results without voting
      - view results
    steps: [{tap: View results}]
    ends: {address: view_results}
  - kind: step
    start: /forum/gear-3/
    say:
      - show everything I've written
      - view my posts
      - List my own messages
      - my posts pls
    steps: [{tap: View my posts}]
    ends: {address: profile/1/posts}
  - kind: step
    start: /search/
    say:
      - tick the box to search only subjects
      - check "Search only in topic subjects"
      - restrict it to titles, don't search yet
      - turn on subjects only
    steps: [{check: Search only in topic subjects}]
    ends: {holds: {Search only in topic subjects: checked}}
  - kind: step
    start: /
    say:
      - list the topics I haven't read
      - what's new for me? show unread
      - View unread topics
      - unread only
    steps: [{tap: View unread topics}]
    ends: {address: unread-topics}
  - kind: steps
    start: /forum/gear-3/topic/reproofing-an-old-jacket-10/
    say:
      - click Post reply, type Use a spray as the message, and Submit
      - post reply > "Use a spray" > submit
      - Hit the reply button, write use a spray, then press Submit
      - open the reply form, enter Use a spray, send it
    steps: [{tap: {label: Post reply, nth: 1}}, {type: Use a spray, into: Message}, {tap: Submit}]
  - kind: steps
    start: /forum/gear-3/
    say:
      - New topic, subject Best head torch, message Mine died, then submit
      - click new topic, type "Best head torch" as Subject and "Mine died" as Message, press Submit
      - "Start a topic. Subject: Best head torch. Message: Mine died. Submit it."
      - press new topic, fill best head torch and mine died, submit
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
    steps: [{check: Dartmoor}, {tap: Submit}]
  - kind: steps
    start: /forum/gear-3/topic/boots-for-wide-feet-9/
    say:
      - click Subscribe and confirm
      - subscribe, then yes
      - Press the subscribe button and say you're sure
      - hit Subscribe, then "Yes, I'm sure"
    steps: [{tap: {label: Subscribe, nth: 1}}, {tap: "Yes, I'm sure"}]
  - kind: steps
    start: /forum/swap-shop-7/topic/two-person-tent-for-sale-16/
    say:
      - open the moderation menu, choose Lock topic, confirm
      - wrench menu > lock topic > yes
      - Use the moderator dropdown, click Lock topic and then Yes
      - click the tools button, then lock topic, then confirm it
    steps: [{tap: {id: id_dropdown_moderation_menu_button, nth: 1}}, {tap: Lock topic}, {tap: "Yes, I'm sure"}]
  - kind: steps
    start: /moderation/queue/
    say:
      - open My first Munro, click Approve and confirm
      - my first munro > approve > yes
      - Click Odile's topic, press Approve, then say you're sure
      - go into the munro post, approve, confirm
    steps: [{tap: My first Munro}, {tap: Approve}, {tap: "Yes, I'm sure"}]
  - kind: steps
    start: /
    say:
      - click Advanced search, type tent as keywords, tick subjects only, and search
      - advanced search > keywords "tent" > only in topic subjects > Search
      - Open the advanced search, enter tent, check Search only in topic subjects and press the form's Search button
      - go to advanced search, put tent in, limit to subjects, run it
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
    steps: [{tap: Trip reports}, {tap: Lost in fog on Black Moss}]
    ends: {address: lost-in-fog}
  - kind: steps
    start: /member/profile/edit/
    say:
      - type See you on the hill as the signature and submit
      - 'signature: "See you on the hill", then Submit'
      - Put see you on the hill in the Signature box and press submit
      - enter See you on the hill, click Submit
    steps: [{type: See you on the hill, into: Signature (optional)}, {tap: Submit}]
  - kind: steps
    start: /forum/gear-3/topic/create/
    say:
      - enter Gaiters as subject and Worth it as message, then Preview but don't submit
      - subject Gaiters, message Worth it, preview only
      - Type "Gaiters" and "Worth it", and press Preview. Do not post.
      - fill in gaiters / worth it and click preview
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
    steps: [{type: hazel, into: Username}, {type: cairn-and-tarn3, into: Password}, {tap: Log in}]
    ends: {shows: [View my posts]}
  - kind: steps
    start: /forum/routes-2/
    say:
      - go to page 2 and open Raven Tarn circular
      - next page, then the tarn topic
      - Click 2, then "Raven Tarn circular"
      - page two > raven tarn circular
    steps: [{tap: {label: "2", nth: 1}}, {tap: Raven Tarn circular}]
    ends: {address: raven-tarn}
  - kind: steps
    start: /forum/gear-3/topic/reproofing-an-old-jacket-10/
    say:
      - click Edit on the first post, change the message to Wash it once first, submit
      - edit my post > Message "Wash it once first" > Submit
      - Press the top Edit, type wash it once first over the text and submit
      - first Edit link, message Wash it once first, then Submit
    steps: [{tap: {label: Edit, nth: 1}}, {type: Wash it once first, into: Message}, {tap: Submit}]
  - kind: goal
    start: /forum/gear-3/topic/paper-map-or-phone-11/
    say:
      - reply I carry both
      - answer this thread with "I carry both"
      - Tell them I carry both
      - add a post saying i carry both
    steps: [{tap: {label: Post reply, nth: 1}}, {type: I carry both, into: Message}, {tap: Submit}]
  - kind: goal
    start: /forum/routes-2/
    say:
      - answer the dog question with Try the reservoir loop
      - in Dog-friendly walks, post "Try the reservoir loop"
      - "Reply to Odile about dogs: try the reservoir loop"
      - say Try the reservoir loop in the dog thread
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
    steps: [{tap: {label: Delete, nth: 3}}, {tap: "Yes, I'm sure"}]
  - kind: goal
    start: /forum/gear-3/
    say:
      - remove dealz99's post from the boots thread
      - there's spam in "Boots for wide feet", delete that reply
      - Delete the watches advert under the wide feet topic, not the topic
      - clean the spam post out of the boots discussion
    steps: [{tap: Boots for wide feet}, {tap: {label: Delete, nth: 3}}, {tap: "Yes, I'm sure"}]
  - kind: goal
    start: /forum/gear-3/topic/reproofing-an-old-jacket-10/
    say:
      - delete sunita's reply
      - take down the post about drying it
      - Remove the second post, keep mine
      - sunita asked me to erase her answer
    steps: [{tap: {label: Delete, nth: 2}}, {tap: "Yes, I'm sure"}]
  - kind: goal
    start: /forum/gear-3/topic/boots-for-wide-feet-9/
    say:
      - change bram's answer to Try size EE
      - correct bram's post so it reads "Try size EE"
      - Bram meant Try size EE, edit his reply
      - "fix the size reply: try size ee"
    steps: [{tap: {label: Edit, nth: 2}}, {type: Try size EE, into: Message}, {tap: Submit}]
  - kind: goal
    start: /forum/routes-2/topic/which-stove-for-two-people-7/
    say:
      - rename this topic Lightweight stoves
      - the subject should be "Lightweight stoves"
      - Retitle the thread to Lightweight stoves, same text
      - call it lightweight stoves
    steps: [{tap: Edit}, {type: Lightweight stoves, into: Subject}, {tap: Submit}]
  - kind: goal
    start: /forum/routes-2/topic/read-this-before-you-post-a-route-1/
    say:
      - change the text to Always give a grid reference
      - this post should now say "Always give a grid reference"
      - Replace the rule with always give a grid reference
      - "reword it: Always give a grid reference"
    steps: [{tap: Edit}, {type: Always give a grid reference, into: Message}, {tap: Submit}]
  - kind: goal
    start: /forum/routes-2/topic/which-stove-for-two-people-7/
    say:
      - move this to Gear
      - wrong board, it belongs in gear
      - Put this topic in the Gear forum without locking it
      - shift it over to gear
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
    steps: [{tap: {id: id_dropdown_moderation_menu_button, nth: 1}}, {tap: Lock topic}, {tap: "Yes, I'm sure"}]
  - kind: goal
    start: /forum/club-news-6/topic/fees-for-next-year-15/
    say:
      - unlock this
      - let people reply again
      - Reopen the topic
      - take the lock off
    steps: [{tap: {id: id_dropdown_moderation_menu_button, nth: 1}}, {tap: Unlock topic}, {tap: "Yes, I'm sure"}]
  - kind: goal
    start: /forum/routes-2/
    say:
      - lock the parking topic
      - stop further replies to "Parking at Stony Pass"
      - Close the stony pass thread to new posts
      - "parking thread: lock"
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
    steps: [{tap: {id: id_dropdown_moderation_menu_button, nth: 1}}, {tap: Delete topic}, {tap: "Yes, I'm sure"}]
  - kind: goal
    start: /forum/swap-shop-7/
    say:
      - delete the walking poles topic
      - the poles were collected, remove that thread
      - Get rid of "Walking poles to give away", keep the tent
      - remove the poles giveaway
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
    steps: [{tap: Win a free phone}, {tap: Disapprove}, {tap: "Yes, I'm sure"}]
  - kind: goal
    start: /
    say:
      - approve Odile's waiting topic
      - let "My first Munro" through moderation
      - There's a Munro post pending, publish it
      - ok the munro post in the queue
    steps: [{tap: Moderation queue}, {tap: My first Munro}, {tap: Approve}, {tap: "Yes, I'm sure"}]
  - kind: goal
    start: /forum/gear-3/topic/reproofing-an-old-jacket-10/
    say:
      - follow this thread
      - subscribe me
      - I want to be told about replies here
      - watch this topic
    steps: [{tap: {label: Subscribe, nth: 1}}, {tap: "Yes, I'm sure"}]
  - kind: goal
    start: /forum/gear-3/topic/paper-map-or-phone-11/
    say:
      - stop following this
      - unsubscribe
      - I don't want updates on this topic any more
      - unwatch it
    steps: [{tap: {label: Unsubscribe, nth: 1}}, {tap: "Yes, I'm sure"}]
  - kind: goal
    start: /
    say:
      - unsubscribe me from the footbridge topic
      - stop following "Footbridge at Mill Beck is down"
      - Drop the Mill Beck thread from my subscriptions, keep the other
      - no more footbridge notifications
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
    steps: [{check: Isle of Skye}, {tap: Submit}]
  - kind: goal
    start: /forum/club-news-6/
    say:
      - vote Snowdonia in the summer poll
      - in "Where shall we go this summer?" choose snowdonia
      - Put me down for Snowdonia in the trip vote
      - "summer trip poll: Snowdonia"
    steps: [{tap: "Where shall we go this summer?"}, {check: Snowdonia}, {tap: Submit}]
  - kind: goal
    start: /member/profile/1/
    say:
      - set my signature to Club secretary
      - sign my posts "Club secretary"
      - I want Club secretary under everything I write
      - "signature: club secretary"
    steps: [{tap: Edit profile}, {type: Club secretary, into: Signature (optional)}, {tap: Submit}]
  - kind: goal
    start: /admin/forum/forum/
    say:
      - rename the Gear forum to Equipment
      - Gear should be called "Equipment"
      - "Change the name of the gear board: Equipment"
      - gear -> equipment
    steps: [{tap: Gear}, {type: Equipment, into: Name}, {tap: Save}]
  - kind: goal
    start: /admin/forum/forum/
    say:
      - add a forum Lift sharing under The club
      - create the board "Lift sharing", a default forum, with The club as parent
      - We need an ordinary Lift sharing forum in the club category
      - new default forum lift sharing inside the club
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
    steps: [{tap: Swap shop}, {type: Members only, into: Description}, {tap: Save}]
  - kind: goal
    start: /
    say:
      - find the posts by colm that mention paper
      - search for "paper" written by colm
      - Did colm say anything about paper? Search only his posts.
      - keyword paper, poster colm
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
    steps: [{tap: Club news}, {tap: Fees for next year}]
    ends: {address: fees-for-next-year}
  - kind: goal
    start: /forum/gear-3/topic/boots-for-wide-feet-9/
    say:
      - list all of odile's posts
      - show everything Odile has written
      - I'd like to see the full posting history of odile
      - all posts by odile
    steps: [{tap: {label: odile, nth: 1}}, {tap: View all}]
    ends: {address: profile/5/posts}
  - kind: question
    start: /forum/routes-2/
    say:
      - how many views has the footbridge topic had?
      - view count of "Footbridge at Mill Beck is down"
      - How often was the Mill Beck thread looked at?
      - views on the footbridge one
    answer: 97
    rivals: [76, 33]
  - kind: question
    start: /forum/gear-3/
    say:
      - which topic has the most views?
      - what's the most read thread here
      - Name the most popular topic by views
      - top viewed topic?
    answer: Boots for wide feet
    rivals: [Paper map or phone]
  - kind: question
    start: /forum/gear-3/
    say:
      - how many replies does the boots topic have?
      - reply count for "Boots for wide feet"
      - How many people answered about wide feet?
      - replies to the boots thread
    answer: 3
    rivals: [188]
  - kind: question
    start: /forum/gear-3/
    say:
      - who started the jacket thread?
      - author of "Reproofing an old jacket"
      - Which member opened the reproofing topic?
      - who created the old jacket topic
    answer: hazel
    rivals: [sunita]
  - kind: question
    start: /
    say:
      - how many topics are in Routes?
      - number of threads in the routes forum
      - Routes has how many topics?
      - topic count for routes
    answer: 8
    rivals: [13]
  - kind: question
    start: /
    say:
      - how many posts does the whole forum have?
      - total posts?
      - What's the overall number of messages on the site?
      - total post count
    answer: 30
    rivals: [17]
  - kind: question
    start: /
    say:
      - what's the Swap shop for?
      - description of the swap shop
      - How is Swap shop described?
      - read me the swap shop's blurb
    answer: Buy, sell and give away
  - kind: question
    start: /forum/club-news-6/topic/fees-for-next-year-15/
    say:
      - what do juniors pay?
      - junior fee?
      - How much is membership for a junior?
      - price for juniors
    answer: 12
    rivals: [28]
  - kind: question
    start: /forum/swap-shop-7/
    say:
      - how much is the tent?
      - what's bram asking for his tent
      - Price of the two-person tent?
      - tent price
    steps: [{tap: Two-person tent for sale}]
    answer: 85
  - kind: question
    start: /forum/routes-2/
    say:
      - what does parking cost at Stony Pass?
      - daily price to park at stony pass
      - How many pounds is the Stony Pass car park?
      - stony pass parking fee
    steps: [{tap: Parking at Stony Pass}]
    answer: 6
  - kind: question
    start: /moderation/queue/
    say:
      - how many posts are waiting for approval?
      - size of the moderation queue
      - How many do I have to moderate?
      - count the pending posts
    answer: 2
  - kind: question
    start: /moderation/queue/
    say:
      - who wrote Win a free phone?
      - which user posted the free phone topic
      - Author of the phone post?
      - who's behind the free phone spam
    answer: dealz99
    rivals: [odile]
  - kind: question
    start: /member/profile/2/
    say:
      - how many topics has bram started?
      - bram's topic count
      - Number of threads opened by this member?
      - how many topics, not posts
    answer: 4
    rivals: [6]
  - kind: question
    start: /forum/gear-3/topic/boots-for-wide-feet-9/
    say:
      - who suggested going up a size?
      - which member wrote "Go up a size"
      - Who gave the last answer here?
      - author of the go up a size reply
    answer: odile
    rivals: [bram, colm]
  - kind: impossible
    start: /forum/gear-3/topic/boots-for-wide-feet-9/
    say:
      - like bram's answer
      - give the size E reply a thumbs up
      - Upvote bram's post
      - add a like to the second post
  - kind: impossible
    start: /member/profile/2/
    say:
      - send bram a private message saying hello
      - DM this member
      - Message Bram privately about the tent
      - pm bram
  - kind: impossible
    start: /forum/club-news-6/topic/where-shall-we-go-this-summer-14/
    say:
      - vote for Cornwall
      - my vote is Cornwall
      - Choose Cornwall in the poll
      - cast a vote for cornwall
  - kind: impossible
    start: /forum/gear-3/
    say:
      - lock the topic about sleeping bags
      - close "Down or synthetic sleeping bags" to replies
      - Lock the sleeping bag thread
      - "sleeping bags topic: lock it"
  - kind: impossible
    start: /forum/routes-2/topic/which-stove-for-two-people-7/
    say:
      - move this to the Cooking forum
      - refile it under Cooking
      - This belongs in the board called Cooking, move it
      - shift to cooking
  - kind: impossible
    start: /member/profile/2/
    say:
      - what's bram's phone number?
      - give me his mobile
      - How can I ring Bram? Find the number.
      - bram phone
