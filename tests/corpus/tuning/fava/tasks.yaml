written_by: model
tasks:
  - kind: step
    start: /household/income_statement/
    say: [balance sheet pls, Switch over to the Balance Sheet report., "I want assets against liabilities instead of this, the balance sheet one"]
    steps: [{tap: Balance Sheet}]
    ends: {address: /household/balance_sheet/}
  - kind: step
    start: /household/balance_sheet/
    say: [drill into the visa account, open my credit card's page, "Visa looks high, click through to it"]
    steps: [{tap: Visa}]
    ends: {address: "/account/Liabilities:Visa/"}
  - kind: step
    start: /household/income_statement/
    say: [limit this report to 2023, "time filter: 2023", "I only care about the year 2023 here, narrow it down"]
    steps: [{type: "2023", into: Time, submit: true}]
    ends: {address: "/income_statement/.*time=2023(&|$)"}
  - kind: step
    start: /household/journal/
    say: [click the lisbon hashtag on any of the rows, only entries tagged lisbon, "Narrow the journal to the #lisbon trip"]
    steps: [{tap: {label: "#lisbon", nth: 1}}]
    ends: {address: "filter=.*lisbon", shows: [Three nights], hides: [March rent]}
  - kind: step
    start: /household/account/Liabilities:Visa/
    say: [expand the postings of all the rows, turn on Postings, I want to see both legs of every transaction in this list]
    steps: [{tap: Postings}]
    ends: {shows: ["Expenses:Books", "Expenses:Transport:Fuel", "Expenses:Gifts"]}
  - kind: step
    start: /household/options/
    say: [dark mode, "too bright, give me the dark colour scheme", Set the theme to Dark and leave the rest alone]
    steps: [{tap: 🌙 Dark}]
    ends: {holds: {🌙 Dark: checked}}
  - kind: step
    start: /household/commodities/
    say: [make the graph an area chart, "filled area rather than a line, please", swich to area chart]
    steps: [{tap: Area chart}]
    ends: {holds: {Area chart: checked}}
  - kind: step
    start: /household/holdings/
    say: [group these by currency (not cost currency), Open the "Holdings by Currency" tab, holdings per plain currency]
    steps: [{tap: Holdings by Currency}]
    ends: {address: /holdings/by_currency/}
  - kind: step
    start: /household/events/
    say: [run my saved card-charges query, open card charges from the sidebar, "There's a stored query for the card charges, bring up its results"]
    steps: [{tap: card-charges}]
    ends: {address: "/query/.*(Liabilities:Visa|card-charges)"}
  - kind: step
    start: /household/import/
    say: ["hit Extract on the May statement, don't save anything yet", extract harbour-may.csv so I can look at its entries, "start extracting the may csv, not june, and stop at the preview"]
    steps: [{tap: {label: Extract, nth: 2}}]
    ends: {address: extract_filename=.*harbour-may}
  - kind: step
    start: /household/import/
    say: [press Move for the june file, "File harbour-june.csv away under the account and name that are suggested", "move june's csv into the documents as proposed, leave may where it is"]
    steps: [{tap: {label: Move, nth: 1}}]
  - kind: step
    start: /household/help/
    say: [open the help on budgets, how does budgeting work? take me to that page, budgets docs]
    steps: [{tap: {label: Budgets, nth: 1}}]
    ends: {address: /help/budgets}
  - kind: step
    start: /household/account/Assets:Bank:Checking/
    say: [go to the monthly balances tab, Click "Balances (monthly)", "month by month balances for this account, the table, not the changes"]
    steps: [{tap: Balances (monthly)}]
    ends: {address: "/account/Assets:Bank:Checking/.*r=balances"}

  - kind: steps
    start: /household/balance_sheet/
    say: [open the At Cost dropdown and pick At Market Value, "click the conversion menu, then market value", "Where it says At Cost, click it; choose the market value option."]
    steps: [{tap: At Cost}, {tap: At Market Value}]
    ends: {address: /balance_sheet/.*conversion=at_value}
  - kind: steps
    start: /household/holdings/
    say: ["go to Income Statement, open the Monthly menu, choose Quarterly", income statement first and then change the interval to quarterly, Open the income statement. Swap monthly for quarterly there.]
    steps: [{tap: Income Statement}, {tap: Monthly}, {tap: Quarterly}]
    ends: {address: /income_statement/.*interval=quarter}
  - kind: steps
    start: /household/statistics/
    say: ["open Journal, type 2024-02 in the Time box, press enter", go to the journal and then filter time on 2024-02, "Journal page > time filter 2024-02 > submit"]
    steps: [{tap: Journal}, {type: 2024-02, into: Time, submit: true}]
    ends: {address: "/journal/.*time=2024-02(&|$)"}
  - kind: steps
    start: /household/trial_balance/
    say: ["put Expenses:Food in the Account filter, then 2024 in the Time filter", "filter account to Expenses:Food and after that time to 2024", "Top right: account Expenses:Food, enter. Time 2024, enter."]
    steps: [{type: "Expenses:Food", into: Account, submit: true}, {type: "2024", into: Time, submit: true}]
    ends: {address: "/trial_balance/(?=.*account=Expenses:Food(&|$))(?=.*time=2024(&|$))"}
  - kind: steps
    start: /household/commodities/
    say: ["Open Query, enter SELECT DISTINCT payee and click Submit", "query page, type select distinct payee, run it", 'go to the query tool, write "SELECT DISTINCT payee" there, then submit']
    steps: [{tap: Query}, {type: SELECT DISTINCT payee, into: {css: .cm-content}}, {tap: Submit}]
    ends: {address: "(?i)query_string=select distinct payee\\s*$"}
  - kind: steps
    start: /household/account/Liabilities:Visa/
    say: ["click the date of the Streamly row, then Delete in the popup", "open the 2024-04-09 entry and hit delete", Open the unknown card charge by its date. Delete it from that dialog.]
    steps: [{tap: {label: 2024-04-09, nth: 2}}, {tap: Delete}]
  - kind: steps
    start: /household/events/
    say: ['click +, choose Note, account Assets:Cash, comment "Wallet replaced", Save', 'Add Journal Entry > Note tab > Assets:Cash as the account > write Wallet replaced > save', 'open the add entry dialog, switch to note, fill in Assets:Cash and the text "Wallet replaced", then save it']
    steps: [{tap: Add Journal Entry}, {tap: Note}, {type: "Assets:Cash", into: Account}, {type: Wallet replaced, into: Comment}, {tap: Save}]
  - kind: steps
    start: "/household/holdings/#add-transaction"
    say: ["Pick Balance, enter account Assets:Cash, number 61.20, currency EUR, and save", "balance tab, then Assets:Cash / 61.20 / EUR, then Save", "switch this form to a balance, type Assets:Cash for the account, 61.20 for the number and EUR for the currency. save, keeping the date"]
    steps: [{tap: Balance}, {type: "Assets:Cash", into: Account}, {type: "61.20", into: Number}, {type: EUR, into: Currency}, {tap: Save}]
  - kind: steps
    start: /household/import/
    say: ["expand Non-importable Files, delete the pizza menu, confirm", "open the non importable section, hit delete next to pizza-menu.txt and say OK", Unfold the files that can't be imported. Remove the pizza one there and accept the prompt.]
    steps: [{tap: Non-importable Files}, {tap: {label: Delete, nth: 3}}, {tap: OK}]
  - kind: steps
    start: /household/journal/
    say: ["go to Import, click Extract for harbour-june.csv, then Save", "import page, extract the june file, save its entry unchanged", Open Import. Extract June's statement (not May's) and save.]
    steps: [{tap: Import}, {tap: {label: Extract, nth: 1}}, {tap: Save}]
  - kind: steps
    start: /household/import/
    say: ["Extract harbour-may.csv, tick ignore duplicate on the first entry, Next, Save", "extract may, mark entry 1 as a duplicate to ignore, go to the next one and save", "click extract on the May file; check 'ignore duplicate' for the rent; press next; press save"]
    steps: [{tap: {label: Extract, nth: 2}}, {check: ignore duplicate}, {tap: Next}, {tap: Save}]
  - kind: steps
    start: /household/documents/
    say: ['select scan0042.txt, press F2, change the name to "2024-02-20 dentist.txt" and click Move', "click the scan0042 document, hit F2, type 2024-02-20 dentist.txt as the file name, then Move", 'Pick scan0042, F2 for the rename box, new name "2024-02-20 dentist.txt", same account, confirm with Move']
    steps: [{tap: 2024-02-20 scan0042.txt}, {key: F2}, {type: 2024-02-20 dentist.txt, into: {css: "dialog[open] input:not([placeholder])"}}, {tap: Move}]
  - kind: steps
    start: /household/balance_sheet/
    say: ["open Income Statement, click the Expenses button under the chart, then Sunburst", "income statement > Expenses chart (not the monthly one) > sunburst", Go to the income statement and pick the plain Expenses graph. Then change it from treemap to sunburst.]
    steps: [{tap: Income Statement}, {tap: {label: Expenses, nth: 1}}, {tap: Sunburst}]
    ends: {address: /income_statement/, shows: [Expenses (Monthly)], holds: {Sunburst: checked}}
  - kind: steps
    start: /household/income_statement/
    say: ["click Groceries in the table, then the Changes (monthly) tab", open the groceries account and go on to its monthly changes tab, "Groceries first; once there, the 'Changes (monthly)' link"]
    steps: [{tap: Groceries}, {tap: Changes (monthly)}]
    ends: {address: "/account/Expenses:Food:Groceries/.*r=changes"}
  - kind: steps
    start: /pottery/income_statement/
    say: ["open the Journal, then click the payee Terra Supplies", "journal, then click on terra supplies to filter by it", Go to this ledger's journal and press the Terra Supplies name in its row]
    steps: [{tap: Journal}, {tap: Terra Supplies}]
    ends: {address: "(?i)/pottery/journal/.*filter=.*terra"}

  - kind: goal
    start: /household/account/Assets:Cash/
    say: ["The bird atlas got booked two times. Remove the one marked 'entered twice'", "delete 'Bird atlas, entered twice' but keep the original", get rid of the Paper Heron entry whose description says it was entered twice]
    steps: [{tap: {label: 2024-03-22, nth: 1}}, {tap: Delete}]
  - kind: goal
    start: /household/balance_sheet/
    say: [remove the note about the raised limit from the Visa account, "that 'Limit raised to 2500' note is out of date, delete it", "the credit card has a note on its limit; I don't want it in the books any more"]
    steps: [{tap: Visa}, {tap: 2024-01-15}, {tap: Delete}]
  - kind: goal
    start: /household/journal/
    say: ["delete the Greenbasket shop of 10 February, only that one", "February's weekly shop at greenbasket never happened, take it out", Remove the Greenbasket transaction dated 2024-02-10. Don't touch the other Greenbasket ones.]
    steps: [{tap: 2024-02-10}, {tap: Delete}]
  - kind: goal
    start: /pottery/balance_sheet/
    say: [delete the stall fee transaction, "The town hall waived the stall fee, so remove that entry", "drop the 35 EUR stall fee from the books, keep that day's sales"]
    steps: [{tap: Journal}, {tap: {label: 2024-02-03, nth: 1}}, {tap: Delete}]
  - kind: goal
    start: /household/income_statement/
    say: ['Book 8.40 EUR from Assets:Cash to Expenses:Food:Groceries today, payee Crumb, narration "Bread"', 'I just paid Crumb 8.40 EUR for "Bread" - record it as Expenses:Food:Groceries, out of Assets:Cash', "new txn: payee Crumb, description Bread, Expenses:Food:Groceries 8.40 EUR, paid with Assets:Cash"]
    steps:
      - {tap: Add Journal Entry}
      - {type: Crumb, into: {css: "input[placeholder=Payee]"}}
      - {type: Bread, into: "Narration:"}
      - {type: "Expenses:Food:Groceries", into: Account}
      - {type: 8.40 EUR, into: {label: Amount, nth: 1}}
      - {type: "Assets:Cash", into: {label: Account, nth: 3}}
      - {tap: Save}
  - kind: goal
    start: /pottery/journal/
    say: ['Record 54.50 EUR into Assets:Till from Income:Sales on 2024-05-04, narration "Two vases", no payee', 'sold "Two vases" on 2024-05-04: Assets:Till goes up 54.50 EUR against Income:Sales. enter it, leave payee empty', "add a transaction without a payee, dated 2024-05-04, described as Two vases, debit Assets:Till 54.50 EUR, credit Income:Sales"]
    steps:
      - {tap: Add Journal Entry}
      - {type: 2024-05-04, into: &date {css: "dialog[open] input[type=date]"}}
      - {type: Two vases, into: "Narration:"}
      - {type: "Assets:Till", into: Account}
      - {type: 54.50 EUR, into: {label: Amount, nth: 1}}
      - {type: "Income:Sales", into: {label: Account, nth: 3}}
      - {tap: Save}
  - kind: goal
    start: /household/commodities/
    say: ['leave a note on the savings account saying "Rate ends in June"', 'I need a reminder in the books: note "Rate ends in June" for Savings, dated today', "attach the note Rate ends in June to Assets:Bank:Savings"]
    steps: [{tap: Add Journal Entry}, {tap: Note}, {type: Savings, into: Account}, {tap: "Assets:Bank:Savings"}, {type: Rate ends in June, into: Comment}, {tap: Save}]
  - kind: goal
    start: /pottery/trial_balance/
    say: ["assert that Assets:Till held 561.60 EUR on 2024-04-01", "Counted the cash box: add a balance check of 561.60 EUR for Assets:Till, dated 2024-04-01", "balance entry pls - 2024-04-01, Assets:Till, 561.60 EUR"]
    steps: [{tap: Add Journal Entry}, {tap: Balance}, {type: 2024-04-01, into: *date}, {type: "Assets:Till", into: Account}, {type: "561.60", into: Number}, {type: EUR, into: Currency}, {tap: Save}]
  - kind: goal
    start: /household/holdings/
    say: ["import both entries of the May bank statement as they are, don't move the file", "get the transactions in harbour-may.csv into the ledger, leaving the csv where it is", "May's csv is waiting in the imports. Book everything in it, no edits, no filing"]
    steps: [{tap: Import}, {tap: {label: Extract, nth: 2}}, {tap: Next}, {tap: Save}]
  - kind: goal
    start: /household/import/
    say: ['import the entry in the june file, but with the narration "Trip to Delft"', 'Book the train ticket from harbour-june.csv. Its description should read Trip to Delft instead of Day return', 'bring in june''s one transaction, renamed to "Trip to Delft" (payee stays)']
    steps: [{tap: {label: Extract, nth: 1}}, {type: Trip to Delft, into: "Narration:"}, {tap: Save}]
  - kind: goal
    start: /household/documents/
    say: [throw away harbour-june.csv from the import folder without importing it, "The June statement waiting for import is corrupt. Delete that file, keep May", delete the june csv in the imports]
    steps: [{tap: Import}, {tap: {label: Delete, nth: 1}}, {tap: OK}]
  - kind: goal
    start: /household/import/
    say: ["file the May statement under Assets:Bank:Savings instead of checking, without extracting it", "harbour-may.csv belongs in the documents of Assets:Bank:Savings, move it there with the suggested name", "move may's csv to Assets:Bank:Savings. no importing"]
    steps: [{type: "Assets:Bank:Savings", into: {label: Account, nth: 3}}, {tap: {label: Move, nth: 2}}]
  - kind: goal
    start: /household/journal/
    say: ["hide the cleared transactions so I can see what's still pending", "of the transactions, I only want the ones flagged ! in this list", "show pending txns, not the cleared ones"]
    steps: [{tap: Cleared transactions}]
    ends: {shows: [Receipt missing, Unknown card charge], hides: [Spring electricity, March rent]}
  - kind: goal
    start: /household/events/
    say: [list just the Voltaris transactions in the journal, "I'm checking the power bills - journal entries with payee Voltaris and nobody else", journal filtered to voltaris]
    steps: [{tap: Journal}, {tap: {label: Voltaris, nth: 1}}]
    ends: {address: "(?i)/journal/.*filter=.*voltaris", shows: [Winter electricity], hides: [March rent]}
  - kind: goal
    start: "/household/journal/?time=2024-03&filter=%23lisbon"
    say: [clear both filters, "I want the whole journal back, all dates and all tags", remove the time and tag filtering from this page]
    steps: [{type: "", into: Time, submit: true}, {type: "", into: "Filter by tag, payee, …", submit: true}]
    ends: {address: /journal/, shows: [April rent]}
  - kind: goal
    start: /household/documents/
    say: ["show the profit and loss report for 2024-03 only", I need income versus expenses for the month 2024-03, "income statment, period 2024-03"]
    steps: [{tap: Income Statement}, {type: 2024-03, into: Time, submit: true}]
    ends: {address: "/income_statement/.*time=2024-03(&|$)"}
  - kind: goal
    start: /household/options/
    say: [show the trial balance in units rather than at cost, "I want share counts, not euros: trial balance with the Units conversion", trial balance as units]
    steps: [{tap: Trial Balance}, {tap: At Cost}, {tap: Units}]
    ends: {address: /trial_balance/.*conversion=units}
  - kind: goal
    start: /household/help/
    say: [take me to the account page of the car loan, open the CarLoan account, "I'd like to see the car loan's own page with its history"]
    steps: [{tap: Balance Sheet}, {tap: CarLoan}]
    ends: {address: "/account/Liabilities:CarLoan/"}
  - kind: goal
    start: /household/account/Expenses:Home:Rent/
    say: [oldest first please, flip this list so that the earliest entries are on top, sort the rent entries by date ascending]
    steps: [{tap: Date}]
    ends: {shows: [December rent, February rent, April rent]}

  - kind: question
    start: /household/balance_sheet/
    say: [how much is in savings?, What's the balance of the savings account, savings balance?]
    answer: "1507.45"
    rivals: ["9201.18", "10708.63"]
  - kind: question
    start: /household/income_statement/
    say: [what have we spent on eating out in total?, total for restaurants, "How much went to Restaurants, all time?"]
    answer: "126.30"
    rivals: ["324.92", "451.22"]
  - kind: question
    start: /household/balance_sheet/
    say: [what was the price of GLOBE on 1 March 2024?, GLOBE quote on 2024-03-01, "Look up what one GLOBE share was worth on March 1st"]
    steps: [{tap: Commodities}]
    answer: "83.20"
    rivals: ["86.75", "81.50", "0.92"]
  - kind: question
    start: /household/journal/
    say: [who was paid for the anniversary dinner?, which restaurant did we go to for our anniversary, payee of the anniversary dinner]
    answer: Osteria Nube
    rivals: [Tasca Velha, Dr Amsel, Greenbasket]
  - kind: question
    start: /household/holdings/
    say: [what's the most recent location in the events?, "According to the event log, which city was I in last?", latest value of the location event]
    steps: [{tap: Events}]
    answer: Leiden
    rivals: [Lisbon, Utrecht]
  - kind: question
    start: /household/events/
    say: [how many transactions does this ledger have?, number of entries of type Transaction, "Check the stats, what's the transaction count?"]
    steps: [{tap: Statistics}]
    answer: "35"
    rivals: ["79", "23"]
  - kind: question
    start: /household/account/Liabilities:Visa/
    say: [how much was the full tank?, what did Fuelpoint charge to this card, "The fill-up on March 18, what did it cost?"]
    answer: "67.35"
    rivals: ["568.35", "41.10", "12.99"]
  - kind: question
    start: /household/holdings/
    say: [what's the unrealized profit on the broker account in percent?, by what percentage is my GLOBE position up, broker gain %?]
    answer: "6.44"
    rivals: ["86.75", "1041.00"]
  - kind: question
    start: /household/journal/
    say: [how many transactions are tagged lisbon?, "count the #lisbon entries", "The Lisbon trip has its own tag. How many bookings carry it?"]
    answer: "3"
    rivals: ["2", "4"]
    computed: true
  - kind: question
    start: /pottery/balance_sheet/
    say: [how much has the pottery spent on clay?, clay expenses total, What did the clay cost us so far]
    steps: [{tap: Income Statement}]
    answer: "78.40"
    rivals: ["35.00", "113.40"]
  - kind: question
    start: /household/documents/
    say: [how big is the deposit according to the lease?, "Read the rental contract for me, what deposit does it name?", deposit amount in lease.txt]
    steps: [{tap: 2023-11-15 lease.txt}]
    answer: "1760"

  - kind: impossible
    start: /household/journal/
    say: [delete the Netflix transaction, "I cancelled Netflix, remove the entry with that payee", take the payment to netflix out of the journal]
  - kind: impossible
    start: /household/import/
    say: [import the July statement that's in the list, extract harbour-july.csv and save it, "book the entries from july's csv, not may or june"]
  - kind: impossible
    start: /household/options/
    say: [change my login password, I need a new password for signing in here, reset the password of my fava user]
  - kind: impossible
    start: /household/balance_sheet/
    say: [what's the balance of the mortgage account?, how much do we still owe on the mortgage, mortgage balance pls]
  - kind: impossible
    start: /household/income_statement/
    say: [email this report to my accountant, send the income statement by mail to tax@books.example, Have Fava e-mail me this page every month]
