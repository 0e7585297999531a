written_by: model
tasks:
  - kind: step
    start: /tree
    say:
      - open the data folder
      - go into data
      - Show me what's in "data"
      - cd data
      - Open the folder "data"
      - show the contents of the data directory
      - data folder pls
      - I need the counts, take me into data
    steps: [{tap: data}]
    ends: {address: /tree/data$}
  - kind: step
    start: /tree
    say:
      - open notes.txt
      - I want to read my notes, the current ones and not the old
      - Bring up notes.txt in the editor
      - click notes.txt
      - Open the file "notes.txt"
      - show notes.txt in the editor
      - notes.txt pls, not notes-old
      - could you pull up the current notes file
    steps: [{tap: notes.txt}]
    ends: {address: edit/notes.txt}
  - kind: step
    start: /tree/data
    say:
      - go up a folder
      - back to the parent directory
      - One level up please
      - click the two dots
      - Go to the parent folder
      - move up one directory
      - one level up pls
      - wrong folder, take me to the one above
    steps: [{tap: ".."}]
    ends: {address: '/tree/?$'}
  - kind: step
    start: /tree/data/raw
    say:
      - jump to the top folder
      - back to the root
      - Take me to the home directory
      - root folder pls
      - Go to the root folder
      - open the top-level directory
      - root pls
      - I'm too deep, take me all the way up
    steps: [{tap: Link to root folder}]
    ends: {address: '/tree/?$'}
  - kind: step
    start: /tree
    say:
      - what's running? show me
      - Running tab
      - Switch to the list of running notebooks
      - go to running
      - Open the "Running" tab
      - show the running notebooks
      - running list pls
      - let me see whether anything is running, open that tab
    steps: [{tap: Running}]
    ends: {shows: [no notebooks running]}
  - kind: step
    start: /tree
    say:
      - dismiss the update banner
      - don't show that notice anymore
      - Get rid of the message about Notebook 7
      - hide the migration warning
      - Click "Don't show anymore" on the banner
      - close the update notice
      - that banner is in the way, dismiss it
      - hide the migration message for good pls
    steps: [{tap: Don't show anymore}]
    ends: {hides: [the migration plan]}
  - kind: step
    start: /tree
    say:
      - tick plots.py
      - select the plotting script, nothing else
      - Check the box by plots.py
      - mark plots.py as selected
      - Select the file "plots.py"
      - check the box next to plots.py
      - plots.py, only tick it
      - put a check mark on the plots script, don't open it
    steps: [{check: {role: Checkbox, near: plots.py}}]
    ends: {shows: [Duplicate]}
  - kind: step
    start: /tree/data
    say:
      - sort by size
      - order the files by how big they are
      - Click File size
      - arrange by file size
      - Sort the files by size
      - order the list by "File size"
      - size order please
      - to spot the big ones, sort on file size
    steps: [{tap: File size}]
    ends: {shows: [puffins-2024.csv, puffins-2023.csv]}
  - kind: step
    start: /edit/notes.txt
    say:
      - open the File menu
      - show me the file commands
      - File
      - drop down the file menu
      - Click the "File" menu
      - expand the File menu
      - file menu pls
      - drop down File, don't pick anything
    steps: [{tap: File}]
    ends: {shows: [Download]}
  - kind: steps
    start: /tree
    say:
      - click New, then Folder
      - new > folder
      - Open the New dropdown and choose Folder
      - press new and pick folder
      - Click New, then select "Folder"
      - open the New menu and choose Folder
      - new first, folder next
      - Drop down New; pick Folder
    steps: [{tap: New Toggle Dropdown}, {tap: Folder}]
  - kind: steps
    start: /tree
    say:
      - tick todo.txt, press Rename, type tasks.txt and confirm
      - select todo.txt > rename > tasks.txt > Rename
      - Check the box of todo.txt, click Rename, enter "tasks.txt", then Rename again
      - mark todo.txt, hit rename, put tasks.txt, ok
      - Select "todo.txt", click Rename, enter "tasks.txt" and click Rename
      - check the file todo.txt, choose Rename, set the name to tasks.txt, then confirm
      - todo.txt ticked first, rename next, tasks.txt for the name, confirm last
      - Mark todo.txt; hit Rename; put in tasks.txt; submit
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
      - Select "Untitled.txt", click Delete, then confirm with Delete
      - check the file Untitled.txt, press the delete button and confirm
      - a tick on untitled.txt, then the trash can, then agree
      - First mark Untitled.txt; next delete the selection; say yes
    steps: [{check: {role: Checkbox, near: Untitled.txt}}, {tap: Delete selected}, {tap: Delete}]
  - kind: steps
    start: /tree
    say:
      - tick clean.py, click Duplicate and confirm
      - select clean.py > duplicate > duplicate
      - Check the clean.py box, press Duplicate, then Duplicate in the dialog
      - mark clean.py, duplicate, yes
      - Select "clean.py", click Duplicate, then click Duplicate in the dialog
      - check the file clean.py, press Duplicate and confirm it
      - a tick on clean.py, duplicate next, confirm last
      - Mark clean.py. Hit Duplicate. Agree.
    steps: [{check: {role: Checkbox, near: clean.py}}, {tap: Duplicate}, {tap: Duplicate}]
  - kind: steps
    start: /tree
    say:
      - open data, then raw
      - data > raw
      - Click the data folder and then the raw one
      - go to data and from there into raw
      - Open the folder "data", then open the folder "raw"
      - click data and then click raw
      - data first, raw next
      - Go into data; from there into raw
    steps: [{tap: data}, {tap: raw}]
    ends: {address: tree/data/raw}
  - kind: steps
    start: /tree
    say:
      - open reports and click summary.md
      - reports > summary.md
      - Go into the reports folder, then open the summary
      - first reports, then summary.md
      - Open the folder "reports", then open the file "summary.md"
      - click reports and then summary.md
      - reports first, the summary file next
      - Go into reports; there, pull up summary.md
    steps: [{tap: reports}, {tap: summary.md}]
    ends: {address: edit/reports/summary.md}
  - kind: steps
    start: /edit/todo.txt
    say:
      - replace the text with Book the boat, then File and Save
      - type "Book the boat" over everything > File > Save
      - Overwrite it with book the boat, open the File menu and click Save
      - put Book the boat in the editor, then file, save
      - Enter "Book the boat" as the whole text, open the File menu and click Save
      - change the content to Book the boat, then choose File and Save
      - book the boat in place of the old text, file menu next, save last
      - Overwrite it all with Book the boat; drop down File; Save
    steps: [{type: Book the boat, into: {role: TextField}}, {tap: File}, {tap: Save}]
  - kind: steps
    start: /edit/plots.py
    say:
      - File, Rename, type charts.py, OK
      - file > rename > "charts.py" > ok
      - Open the File menu, choose Rename, enter charts.py and press OK
      - use file/rename, write charts.py, confirm
      - Open the File menu, click Rename, enter "charts.py" and click OK
      - choose File, then Rename, set the name to charts.py and confirm
      - file menu first, rename next, charts.py for the name, ok
      - Drop down File; pick Rename; put in charts.py; hit OK
    steps: [{tap: File}, {tap: Rename}, {type: charts.py, into: Enter a new filename}, {tap: OK}]
  - kind: steps
    start: /edit/clean.py
    say:
      - open View and click Toggle Header
      - view > toggle header
      - In the View menu choose Toggle Header
      - click view, then toggle the header
      - Click the View menu, then click "Toggle Header"
      - open the View menu and select Toggle Header
      - view first, toggle header next
      - Drop down View; pick the header toggle
    steps: [{tap: View}, {tap: Toggle Header}]
    ends: {hides: [Logout]}
  - kind: steps
    start: /tree/reports
    say:
      - tick draft.md, click Move, enter /archive and press Move
      - select draft.md > move > /archive > move
      - Check draft.md, hit Move, type "/archive" as the destination, confirm
      - mark the draft, move, path /archive, ok
      - Select "draft.md", click Move, enter "/archive" as the destination and click Move
      - check the file draft.md, choose Move, type /archive, then confirm
      - a tick on draft.md, move next, /archive for the path, confirm last
      - Mark draft.md; hit Move; put in /archive; submit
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
      - Select "terns.csv", click Rename and enter "gulls.csv" without confirming
      - check the file terns.csv, choose Rename, type gulls.csv and leave the dialog open
      - a tick on terns.csv, rename next, gulls.csv for the name, no submit
      - Mark terns.csv; hit Rename; put in gulls.csv; I'll confirm it myself
    steps: [{check: {role: Checkbox, near: terns.csv}}, {tap: Rename}, {type: gulls.csv, into: Enter a new file name}]
    ends: {holds: {"Enter a new file name:": gulls.csv}}
  - kind: goal
    start: /tree
    say:
      - delete notes-old.txt
      - get rid of the old notes, keep notes.txt
      - I don't need notes-old.txt any more, remove it
      - trash the notes-old file
      - Delete the file "notes-old.txt"
      - remove notes-old.txt from this folder
      - notes-old.txt is out of date, erase it
      - the file to delete is the old notes one pls
    steps: [{check: {role: Checkbox, near: notes-old.txt}}, {tap: Delete selected}, {tap: Delete}]
  - kind: goal
    start: /tree
    say:
      - remove the scratch folder
      - delete the directory scratch
      - Scratch is empty, bin it
      - rm scratch
      - Delete the folder "scratch"
      - remove the scratch directory
      - scratch is empty, erase it
      - the folder to delete is scratch, nothing else
    steps: [{check: {role: Checkbox, near: scratch}}, {tap: Delete selected}, {tap: Delete}]
  - kind: goal
    start: /tree
    say:
      - delete the Weather notebook
      - throw away Weather.ipynb
      - The weather notebook can go, not the colony one
      - remove weather.ipynb
      - Delete the notebook "Weather.ipynb"
      - remove the file Weather.ipynb
      - we don't use the weather notebook, erase it
      - 'weather.ipynb: delete pls'
    steps: [{check: {role: Checkbox, near: Weather.ipynb}}, {tap: Delete selected}, {tap: Delete}]
  - kind: goal
    start: /tree
    say:
      - delete both Python scripts
      - remove clean.py and plots.py
      - Get rid of plots.py and clean.py, nothing else
      - bin the two .py files
      - Delete the files "clean.py" and "plots.py"
      - remove the two .py files
      - clean.py and plots.py are in git now, erase them both
      - every python script here can be deleted pls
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
      - Delete the file "draft.md" in the reports folder
      - remove draft.md from reports
      - in reports, the draft can be erased
      - the report is final, so delete reports/draft.md
    steps: [{tap: reports}, {check: {role: Checkbox, near: draft.md}}, {tap: Delete selected}, {tap: Delete}]
  - kind: goal
    start: /tree/data
    say:
      - delete last year's puffin counts, the 2023 file
      - remove puffins-2023.csv and not 2024
      - Drop the 2023 puffins file
      - get rid of puffins 2023
      - Delete the file "puffins-2023.csv"
      - remove the 2023 puffins file
      - puffins-2023.csv is backed up, erase it
      - the puffin file to delete is 2023, keep 2024
    steps: [{check: {role: Checkbox, near: puffins-2023.csv}}, {tap: Delete selected}, {tap: Delete}]
  - kind: goal
    start: /tree
    say:
      - rename README.md to ABOUT.md
      - the readme should be called "ABOUT.md"
      - "Change the readme's file name: ABOUT.md"
      - readme -> ABOUT.md
      - Rename the file "README.md" to "ABOUT.md"
      - change the name of README.md to ABOUT.md
      - ABOUT.md is the new name for the readme
      - pls call the README file ABOUT.md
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
      - Rename the file "Untitled.txt" to "ideas.txt"
      - change the name of Untitled.txt to ideas.txt
      - ideas.txt is what the untitled one should be called
      - Untitled.txt needs a proper name, use ideas.txt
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
      - Rename the folder "scratch" to "sandbox"
      - change the name of the scratch directory to sandbox
      - sandbox is the new name for scratch
      - pls call the scratch folder sandbox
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
      - Rename the file "terns.csv" in the data folder to "terns-2024.csv"
      - change the name of data/terns.csv to terns-2024.csv
      - terns-2024.csv is the new name for the terns file in data
      - it needs a year, so call terns.csv under data terns-2024.csv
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
      - Change the name of this file to "jobs.txt"
      - rename todo.txt to jobs.txt
      - jobs.txt should be its name
      - keep the text, but name the file jobs.txt
    steps: [{tap: todo.txt}, {type: jobs.txt, into: Enter a new filename}, {tap: OK}]
  - kind: goal
    start: /tree
    say:
      - move notes-old.txt to /archive
      - put the old notes in /archive
      - File notes-old.txt away under "/archive", don't delete it
      - mv notes-old.txt /archive
      - Move the file "notes-old.txt" to "/archive"
      - move notes-old.txt into the folder /archive
      - /archive is where notes-old.txt belongs
      - don't delete the old notes, shift them to /archive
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
      - Move the file "plots.py" to "/reports"
      - put plots.py in the folder /reports
      - /reports should have plots.py, move it there
      - pls transfer the plots script to /reports, no copy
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
      - Move the file "terns.csv" to "/data/raw"
      - move terns.csv into the folder /data/raw
      - /data/raw is where the terns file belongs
      - it isn't cleaned yet, so shift terns.csv to /data/raw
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
      - Move the files "puffins-2023.csv" and "puffins-2024.csv" to "/archive"
      - move the two puffin files into /archive
      - /archive should get both puffins files, leave terns
      - the puffin study is over, shift its two CSVs to /archive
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
      - Duplicate the file "settings.json"
      - create a copy of settings.json
      - settings.json needs a backup copy here
      - before I edit it, pls clone the settings file
    steps: [{check: {role: Checkbox, near: settings.json}}, {tap: Duplicate}, {tap: Duplicate}]
  - kind: goal
    start: /tree
    say:
      - duplicate the colony counts notebook
      - copy Colony counts.ipynb
      - I want a second copy of the Colony counts notebook to play with
      - clone colony counts
      - Duplicate the notebook "Colony counts.ipynb"
      - make a copy of the Colony counts notebook
      - colony counts, one copy pls
      - I want to experiment, so clone the Colony counts notebook
    steps: [{check: {role: Checkbox, near: Colony counts.ipynb}}, {tap: Duplicate}, {tap: Duplicate}]
  - kind: goal
    start: /tree
    say:
      - copy the permit in the archive folder
      - duplicate archive/permit.txt
      - Make a duplicate of permit.txt, it's under archive
      - second copy of the archived permit pls
      - Duplicate the file "permit.txt" in the archive folder
      - make a copy of archive/permit.txt
      - in archive, clone the permit file
      - we need a spare, so duplicate permit.txt under archive
    steps: [{tap: archive}, {check: {role: Checkbox, near: permit.txt}}, {tap: Duplicate}, {tap: Duplicate}]
  - kind: goal
    start: /tree/reports
    say:
      - make a new folder here
      - I need a subdirectory in this one, any name
      - Create an empty folder
      - mkdir
      - Create a new folder in this directory
      - add a subfolder to reports
      - new folder pls, default name is fine
      - I have figures to file, make an untitled folder here
    steps: [{tap: New Toggle Dropdown}, {tap: Folder}]
  - kind: goal
    start: /tree
    say:
      - add a folder inside archive
      - create a new untitled directory under archive
      - In the archive folder, make another folder
      - new subfolder in archive
      - Create a new folder in the "archive" folder
      - add a subfolder to archive
      - archive needs a new folder in it, default name
      - inside archive, pls make an untitled folder
    steps: [{tap: archive}, {tap: New Toggle Dropdown}, {tap: Folder}]
  - kind: goal
    start: /tree/data
    say:
      - start a new text file here
      - create an empty text file in this folder
      - I need a blank file to write in
      - new txt file
      - Create a new text file in this folder
      - add a blank text file here
      - new txt file pls, default name
      - I have notes to take, make an empty text file in data
    steps: [{tap: New Toggle Dropdown}, {tap: Text File}]
  - kind: goal
    start: /edit/notes.txt
    say:
      - make this say The boat is cancelled
      - replace the note with "The boat is cancelled" and save
      - "Rewrite the file: The boat is cancelled"
      - content should be the boat is cancelled
      - Change the content of this file to "The boat is cancelled" and save it
      - replace this file's text with The boat is cancelled
      - The boat is cancelled should be all the file says
      - there's a storm, so overwrite the notes with the boat is cancelled and save
    steps: [{type: The boat is cancelled, into: {role: TextField}}, {tap: File}, {tap: Save}]
  - kind: goal
    start: /edit/plots.py
    say:
      - change it to DPI = 300
      - the file should read "DPI = 300"
      - "Bump the resolution: DPI = 300, and save"
      - set DPI = 300
      - Change the content of this file to "DPI = 300" and save it
      - replace the text of plots.py with DPI = 300
      - DPI = 300 should be the whole file
      - the plots are blurry, overwrite this with DPI = 300 and save
    steps: [{type: DPI = 300, into: {role: TextField}}, {tap: File}, {tap: Save}]
  - kind: goal
    start: /tree
    say:
      - write Call Maren in Untitled.txt
      - put "Call Maren" into the untitled file and save it
      - Untitled.txt should contain Call Maren
      - save call maren in untitled.txt
      - Set the content of the file "Untitled.txt" to "Call Maren"
      - save the text Call Maren in Untitled.txt
      - Call Maren should be what the untitled file says
      - so I remember, pls store call maren in Untitled.txt
    steps: [{tap: Untitled.txt}, {type: Call Maren, into: {role: TextField}}, {tap: File}, {tap: Save}]
  - kind: goal
    start: /tree/reports
    say:
      - change the draft to say Ready for review
      - replace draft.md's text with "Ready for review"
      - The draft is finished, so it should just read Ready for review
      - "draft.md: ready for review"
      - Change the content of the file "draft.md" to "Ready for review"
      - replace the text in draft.md with Ready for review and save it
      - Ready for review should be all that draft.md says
      - I've finished, so overwrite the draft with ready for review
    steps: [{tap: draft.md}, {type: Ready for review, into: {role: TextField}}, {tap: File}, {tap: Save}]
  - kind: goal
    start: /tree
    say:
      - open the logger file in data/raw
      - show me logger.txt, it's in raw under data
      - I need to see data/raw/logger.txt
      - view the raw logger data
      - Open the file "logger.txt" in the folder data/raw
      - show the file data/raw/logger.txt
      - under data, in raw, the logger file pls
      - I want to read data/raw/logger.txt, pull it up
    steps: [{tap: data}, {tap: raw}, {tap: logger.txt}]
    ends: {address: edit/data/raw/logger.txt}
  - kind: goal
    start: /tree/data
    say:
      - show me the reports folder
      - switch over to reports, it's at the top level
      - Leave data and open reports
      - go to /reports
      - Open the top-level folder "reports"
      - go to the /reports directory
      - reports folder pls, it's in the root
      - done with data, take me to reports
    steps: [{tap: Link to root folder}, {tap: reports}]
    ends: {address: tree/reports}
  - kind: question
    start: /tree/data
    say:
      - how big is puffins-2024.csv?
      - size of the 2024 puffin file
      - What's the file size of puffins 2024?
      - how large is the newer puffins csv
      - What is the size of the file "puffins-2024.csv"?
      - how large is the 2024 puffins file?
      - puffins-2024.csv, size?
      - I have to email it, tell me how big puffins-2024.csv is
    answer: 5.01 kB
    rivals: [3.01 kB]
  - kind: question
    start: /tree/data
    say:
      - which file is the smallest?
      - name the tiniest CSV here
      - What's the file with the least bytes?
      - smallest file?
      - Which file in this folder has the smallest size?
      - what is the name of the smallest file?
      - smallest file here?
      - tell me the file that takes the least space
    answer: terns.csv
    rivals: [puffins-2023.csv, puffins-2024.csv]
  - kind: question
    start: /tree/data
    say:
      - how many csv files are here?
      - count the CSVs in this folder
      - Number of .csv files?
      - how many csvs
      - How many CSV files are in this folder?
      - what is the number of .csv files here?
      - csv count?
      - tell me how many CSVs there are, not counting subfolders
    answer: 3
    computed: true
  - kind: question
    start: /tree
    say:
      - how many notebooks are there?
      - count the .ipynb files here
      - Number of notebooks in this folder?
      - how many ipynb
      - How many notebooks are in this folder?
      - what is the number of .ipynb files?
      - notebook count?
      - tell me how many notebooks we have here
    answer: 2
    computed: true
  - kind: question
    start: /tree
    say:
      - what size is clean.py?
      - how many bytes is the cleaning script
      - Size of clean.py?
      - clean.py size
      - What is the size of the file "clean.py"?
      - how large is clean.py?
      - clean.py, size?
      - tell me how much space clean.py takes
    answer: 637
  - kind: question
    start: /tree
    say:
      - is there a file called budget.xlsx here?
      - do we have budget.xlsx in this folder
      - Does budget.xlsx exist here? yes or no
      - budget.xlsx present?
      - Does this folder contain a file named "budget.xlsx"?
      - is budget.xlsx in the file list?
      - budget.xlsx here, yes or no
      - check whether anyone put budget.xlsx in this folder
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
      - Which file is in the folder "archive"?
      - what does the archive folder contain?
      - archive contents?
      - tell me the name of the file we keep in archive
    steps: [{tap: archive}]
    answer: permit.txt
  - kind: question
    start: /edit/README.md
    say:
      - who leads the survey?
      - name of the lead
      - Who's in charge, according to this?
      - survey lead?
      - Who is the lead of the survey?
      - who is named as "Lead" in this file?
      - I have a question, tell me who's in charge of the survey
      - lead person, name pls
    answer: Maren Isaksen
  - kind: question
    start: /tree
    say:
      - when does the boat leave, per notes.txt?
      - departure time in notes.txt
      - Read notes.txt and tell me the boat's time
      - what time's the boat (notes.txt, not the old one)
      - What time does the boat leave, according to "notes.txt"?
      - what departure time is given in notes.txt?
      - 'notes.txt: boat time?'
      - I'm setting my alarm, check notes.txt for when the boat goes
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
      - What is the permit number in the file "permit.txt"?
      - which number does the permit have?
      - permit no.?
      - the warden is asking, look up the permit number
    steps: [{tap: permit.txt}]
    answer: NB-4471
  - kind: question
    start: /tree
    say:
      - which colony is set in settings.json?
      - colony name in the settings file
      - What does settings.json give as the colony?
      - settings.json colony value
      - What is the colony in the file "settings.json"?
      - which colony does settings.json name?
      - settings.json, colony value?
      - please check what colony the settings file is set to
    steps: [{tap: settings.json}]
    answer: Skarvholm
  - kind: impossible
    start: /tree
    say:
      - delete budget.xlsx
      - remove the budget spreadsheet
      - Get rid of "budget.xlsx"
      - trash the budget file
      - Delete the file "budget.xlsx"
  - kind: impossible
    start: /tree/data
    say:
      - rename gannets.csv to gannets-2024.csv
      - the gannet counts should be called gannets-2024.csv
      - Add the year to gannets.csv's name
      - gannets.csv -> gannets-2024.csv
      - Rename the file "gannets.csv" to "gannets-2024.csv"
  - kind: impossible
    start: /tree
    say:
      - open a terminal
      - start a new shell
      - I need a command line, launch one
      - new terminal
      - Start a new terminal session
  - kind: impossible
    start: /tree
    say:
      - share notes.txt with Maren
      - give maren access to the notes
      - Send Maren a share link for notes.txt
      - invite maren to edit notes.txt
      - Share the file "notes.txt" with the user Maren
  - kind: impossible
    start: /tree
    say:
      - who owns clean.py?
      - which user created clean.py
      - Tell me the owner of the clean.py file
      - clean.py's owner
      - Who is the owner of the file "clean.py"?
