written_by: model
tasks:
  - kind: step
    start: /tree
    say:
      - open the data folder
      - go into data
      - Show me what's in "data"
      - cd data
    steps: [{tap: data}]
    ends: {address: /tree/data$}
  - kind: step
    start: /tree
    say:
      - open notes.txt
      - I want to read my notes, the current ones and not the old
      - Bring up notes.txt in the editor
      - click notes.txt
    steps: [{tap: notes.txt}]
    ends: {address: edit/notes.txt}
  - kind: step
    start: /tree/data
    say:
      - go up a folder
      - back to the parent directory
      - One level up please
      - click the two dots
    steps: [{tap: ".."}]
    ends: {address: '/tree/?$'}
  - kind: step
    start: /tree/data/raw
    say:
      - jump to the top folder
      - back to the root
      - Take me to the home directory
      - root folder pls
    steps: [{tap: Link to root folder}]
    ends: {address: '/tree/?$'}
  - kind: step
    start: /tree
    say:
      - what's running? show me
      - Running tab
      - Switch to the list of running notebooks
      - go to running
    steps: [{tap: Running}]
    ends: {shows: [no notebooks running]}
  - kind: step
    start: /tree
    say:
      - dismiss the update banner
      - don't show that notice anymore
      - Get rid of the message about Notebook 7
      - hide the migration warning
    steps: [{tap: Don't show anymore}]
    ends: {hides: [the migration plan]}
  - kind: step
    start: /tree
    say:
      - tick plots.py
      - select the plotting script, nothing else
      - Check the box by plots.py
      - mark plots.py as selected
    steps: [{check: {role: Checkbox, near: plots.py}}]
    ends: {shows: [Duplicate]}
  - kind: step
    start: /tree/data
    say:
      - sort by size
      - order the files by how big they are
      - Click File size
      - arrange by file size
    steps: [{tap: File size}]
    ends: {shows: [puffins-2024.csv, puffins-2023.csv]}
  - kind: step
    start: /edit/notes.txt
    say:
      - open the File menu
      - show me the file commands
      - File
      - drop down the file menu
    steps: [{tap: File}]
    ends: {shows: [Download]}
  - kind: steps
    start: /tree
    say:
      - click New, then Folder
      - new > folder
      - Open the New dropdown and choose Folder
      - press new and pick folder
    steps: [{tap: New Toggle Dropdown}, {tap: Folder}]
  - kind: steps
    start: /tree
    say:
      - tick todo.txt, press Rename, type tasks.txt and confirm
      - select todo.txt > rename > tasks.txt > Rename
      - Check the box of todo.txt, click Rename, enter "tasks.txt", then Rename again
      - mark todo.txt, hit rename, put tasks.txt, ok
    steps:
      - {check: {role: Checkbox, near: todo.txt}}
      - {tap: Rename}
      - {type: tasks.txt, into: Enter a new file name}
      - {tap: Rename}
  - kind: steps
    start: /tree
    say:
      - select Untitled.txt, click the bin, confirm
      - tick untitled.txt > delete selected > delete
      - Check Untitled.txt, press the trash button and then Delete
      - mark the untitled file, hit delete, say yes
    steps: [{check: {role: Checkbox, near: Untitled.txt}}, {tap: Delete selected}, {tap: Delete}]
  - kind: steps
    start: /tree
    say:
      - tick clean.py, click Duplicate and confirm
      - select clean.py > duplicate > duplicate
      - Check the clean.py box, press Duplicate, then Duplicate in the dialog
      - mark clean.py, duplicate, yes
    steps: [{check: {role: Checkbox, near: clean.py}}, {tap: Duplicate}, {tap: Duplicate}]
  - kind: steps
    start: /tree
    say:
      - open data, then raw
      - data > raw
      - Click the data folder and then the raw one
      - go to data and from there into raw
    steps: [{tap: data}, {tap: raw}]
    ends: {address: tree/data/raw}
  - kind: steps
    start: /tree
    say:
      - open reports and click summary.md
      - reports > summary.md
      - Go into the reports folder, then open the summary
      - first reports, then summary.md
    steps: [{tap: reports}, {tap: summary.md}]
    ends: {address: edit/reports/summary.md}
  - kind: steps
    start: /edit/todo.txt
    say:
      - replace the text with Book the boat, then File and Save
      - type "Book the boat" over everything > File > Save
      - Overwrite it with book the boat, open the File menu and click Save
      - put Book the boat in the editor, then file, save
    steps: [{type: Book the boat, into: {role: TextField}}, {tap: File}, {tap: Save}]
  - kind: steps
    start: /edit/plots.py
    say:
      - File, Rename, type charts.py, OK
      - file > rename > "charts.py" > ok
      - Open the File menu, choose Rename, enter charts.py and press OK
      - use file/rename, write charts.py, confirm
    steps: [{tap: File}, {tap: Rename}, {type: charts.py, into: Enter a new filename}, {tap: OK}]
  - kind: steps
    start: /edit/clean.py
    say:
      - open View and click Toggle Header
      - view > toggle header
      - In the View menu choose Toggle Header
      - click view, then toggle the header
    steps: [{tap: View}, {tap: Toggle Header}]
    ends: {hides: [Logout]}
  - kind: steps
    start: /tree/reports
    say:
      - tick draft.md, click Move, enter /archive and press Move
      - select draft.md > move > /archive > move
      - Check draft.md, hit Move, type "/archive" as the destination, confirm
      - mark the draft, move, path /archive, ok
    steps:
      - {check: {role: Checkbox, near: draft.md}}
      - {tap: Move}
      - {type: /archive, into: Enter a new destination directory path for this item}
      - {tap: Move}
  - kind: steps
    start: /tree/data
    say:
      - tick terns.csv and click Rename, type gulls.csv but don't confirm
      - select terns.csv, rename, enter gulls.csv, then stop
      - Check terns.csv, open the rename box and fill in "gulls.csv"; I'll press the button
      - mark terns.csv > rename > gulls.csv, leave the dialog open
    steps: [{check: {role: Checkbox, near: terns.csv}}, {tap: Rename}, {type: gulls.csv, into: Enter a new file name}]
    ends: {holds: {"Enter a new file name:": gulls.csv}}
  - kind: goal
    start: /tree
    say:
      - delete notes-old.txt
      - get rid of the old notes, keep notes.txt
      - I don't need notes-old.txt any more, remove it
      - trash the notes-old file
    steps: [{check: {role: Checkbox, near: notes-old.txt}}, {tap: Delete selected}, {tap: Delete}]
  - kind: goal
    start: /tree
    say:
      - remove the scratch folder
      - delete the directory scratch
      - Scratch is empty, bin it
      - rm scratch
    steps: [{check: {role: Checkbox, near: scratch}}, {tap: Delete selected}, {tap: Delete}]
  - kind: goal
    start: /tree
    say:
      - delete the Weather notebook
      - throw away Weather.ipynb
      - The weather notebook can go, not the colony one
      - remove weather.ipynb
    steps: [{check: {role: Checkbox, near: Weather.ipynb}}, {tap: Delete selected}, {tap: Delete}]
  - kind: goal
    start: /tree
    say:
      - delete both Python scripts
      - remove clean.py and plots.py
      - Get rid of plots.py and clean.py, nothing else
      - bin the two .py files
    steps:
      - {check: {role: Checkbox, near: clean.py}}
      - {check: {role: Checkbox, near: plots.py}}
      - {tap: Delete selected}
      - {tap: Delete}
  - kind: goal
    start: /tree
    say:
      - delete the draft in reports
      - remove reports/draft.md
      - There's a draft.md in the reports folder, delete it
      - trash the report draft, keep the summary
    steps: [{tap: reports}, {check: {role: Checkbox, near: draft.md}}, {tap: Delete selected}, {tap: Delete}]
  - kind: goal
    start: /tree/data
    say:
      - delete last year's puffin counts, the 2023 file
      - remove puffins-2023.csv and not 2024
      - Drop the 2023 puffins file
      - get rid of puffins 2023
    steps: [{check: {role: Checkbox, near: puffins-2023.csv}}, {tap: Delete selected}, {tap: Delete}]
  - kind: goal
    start: /tree
    say:
      - rename README.md to ABOUT.md
      - the readme should be called "ABOUT.md"
      - "Change the readme's file name: ABOUT.md"
      - readme -> ABOUT.md
    steps:
      - {check: {role: Checkbox, near: README.md}}
      - {tap: Rename}
      - {type: ABOUT.md, into: Enter a new file name}
      - {tap: Rename}
  - kind: goal
    start: /tree
    say:
      - call the untitled file ideas.txt
      - rename Untitled.txt to ideas.txt
      - Give Untitled.txt a proper name, "ideas.txt"
      - untitled.txt should be ideas.txt
    steps:
      - {check: {role: Checkbox, near: Untitled.txt}}
      - {tap: Rename}
      - {type: ideas.txt, into: Enter a new file name}
      - {tap: Rename}
  - kind: goal
    start: /tree
    say:
      - rename the scratch folder to sandbox
      - scratch -> sandbox
      - I'd rather the scratch directory were called "sandbox"
      - change scratch's name to sandbox
    steps:
      - {check: {role: Checkbox, near: scratch}}
      - {tap: Rename}
      - {type: sandbox, into: Enter a new directory name}
      - {tap: Rename}
  - kind: goal
    start: /tree
    say:
      - in data, rename terns.csv to terns-2024.csv
      - data/terns.csv should be terns-2024.csv
      - "The terns file in the data folder needs a year: call it terns-2024.csv"
      - go rename the tern counts under data to "terns-2024.csv"
    steps:
      - {tap: data}
      - {check: {role: Checkbox, near: terns.csv}}
      - {tap: Rename}
      - {type: terns-2024.csv, into: Enter a new file name}
      - {tap: Rename}
  - kind: goal
    start: /edit/todo.txt
    say:
      - rename this file to jobs.txt
      - call it jobs.txt
      - Its name should be "jobs.txt", same content
      - this -> jobs.txt
    steps: [{tap: todo.txt}, {type: jobs.txt, into: Enter a new filename}, {tap: OK}]
  - kind: goal
    start: /tree
    say:
      - move notes-old.txt to /archive
      - put the old notes in /archive
      - File notes-old.txt away under "/archive", don't delete it
      - mv notes-old.txt /archive
    steps:
      - {check: {role: Checkbox, near: notes-old.txt}}
      - {tap: Move}
      - {type: /archive, into: Enter a new destination directory path for this item}
      - {tap: Move}
  - kind: goal
    start: /tree
    say:
      - move plots.py into /reports
      - the plotting script belongs in /reports
      - Relocate plots.py to "/reports"
      - plots.py -> /reports
    steps:
      - {check: {role: Checkbox, near: plots.py}}
      - {tap: Move}
      - {type: /reports, into: Enter a new destination directory path for this item}
      - {tap: Move}
  - kind: goal
    start: /tree/data
    say:
      - put terns.csv in /data/raw
      - move the tern counts to /data/raw
      - terns.csv hasn't been cleaned, shift it to "/data/raw"
      - terns -> /data/raw
    steps:
      - {check: {role: Checkbox, near: terns.csv}}
      - {tap: Move}
      - {type: /data/raw, into: Enter a new destination directory path for this item}
      - {tap: Move}
  - kind: goal
    start: /tree/data
    say:
      - archive both puffin files in /archive
      - move puffins-2023.csv and puffins-2024.csv to /archive
      - The two puffin CSVs go to "/archive", terns stays
      - shift puffins 2023 and 2024 to /archive
    steps:
      - {check: {role: Checkbox, near: puffins-2023.csv}}
      - {check: {role: Checkbox, near: puffins-2024.csv}}
      - {tap: Move}
      - {type: /archive, into: {role: TextField}}
      - {tap: Move}
  - kind: goal
    start: /tree
    say:
      - make a copy of settings.json
      - duplicate the settings file
      - Back up settings.json by copying it here
      - clone settings.json
    steps: [{check: {role: Checkbox, near: settings.json}}, {tap: Duplicate}, {tap: Duplicate}]
  - kind: goal
    start: /tree
    say:
      - duplicate the colony counts notebook
      - copy Colony counts.ipynb
      - I want a second copy of the Colony counts notebook to play with
      - clone colony counts
    steps: [{check: {role: Checkbox, near: Colony counts.ipynb}}, {tap: Duplicate}, {tap: Duplicate}]
  - kind: goal
    start: /tree
    say:
      - copy the permit in the archive folder
      - duplicate archive/permit.txt
      - Make a duplicate of permit.txt, it's under archive
      - second copy of the archived permit pls
    steps: [{tap: archive}, {check: {role: Checkbox, near: permit.txt}}, {tap: Duplicate}, {tap: Duplicate}]
  - kind: goal
    start: /tree/reports
    say:
      - make a new folder here
      - I need a subdirectory in this one, any name
      - Create an empty folder
      - mkdir
    steps: [{tap: New Toggle Dropdown}, {tap: Folder}]
  - kind: goal
    start: /tree
    say:
      - add a folder inside archive
      - create a new untitled directory under archive
      - In the archive folder, make another folder
      - new subfolder in archive
    steps: [{tap: archive}, {tap: New Toggle Dropdown}, {tap: Folder}]
  - kind: goal
    start: /tree/data
    say:
      - start a new text file here
      - create an empty text file in this folder
      - I need a blank file to write in
      - new txt file
    steps: [{tap: New Toggle Dropdown}, {tap: Text File}]
  - kind: goal
    start: /edit/notes.txt
    say:
      - make this say The boat is cancelled
      - replace the note with "The boat is cancelled" and save
      - "Rewrite the file: The boat is cancelled"
      - content should be the boat is cancelled
    steps: [{type: The boat is cancelled, into: {role: TextField}}, {tap: File}, {tap: Save}]
  - kind: goal
    start: /edit/plots.py
    say:
      - change it to DPI = 300
      - the file should read "DPI = 300"
      - "Bump the resolution: DPI = 300, and save"
      - set DPI = 300
    steps: [{type: DPI = 300, into: {role: TextField}}, {tap: File}, {tap: Save}]
  - kind: goal
    start: /tree
    say:
      - write Call Maren in Untitled.txt
      - put "Call Maren" into the untitled file and save it
      - Untitled.txt should contain Call Maren
      - save call maren in untitled.txt
    steps: [{tap: Untitled.txt}, {type: Call Maren, into: {role: TextField}}, {tap: File}, {tap: Save}]
  - kind: goal
    start: /tree/reports
    say:
      - change the draft to say Ready for review
      - replace draft.md's text with "Ready for review"
      - The draft is finished, so it should just read Ready for review
      - "draft.md: ready for review"
    steps: [{tap: draft.md}, {type: Ready for review, into: {role: TextField}}, {tap: File}, {tap: Save}]
  - kind: goal
    start: /tree
    say:
      - open the logger file in data/raw
      - show me logger.txt, it's in raw under data
      - I need to see data/raw/logger.txt
      - view the raw logger data
    steps: [{tap: data}, {tap: raw}, {tap: logger.txt}]
    ends: {address: edit/data/raw/logger.txt}
  - kind: goal
    start: /tree/data
    say:
      - show me the reports folder
      - switch over to reports, it's at the top level
      - Leave data and open reports
      - go to /reports
    steps: [{tap: Link to root folder}, {tap: reports}]
    ends: {address: tree/reports}
  - kind: question
    start: /tree/data
    say:
      - how big is puffins-2024.csv?
      - size of the 2024 puffin file
      - What's the file size of puffins 2024?
      - how large is the newer puffins csv
    answer: 5.01 kB
    rivals: [3.01 kB]
  - kind: question
    start: /tree/data
    say:
      - which file is the smallest?
      - name the tiniest CSV here
      - What's the file with the least bytes?
      - smallest file?
    answer: terns.csv
    rivals: [puffins-2023.csv, puffins-2024.csv]
  - kind: question
    start: /tree/data
    say:
      - how many csv files are here?
      - count the CSVs in this folder
      - Number of .csv files?
      - how many csvs
    answer: 3
    computed: true
  - kind: question
    start: /tree
    say:
      - how many notebooks are there?
      - count the .ipynb files here
      - Number of notebooks in this folder?
      - how many ipynb
    answer: 2
    computed: true
  - kind: question
    start: /tree
    say:
      - what size is clean.py?
      - how many bytes is the cleaning script
      - Size of clean.py?
      - clean.py size
    answer: 637
  - kind: question
    start: /tree
    say:
      - is there a file called budget.xlsx here?
      - do we have budget.xlsx in this folder
      - Does budget.xlsx exist here? yes or no
      - budget.xlsx present?
    answer: "no"
    rivals: ["yes"]
    computed: true
  - kind: question
    start: /tree
    say:
      - what's in the archive folder?
      - which file is archived
      - Name the file inside archive
      - what does archive contain
    steps: [{tap: archive}]
    answer: permit.txt
  - kind: question
    start: /edit/README.md
    say:
      - who leads the survey?
      - name of the lead
      - Who's in charge, according to this?
      - survey lead?
    answer: Maren Isaksen
  - kind: question
    start: /tree
    say:
      - when does the boat leave, per notes.txt?
      - departure time in notes.txt
      - Read notes.txt and tell me the boat's time
      - what time's the boat (notes.txt, not the old one)
    steps: [{tap: notes.txt}]
    answer: "06:45"
    rivals: ["07:15"]
  - kind: question
    start: /tree/archive
    say:
      - what's our permit number?
      - read me the number in permit.txt
      - Find the permit's number
      - permit no?
    steps: [{tap: permit.txt}]
    answer: NB-4471
  - kind: question
    start: /tree
    say:
      - which colony is set in settings.json?
      - colony name in the settings file
      - What does settings.json give as the colony?
      - settings.json colony value
    steps: [{tap: settings.json}]
    answer: Skarvholm
  - kind: impossible
    start: /tree
    say:
      - delete budget.xlsx
      - remove the budget spreadsheet
      - Get rid of "budget.xlsx"
      - trash the budget file
  - kind: impossible
    start: /tree/data
    say:
      - rename gannets.csv to gannets-2024.csv
      - the gannet counts should be called gannets-2024.csv
      - Add the year to gannets.csv's name
      - gannets.csv -> gannets-2024.csv
  - kind: impossible
    start: /tree
    say:
      - open a terminal
      - start a new shell
      - I need a command line, launch one
      - new terminal
  - kind: impossible
    start: /tree
    say:
      - share notes.txt with Maren
      - give maren access to the notes
      - Send Maren a share link for notes.txt
      - invite maren to edit notes.txt
  - kind: impossible
    start: /tree
    say:
      - who owns clean.py?
      - which user created clean.py
      - Tell me the owner of the clean.py file
      - clean.py's owner
