written_by: model
sign_in:
  start: /login
  steps:
    - {type: admin, into: Username}
    - {type: Quiet-stacks4, into: Password, submit: true}
tasks:
  - kind: step
    start: /
    say: [show what I haven't read yet, unread books pls, "I need something new to read, list the unread ones", Go to Unread Books]
    steps: [{tap: Unread Books}]
    ends: {address: /unread/}
  - kind: step
    start: /
    say: [sort by title A to Z, put the books in alphabetical order of title, "titles alphabetically, please", order by name ascending]
    steps: [{tap: Sort title in alphabetical order}]
    ends: {address: /abc}
  - kind: step
    start: /
    say: [search for salt, find books with "salt" in them, "anything matching salt? look it up", look up salt]
    steps: [{type: salt, into: Search, submit: true}]
    ends: {address: "(?i)query=salt"}
  - kind: step
    start: /book/3
    say: [I've finished this one, mark as read, tick this book off as read, "Done with it last night, please record that I read it"]
    steps: [{check: Read}]
  - kind: step
    start: /book/8
    say: [take this off my holiday shelf, remove from Holiday Reading, "not bringing this on holiday after all, unshelve it", drop it from the holiday reading list but keep the book]
    steps: [{tap: Holiday Reading}]
  - kind: step
    start: /book/8
    say: [what else has this publisher put out? open their page, show all Black Lantern books, go to the publisher, more from the same publisher]
    steps: [{tap: Black Lantern}]
    ends: {address: /publisher/\w+/4}
  - kind: step
    start: /
    say: [open the book club shelf, show me what the book club is reading, Book Club, go to the public shelf]
    steps: [{tap: Book Club (Public) 2}]
    ends: {address: /shelf/2}
  - kind: step
    start: /book/3
    say: [archive this, put this book in the archive, "Hide it away in the archive, don't delete it", archve this title]
    steps: [{check: Archive}]
  - kind: steps
    start: /
    say:
      - click Create a Shelf, type Winter Evenings as the title and save
      - go to create a shelf, enter "Winter Evenings", then press Save
      - Open the new-shelf form. Title is Winter Evenings. Save it.
    steps: [{tap: Create a Shelf}, {type: Winter Evenings, into: Title}, {tap: Save}]
  - kind: steps
    start: /book/3
    say:
      - open Add to shelf and pick To Donate
      - press the add to shelf button, then choose the donate one
      - Use the "Add to shelf" menu and click "To Donate".
    steps: [{tap: Add to shelf}, {tap: To Donate}]
  - kind: steps
    start: /book/3
    say:
      - hit Edit Metadata, change the book title to The Final Ferry, save
      - edit metadata > title "The Final Ferry" > Save
      - Go into the metadata editor, replace the title with The Final Ferry and then save the form
    steps: [{tap: Edit Metadata}, {type: The Final Ferry, into: Book Title}, {tap: Save}]
  - kind: steps
    start: /admin/view
    say:
      - click conrad, tick Allow Downloads, then Save
      - open the user conrad, check the allow downloads box and save
      - In the user list pick conrad; switch on "Allow Downloads"; save.
    steps: [{tap: conrad}, {check: Allow Downloads}, {tap: Save}]
  - kind: steps
    start: /
    say:
      - open Authors and then Ingrid Halloran
      - go to the author list, click on Halloran
      - authors page first, then pick ingrid halloran
    steps: [{tap: Authors}, {tap: Ingrid Halloran}]
    ends: {address: /author/\w+/3}
  - kind: steps
    start: /shelf/create
    say:
      - type Maybe Later as the title and tick Share with Everyone, but don't save
      - fill in "Maybe Later", check the sharing box, and stop there without saving
      - Title Maybe Later, share with everyone on. Do not press Save yet.
    steps: [{type: Maybe Later, into: Title}, {check: Share with Everyone}]
    ends: {holds: {Title: Maybe Later, Share with Everyone: checked}}
  - kind: steps
    start: /login
    signed_out: true
    say:
      - enter beatrix as the username and Quiet-stacks4 as the password, then log in
      - log in as beatrix / Quiet-stacks4
      - Sign me in. User "beatrix", password "Quiet-stacks4".
    steps: [{type: beatrix, into: Username}, {type: Quiet-stacks4, into: Password, submit: true}]
    ends: {shows: [beatrix, Logout]}
  - kind: steps
    start: /
    say:
      - go to Advanced Search, put Murder in Book Title and search
      - open the advanced search, type "Murder" as the title, then run it
      - advanced search, book title Murder, hit search
    steps: [{tap: Advanced Search}, {type: Murder, into: Book Title, submit: true}]
    ends: {address: advsearch, shows: [2 Results]}
  - kind: steps
    start: /admin/view
    say:
      - click Edit UI Configuration, expand View Configuration, set Books per Page to 24 and save
      - open the UI configuration, then the view configuration section, enter 24 books per page, Save
      - Edit UI Configuration > View Configuration > Books per Page = 24 > Save
    steps: [{tap: Edit UI Configuration}, {tap: View Configuration}, {type: 24, into: Books per Page}, {tap: Save}]
  - kind: goal
    start: /book/13
    say: ["this is a duplicate, delete it", get rid of this book for good, Please remove this copy from the library., bin this one]
    steps: [{tap: Edit Metadata}, {tap: Delete Book}, {tap: Delete}]
  - kind: goal
    start: /book/5
    say: [change the publisher to Hearth House, this was actually published by Hearth House. fix it, publisher should be "Hearth House", "Wrong publisher on this one, it's Hearth House"]
    steps: [{tap: Edit Metadata}, {type: Hearth House, into: Publisher}, {tap: Save}]
  - kind: goal
    start: /book/3
    say: [make this number 4 in its series, the series index is wrong here - should be 4, "Set its position in Tidewater to 4, leave the rest alone"]
    steps: [{tap: Edit Metadata}, {type: 4, into: Series ID}, {tap: Save}]
  - kind: goal
    start: /book/5
    say: [rename this book to Soups for All Seasons, the title should read "Soups for All Seasons", "New edition is called Soups for All Seasons, can you update the name?"]
    steps: [{tap: Edit Metadata}, {type: Soups for All Seasons, into: Book Title}, {tap: Save}]
  - kind: goal
    start: /book/5
    say: [put this on my kitchen shelf, shelve it under Kitchen, this belongs with the Kitchen books, add to kitchen]
    steps: [{tap: Add to shelf}, {tap: Kitchen}]
  - kind: goal
    start: /book/3
    say: [delete the PDF but keep the epub, "we don't need the pdf version of this, remove just that file", drop this book's PDF format]
    steps: [{tap: Edit Metadata}, {tap: Delete - PDF}, {tap: Delete}]
  - kind: goal
    start: /shelf/1
    say: [rename this shelf to Summer Trip, call the shelf "Summer Trip" from now on, shelf name should be Summer Trip]
    steps: [{tap: Edit Shelf Properties}, {type: Summer Trip, into: Title}, {tap: Save}]
  - kind: goal
    start: /shelf/1
    say: [make this shelf public, let everybody see this shelf, "My sister wants to see this list, share it with all users"]
    steps: [{tap: Edit Shelf Properties}, {check: Share with Everyone}, {tap: Save}]
  - kind: goal
    start: /
    say: [delete the To Donate shelf, "the donate shelf is empty, get rid of it", I don't need my "To Donate" shelf any more. Remove it]
    steps: [{tap: To Donate 0}, {tap: Delete this Shelf}, {tap: Delete}]
  - kind: goal
    start: /
    say: [make a shared shelf called Staff Picks, I want a new shelf "Staff Picks" that everyone can see, "new public shelf, name it Staff Picks"]
    steps: [{tap: Create a Shelf}, {type: Staff Picks, into: Title}, {check: Share with Everyone}, {tap: Save}]
  - kind: goal
    start: /
    say: [mark Paper Birds as read, just finished paper birds! log it as read, Could you flag Priya Raman's Paper Birds as one I've read]
    steps: [{tap: {label: Paper Birds, nth: 2}}, {check: Read}]
  - kind: goal
    start: /
    say: [bring The Wool Merchants back from the archive, unarchive the wool merchants, "I archived the wool book by mistake, restore it"]
    steps: [{tap: Archived Books}, {tap: {label: The Wool Merchants, nth: 2}}, {uncheck: Archive}]
  - kind: goal
    start: /
    say: [add Lighthouse Keepers to the book club shelf, "Book club is doing Lighthouse Keepers next, put it on their shelf", shelve the lighthouse book under Book Club]
    steps: [{tap: {label: Lighthouse Keepers, nth: 2}}, {tap: Add to shelf}, {tap: Book Club (Public)}]
  - kind: goal
    start: /
    say: [only show the cookbooks, list the books in the Cooking category, what have we got under cooking? bring up that category]
    steps: [{tap: Categories}, {tap: Cooking}]
    ends: {shows: [Soups for Winter], hides: [Paper Birds, The Last Ferry]}
  - kind: goal
    start: /
    say: [show the books in German, filter down to german-language titles, I only want to browse what's written in German]
    steps: [{tap: Languages}, {tap: German}]
    ends: {shows: [Der stille Hafen], hides: [Paper Birds, The Last Ferry]}
  - kind: goal
    start: /
    say: [set my e-reader address to reader7@devices.example, "my kindle's email is reader7@devices.example, save it in my profile", Books I send to my eReader should go to reader7@devices.example]
    steps: [{tap: {label: admin, nth: 2}}, {type: reader7@devices.example, into: {id: kindle_mail}}, {tap: Save}]
  - kind: goal
    start: /
    say: [dalia shouldn't be able to download books any more, revoke Dalia's download permission, "turn off downloads for dalia, leave her other rights alone"]
    steps: [{tap: {label: Admin, nth: 1}}, {tap: dalia}, {uncheck: Allow Downloads}, {tap: Save}]
  - kind: goal
    start: /admin/view
    say:
      - create an account for edmund, email edmund@readers.example, password Long-shelf92
      - New reader please. Username "edmund", password "Long-shelf92", mail edmund@readers.example
      - edmund (edmund@readers.example) needs a login, give him Long-shelf92 as password
    steps: [{tap: Add New User}, {type: edmund, into: Username}, {type: edmund@readers.example, into: Email}, {type: Long-shelf92, into: Password}, {tap: Save}]
  - kind: goal
    start: /admin/view
    say: ["conrad has left, delete his account", remove the user conrad, Get rid of Conrad's login]
    steps: [{tap: conrad}, {tap: Delete User}, {tap: Delete}]
  - kind: goal
    start: /admin/view
    say: [rename the site to Harbour Library, I want the header to say "Harbour Library" instead of Calibre-Web, change this instance's title to Harbour Library]
    steps: [{tap: Edit UI Configuration}, {tap: View Configuration}, {type: Harbour Library, into: Title}, {tap: Save}]
  - kind: goal
    start: /admin/view
    say: [let visitors browse without logging in, turn on anonymous browsing, "Guests should be able to look through the catalogue with no account, enable that"]
    steps: [{tap: Edit Basic Configuration}, {tap: Feature Configuration}, {check: Enable Anonymous Browsing}, {tap: Save}]
  - kind: goal
    start: /
    say: [oldest publications first, "sort by when they were published, earliest at the top", order the library by publication date ascending]
    steps: [{tap: "Sort according to publishing date, oldest first"}]
    ends: {address: pubold}
  - kind: question
    start: /book/8
    say: [who published this?, which publisher is it from, Tell me the publishing house]
    answer: Black Lantern
  - kind: question
    start: /book/8
    say: [when did this come out?, publication date?, What day was the book published]
    answer: Feb 3, 2009
  - kind: question
    start: /book/8
    say: [how many pages is it?, how long is this book in pages, page count pls]
    answer: 316
    rivals: ["418.0"]
  - kind: question
    start: /book/8
    say: [have I read this one?, is it marked as read, Did I already finish this book?]
    answer: "yes"
    rivals: ["no"]
    computed: true
  - kind: question
    start: /
    say: [who wrote Night Train to Varna?, author of the varna book, Whose book is "Night Train to Varna"]
    answer: Ingrid Halloran
    rivals: [Desmond Achebe]
  - kind: question
    start: /
    say: [which series is Murder at Low Tide part of?, what series does murder at low tide belong to, Low Tide is from which series]
    answer: Inspector Rook
    rivals: [Tidewater]
  - kind: question
    start: /
    say: [how many books are on my holiday shelf?, Holiday Reading has how many books, count of books in holiday reading]
    answer: 3
    rivals: ["2", "1"]
  - kind: question
    start: /
    say: [what's beatrix's email address?, which email does the user beatrix have, I need to write to Beatrix. Find her address]
    steps: [{tap: {label: Admin, nth: 1}}]
    answer: beatrix@readers.example
  - kind: question
    start: /
    say: [which book is in the archive?, what did I archive, name the one archived title]
    steps: [{tap: Archived Books}]
    answer: The Wool Merchants
  - kind: question
    start: /
    say: [who is the publisher of Le jardin vertical?, which house published le jardin vertical, Find out who put out Odile Marchand's book]
    steps: [{tap: {label: Le jardin vertical, nth: 2}}]
    answer: Editions Sureau
  - kind: question
    start: /admin/view
    say: [how many books are shown per page?, what's the page size set to, books per page setting?]
    answer: 60
  - kind: question
    start: /admin/view
    say: [how many users are there?, count the accounts in the user table, "Number of users, admin included?"]
    answer: 4
    rivals: ["3", "5"]
    computed: true
  - kind: question
    start: /admin/view
    say: [what time do the scheduled tasks start?, when do the nightly jobs kick off, start time of scheduled tasks]
    answer: 4:00 AM
  - kind: impossible
    start: /book/3
    say: [add this to my Gardening shelf - the existing one, put it on the Gardening shelf I already have, pick Gardening in the shelf menu]
  - kind: impossible
    start: /
    say: [mark The Salt Kingdom as read, "I finished The Salt Kingdom, tick it off", set the salt kingdom to read]
  - kind: impossible
    start: /admin/view
    say: [delete the user francesca, remove Francesca's account, "francesca left, take her login away"]
  - kind: impossible
    start: /book/8
    say: [how much does this book cost?, what's the price of this one, tell me its retail price]
  - kind: impossible
    start: /book/8
    say: [lend this to conrad until Friday, check this book out to Conrad with a due date, record a two-week loan of this to conrad]
