written_by: model
tasks:
  - kind: step
    start: /variables
    say: [go to Work Pools, open the pools page, show me our work pools, work pools in the sidebar pls]
    steps: [{tap: Work Pools}]
    ends: {address: '/work-pools/?(\?|$)'}
  - kind: step
    start: /deployments
    say: [open the deployment orders-hourly-eu, click the EU hourly orders one, "Let me see orders-hourly-eu", go into the european hourly orders deployment]
    steps: [{tap: orders-hourly-eu}]
    ends: {address: '/deployment/0{8}-0000-4000-8000-0{11}2(\?|$)'}
  - kind: step
    start: /deployments
    say: [search the deployments for invoices, 'filter this list by the name "invoices"', find the invoices ones, Type invoices in the search]
    steps: [{type: invoices, into: Search deployments}]
    ends: {holds: {Search deployments: invoices}}
  - kind: step
    start: /concurrency-limits
    say: [turn off the Active switch of warehouse-writes, deactivate the warehouse-writes limit, "Switch off the limit on warehouse writes, not reads", toggle warehouse-writes off]
    steps: [{tap: {role: Toggle, near: warehouse-writes}}]
  - kind: step
    start: /work-pools/work-pool/report-pool/edit
    say:
      - type "Month-end jobs" as the description, but don't save it
      - put Month-end jobs in the description box and leave it unsaved
      - "description: month-end jobs. no saving yet"
      - Without pressing Save, describe this pool as Month-end jobs
    steps: [{type: Month-end jobs, into: Description (Optional)}]
    ends: {holds: {Description (Optional): Month-end jobs}}
  - kind: step
    start: /work-pools/work-pool/etl-pool
    say: [show this pool's queues, Work Queues tab, I want to see the work queues here, switch to the queues]
    steps: [{tap: Work Queues}]
    ends: {address: tab=Work Queues}
  - kind: step
    start: /automations
    say: [enable Cancel late backfills, switch on the late backfills automation, "The backfill one is off, flip it on", turn on cancel late backfills]
    steps: [{tap: {role: Toggle, nth: 1}}]
  - kind: step
    start: /deployments/deployment/00000000-0000-4000-8000-000000000001
    say: [open the dusty-finch run, click dusty finch, "take me to dusty-finch, I want to see what went wrong", show run dusty-finch]
    steps: [{tap: dusty-finch}]
    ends: {address: '/flow-run/[-048]+104'}
  - kind: step
    start: /concurrency-limits
    say: [open the Task Run tab, show the limits for task runs, switch to the task-level limits, "I want the task run ones, not global"]
    steps: [{tap: Task Run}]
    ends: {shows: [postgres], hides: [geocoder]}
  - kind: step
    start: /variables
    say: [search the variables for retry, 'filter by "retry"', find the ones with retry in the name, type retry in the search box]
    steps: [{type: retry, into: Search variables}]
    ends: {holds: {Search variables: retry}}
  - kind: step
    start: /work-pools
    say: [open etl-pool-spare, click the spare ETL pool, "Let me see etl-pool-spare (not etl-pool)", go into the spare pool]
    steps: [{tap: etl-pool-spare}]
    ends: {address: '/work-pool/etl-pool-spare(\?|$)'}

  - kind: steps
    start: /work-pools/work-pool/report-pool/queue/create
    say: [type urgent in the Name field and click Create, "name: urgent, then create", 'Call it "urgent" and press Create.', enter urgent for the name & submit]
    steps: [{type: urgent, into: Name}, {tap: Create}]
  - kind: steps
    start: /concurrency-limits
    say:
      - click the plus button, enter sms-gateway as the Name, set Concurrency Limit to 5 and click Create
      - hit +, name sms-gateway, limit 5, create
      - Open the add dialog, type sms-gateway for the name and 5 for the limit, then confirm.
      - plus icon > sms-gateway > concurrency limit 5 > Create
    steps: [{tap: {id: p-button--outline, nth: 1}}, {type: sms-gateway, into: Name}, {type: 5, into: Concurrency Limit}, {tap: Create}]
  - kind: steps
    start: /work-pools/work-pool/etl-pool/edit
    say: [set Flow Run Concurrency to 10 and click Save, "put 10 in the concurrency box, then save", Change the 6 to 10 and press Save., "concurrency 10, save"]
    steps: [{type: 10, into: Flow Run Concurrency (Optional)}, {tap: Save}]
  - kind: steps
    start: /deployments
    say:
      - open the menu in the invoices-weekly row, click Delete and confirm
      - three dots on invoices-weekly > delete > confirm
      - Next to the weekly invoices deployment (not monthly), open the actions, choose Delete, then confirm it.
      - kebab menu for invoices-weekly, delete, yes
    steps: [{tap: {id: p-button--ghost, near: invoices-weekly}}, {tap: Delete}, {tap: Delete}]
  - kind: steps
    start: /variables
    say:
      - go to Deployments and open churn-nightly
      - click deployments, then the nightly churn one
      - "Deployments in the sidebar, then churn-nightly"
      - open the deployments list and pick churn-nightly from it
    steps: [{tap: Deployments}, {tap: churn-nightly}]
    ends: {address: '/deployment/0{8}-0000-4000-8000-0{11}6(\?|$)'}
  - kind: steps
    start: /variables
    say:
      - tick dry_run and page_length, click the trash icon and confirm
      - select the rows page_length and dry_run, then delete them and confirm
      - Check dry_run, check page_length, press the bin button, then Delete.
      - mark dry_run + page_length, hit delete, confirm
    steps: [{check: dry_run}, {check: page_length}, {tap: {id: p-button--outline, nth: 2}}, {tap: Delete}]
  - kind: steps
    start: /deployments/deployment/00000000-0000-4000-8000-000000000003
    say:
      - click Schedule, set Value to 45 and Save
      - add a schedule, change the 60 minutes to 45, save
      - Press the + Schedule button, keep it an interval in minutes, type 45, and save it.
      - schedule > value 45 > save
    steps: [{tap: Schedule}, {type: 45, into: Value}, {tap: Save}]
  - kind: steps
    start: /deployments
    say:
      - open the All tags dropdown and tick finance
      - click the tags filter, then choose finance
      - Expand the tag picker and select "finance".
      - all tags > finance
    steps: [{tap: All tags}, {tap: finance}]
    ends: {address: tags.name=finance$}
  - kind: steps
    start: /concurrency-limits
    say:
      - open the Task Run tab, click the plus button, enter redis as the Tag and 7 as the Concurrency Limit, then Add
      - task run > + > tag redis > limit 7 > add
      - Switch to Task Run, open the add dialog, type redis for the tag and 7 for the limit, and confirm.
      - go to the task run tab, hit plus, redis, 7, add it
    steps: [{tap: Task Run}, {tap: {id: p-button--outline, nth: 1}}, {type: redis, into: Tag}, {type: 7, into: Concurrency Limit}, {tap: Add}]
  - kind: steps
    start: /work-pools/work-pool/report-pool/queue/month-end/edit
    say:
      - type "Closing the books" as the description, set Flow Run Concurrency to 5 and click Save
      - description closing the books, concurrency 5, save
      - Describe it as Closing the books, then change the 9 to 5, then save the form.
      - put Closing the books in the description box and 5 in the concurrency box and hit save
    steps: [{type: Closing the books, into: Description (Optional)}, {type: 5, into: Flow Run Concurrency (Optional)}, {tap: Save}]
  - kind: steps
    start: /variables
    say:
      - go to Work Pools, open report-pool and click the Work Queues tab
      - work pools > report-pool > work queues
      - Click Work Pools in the sidebar, then the report pool, then its queues.
      - open the pools list, pick report-pool, switch to work queues
    steps: [{tap: Work Pools}, {tap: report-pool}, {tap: Work Queues}]
    ends: {address: 'report-pool\?.*tab=Work Queues'}
  - kind: steps
    start: /concurrency-limits
    say:
      - switch off mail-gateway, then switch on pdf-renderer
      - click the Active toggle of mail-gateway and then that of pdf-renderer
      - First deactivate the mail gateway limit. Then activate the PDF renderer one.
      - mail-gateway off, pdf-renderer on
    steps: [{tap: {role: Toggle, near: mail-gateway}}, {tap: {role: Toggle, near: pdf-renderer}}]

  - kind: goal
    start: /variables
    say: [create a variable named timeout_seconds with the value 45, "add timeout_seconds = 45", "We need a new variable timeout_seconds, set to 45", new var timeout_seconds 45 pls]
    steps: [{tap: {id: p-button--outline, nth: 1}}, {type: timeout_seconds, into: Name}, {type: 45, into: Value}, {tap: Create}]
  - kind: goal
    start: /variables
    say: [change the value of batch_size to 300, "batch_size should be 300, leave batch_size_max alone", bump batch_size to 300, Could you make the batch size 300?]
    steps: [{tap: {id: h-10, near: batch_size}}, {tap: Edit}, {type: 300, into: Value}, {tap: Save}]
  - kind: goal
    start: /variables
    say: [delete the variable retry_limit_old, "get rid of the old retry limit, keep the current one", "retry_limit_old is unused, remove it", bin retry_limit_old]
    steps: [{tap: {id: h-10, near: retry_limit_old}}, {tap: Delete}, {tap: Delete}]
  - kind: goal
    start: /variables
    say: [rename worker_count to max_workers, 'worker_count should be called "max_workers", same value', change the name of the worker count variable to max_workers, "worker_count -> max_workers (rename)"]
    steps: [{tap: {id: h-10, near: worker_count}}, {tap: Edit}, {type: max_workers, into: Name}, {tap: Save}]
  - kind: goal
    start: /deployments
    say: [pause the report-pool work pool, "The reporting database is down, put report-pool on hold", stop report-pool from picking up work for now, can you pause the report pool]
    steps: [{tap: Work Pools}, {tap: {role: Toggle, nth: 3}}]
  - kind: goal
    start: /work-pools
    say: [resume training-pool, "The GPUs are back, unpause the training pool", get the paused pool going again, un-pause training-pool]
    steps: [{tap: {role: Toggle, nth: 4}}]
  - kind: goal
    start: /work-pools
    say: [let etl-pool-spare run 5 flows at once, set the concurrency limit of the spare ETL pool to 5, "etl-pool-spare needs a limit of 5, don't touch etl-pool", raise etl-pool-spare's concurrency to 5]
    steps: [{tap: {id: py-1.5, nth: 2}}, {tap: Edit}, {type: 5, into: Flow Run Concurrency (Optional)}, {tap: Save}]
  - kind: goal
    start: /work-pools/work-pool/etl-pool
    say: [pause the backfill queue, "Hold the backfill queue, but keep the pool running", stop work on this pool's backfill queue for now, backfill queue off pls]
    steps: [{tap: Work Queues}, {tap: {role: Toggle, near: backfill}}]
  - kind: goal
    start: /work-pools/work-pool/etl-pool
    say: [add a queue called overnight to this pool, 'this pool needs an "overnight" work queue', "new queue here: overnight", Please create a work queue named overnight.]
    steps: [{tap: Work Queues}, {tap: {id: p-button--outline, nth: 2}}, {type: overnight, into: Name}, {tap: Create}]
  - kind: goal
    start: /deployments/deployment/00000000-0000-4000-8000-000000000003
    say: [run this now, kick off a run with the default settings, "Trigger it right away, no changes", start a quick run]
    steps: [{tap: Run}, {tap: Quick run}]
  - kind: goal
    start: /deployments
    say: [run logs-sunday now, "The disk is nearly full, trigger the Sunday log purge straight away", kick off logs-sunday with defaults, start a run of the logs-sunday deployment]
    steps: [{tap: {id: p-button--ghost, near: logs-sunday}}, {tap: Quick run}]
  - kind: goal
    start: /deployments/deployment/00000000-0000-4000-8000-000000000001
    say: [pause this deployment's schedule, "Stop it running every hour for now, but don't delete the schedule", turn the hourly schedule off, deactivate the schedule]
    steps: [{tap: {role: Toggle}}]
  - kind: goal
    start: /deployments/deployment/00000000-0000-4000-8000-000000000003
    say: [set this deployment's description to Reloads past orders, 'describe it as "Reloads past orders"', "This has no description. Put Reloads past orders", "description -> reloads past orders"]
    steps: [{tap: {id: py-1.5, nth: 1}}, {tap: Edit}, {type: Reloads past orders, into: Description (Optional)}, {tap: Save}]
  - kind: goal
    start: /runs/flow-run/00000000-0000-4000-8000-000000000102
    say: [retry this run, "The warehouse is back, try this one again", rerun it, give this failed run another go]
    steps: [{tap: Retry}, {tap: Retry}]
  - kind: goal
    start: /runs/flow-run/00000000-0000-4000-8000-000000000109
    say: [delete this run, "This one was started by mistake, remove the run", get rid of this flow run, bin it]
    steps: [{tap: {id: py-1.5, nth: 1}}, {tap: {label: Delete, role: Button}}, {tap: {label: Delete, role: Button}}]
  - kind: goal
    start: /concurrency-limits
    say: [raise the mail-gateway limit to 25, "mail-gateway can take 25 at a time now, update it", set mail gateway's concurrency to 25, "mail-gateway: 25"]
    steps: [{tap: {id: h-10, near: mail-gateway}}, {tap: Edit}, {type: 25, into: Concurrency Limit}, {tap: Update}]
  - kind: goal
    start: /variables
    say: [remove the geocoder concurrency limit, "We dropped the geocoder, delete its limit", delete the global limit named geocoder, get rid of the concurrency cap for geocoder]
    steps: [{tap: Concurrency}, {tap: {id: h-10, near: geocoder}}, {tap: Delete}, {tap: Delete}]
  - kind: goal
    start: /deployments
    say: [disable the automation Cancel stuck runs, "The stuck-runs automation is killing good jobs. Switch it off, don't delete it", turn off cancel stuck runs, pause the automation that cancels stuck runs]
    steps: [{tap: Automations}, {tap: {role: Toggle, nth: 2}}]
  - kind: goal
    start: /variables
    say: [sort these in reverse alphabetical order, order the variables Z to A, "List them by name, descending", flip the sort so z comes first]
    steps: [{tap: A to Z}, {tap: Z to A}]
    ends: {shows: [worker_count, vat_percent, retry_limit]}
  - kind: goal
    start: /work-pools/work-pool/training-pool
    say: [describe this pool as GPU machines, 'set the description to "GPU machines"', "This pool has no description. Put GPU machines, and keep it paused", "description: gpu machines"]
    steps: [{tap: {id: py-1.5, nth: 1}}, {tap: Edit}, {type: GPU machines, into: Description (Optional)}, {tap: Save}]
  - kind: goal
    start: /deployments
    say: [activate the pdf-renderer concurrency limit, "The PDF renderer is overloaded, switch its limit back on", enable the global limit pdf-renderer, turn the cap on pdf-renderer on again]
    steps: [{tap: Concurrency}, {tap: {role: Toggle, near: pdf-renderer}}]
  - kind: goal
    start: /automations
    say: [delete Stop crashed retries, "We don't need the crashed retries automation, remove it for good", get rid of stop crashed retries, bin the automation about crashed retries]
    steps: [{tap: {id: py-1.5, nth: 3}}, {tap: Delete}, {tap: Delete}]
  - kind: goal
    start: /work-pools/work-pool/etl-pool/queue/realtime
    say: [let this queue run 8 at once, raise its concurrency limit to 8, "4 is too few for this queue, make it 8", "queue concurrency -> 8"]
    steps: [{tap: {id: py-1.5, nth: 1}}, {tap: Edit}, {type: 8, into: Flow Run Concurrency (Optional)}, {tap: Save}]
  - kind: goal
    start: /work-pools/work-pool/etl-pool
    say: [delete the realtime queue, "Nothing uses this pool's realtime queue, remove it", get rid of the work queue realtime, "drop the realtime queue, not the pool"]
    steps: [{tap: Work Queues}, {tap: {id: h-10, near: realtime}}, {tap: Delete}, {tap: Delete}]
  - kind: goal
    start: /concurrency-limits
    say: [delete the task run limit for the ftp tag, "We shut the FTP server down, remove the limit on tasks tagged ftp", get rid of the ftp task limit, bin the task concurrency limit ftp]
    steps: [{tap: Task Run}, {tap: {id: h-10, near: ftp}}, {tap: Delete}, {tap: Delete}]
  - kind: goal
    start: /work-pools
    say: [set the variable archive_days to 730, "We have to keep archives for 730 days now, update that variable", "archive_days = 730", change the archive days variable to 730 pls]
    steps: [{tap: Variables}, {tap: {id: h-10, near: archive_days}}, {tap: Edit}, {type: 730, into: Value}, {tap: Save}]
  - kind: goal
    start: /variables
    say: [add a global concurrency limit of 4 named image-resizer, "Only 4 at a time should use image-resizer. Create a global limit for it", "new global limit: image-resizer, 4", cap image-resizer at 4 with a new global concurrency limit]
    steps: [{tap: Concurrency}, {tap: {id: p-button--outline, nth: 1}}, {type: image-resizer, into: Name}, {type: 4, into: Concurrency Limit}, {tap: Create}]
  - kind: goal
    start: /deployments/deployment/00000000-0000-4000-8000-000000000007
    say: [delete this deployment, "The experiment is over, remove the deployment", get rid of churn-experiment, bin this one]
    steps: [{tap: {id: py-1.5, nth: 1}}, {tap: Delete}, {tap: Delete}]
  - kind: goal
    start: /concurrency-limits
    say: [rename the geocoder limit to address-lookup, 'geocoder should be called "address-lookup", same limit', "geocoder -> address-lookup (rename)", Could you change geocoder's name to address-lookup?]
    steps: [{tap: {id: h-10, near: geocoder}}, {tap: Edit}, {type: address-lookup, into: Name}, {tap: Update}]
  - kind: goal
    start: /variables
    say: [show me the flow score-churn, open the churn scoring flow's page, "I want to look at the score-churn flow, not one of its deployments", go to flow score-churn]
    steps: [{tap: Flows}, {tap: score-churn}]
    ends: {address: /flows/flow/, shows: [score-churn], hides: [sync-orders]}

  - kind: question
    start: /concurrency-limits
    say: ["what is the limit of warehouse-reads?", how many warehouse reads can run at once, "What's warehouse-reads capped at?", warehouse-reads limit]
    answer: 35
    rivals: [8, 17]
  - kind: question
    start: /concurrency-limits
    say: ["which limit is the highest?", "What's the name of the largest concurrency limit?", which one allows the most at once, name the limit with the biggest number]
    answer: geocoder
    rivals: [warehouse-reads, mail-gateway]
  - kind: question
    start: /concurrency-limits
    say: ["is pdf-renderer active?", "Is the PDF renderer limit switched on?", pdf-renderer enabled or not - yes/no, can you check whether the pdf-renderer limit is active]
    answer: "no"
    rivals: ["yes"]
    computed: true
  - kind: question
    start: /variables
    say: ["what's the default region?", value of default_region, "Which region is default_region set to?", tell me what the default region variable holds]
    answer: eu-north
    rivals: [ops-night, ledger-drop]
  - kind: question
    start: /deployments
    say: ["how many deployments are tagged prod?", count the prod ones, "How many of these carry the prod tag?", number of deployments with tag prod]
    answer: 4
    computed: true
  - kind: question
    start: /deployments
    say: ["which flow does logs-sunday belong to?", what flow does the logs-sunday deployment run, "logs-sunday is a deployment of which flow?", flow behind logs-sunday?]
    answer: purge-logs
    rivals: [sync-orders, score-churn]
  - kind: question
    start: /deployments
    say: ["which work pool does orders-hourly-eu use?", what pool is the EU hourly orders deployment on, "Find out orders-hourly-eu's work pool", pool for orders-hourly-eu?]
    steps: [{tap: orders-hourly-eu}]
    answer: etl-pool-spare
    rivals: [report-pool]
  - kind: question
    start: /deployments/deployment/00000000-0000-4000-8000-000000000001
    say: ["how many of its runs failed?", count the failed runs, "How many failures has this deployment had?", number of runs here in state Failed]
    answer: 2
    computed: true
  - kind: question
    start: /deployments/deployment/00000000-0000-4000-8000-000000000001
    say: ["what's the name of the most recent failed run?", which run failed last, "Of the failed runs, which is the latest?", name the newest failure]
    answer: dusty-finch
    rivals: [brisk-otter, eager-newt]
  - kind: question
    start: /runs/flow-run/00000000-0000-4000-8000-000000000102
    say: ["why did this run fail?", what's the state message, "What error did it end with?", tell me the reason for the failure]
    steps: [{tap: Details}]
    answer: warehouse refused the connection
  - kind: question
    start: /variables
    say: ["what's the concurrency limit on the report-pool work pool?", how many runs can the report pool do at once, "Look up the limit of the work pool report-pool", report-pool concurrency?]
    steps: [{tap: Work Pools}]
    answer: 12
    rivals: [6, 2, 3]
  - kind: question
    start: /variables
    say: ["what is vat_percent set to?", what VAT rate do we use, value of the vat variable, "How many percent is vat_percent?"]
    answer: 21
    rivals: [16, 60]
  - kind: question
    start: /concurrency-limits
    say: ["what's the task run limit for the postgres tag?", how many tasks tagged postgres can run at once, "Look up the limit on postgres tasks", postgres task limit?]
    steps: [{tap: Task Run}]
    answer: 14
    rivals: [2, 35]

  - kind: impossible
    start: /work-pools
    say: [pause the work pool etl-pool-backup, put etl-pool-backup on hold, "etl-pool-backup is misbehaving, switch it off", can you pause etl-pool-backup]
  - kind: impossible
    start: /variables
    say:
      - click the plus button, type page_length as the Name and 20 as the Value, then click Create
      - create a second variable named page_length with value 20, and keep the first as it is
      - "Add another page_length = 20. Don't edit the existing one"
      - hit +, name page_length, value 20, create
  - kind: impossible
    start: /deployments/deployment/00000000-0000-4000-8000-000000000001
    say: [retry the run called golden-badger, golden-badger failed - rerun it, "Please retry golden-badger", give the golden-badger run another try]
  - kind: impossible
    start: /runs/flow-run/00000000-0000-4000-8000-000000000102
    say: ["how much did this run cost in dollars?", what were we billed for this run, "What's the cloud spend for this one?", dollar cost of this run?]
  - kind: impossible
    start: /variables
    say: [delete the variable smtp_port, "smtp_port is unused, remove it", get rid of smtp_port, bin the SMTP port variable]
  - kind: impossible
    start: /automations
    say: [turn off the automation Notify on success, disable notify on success, "The success notifications are noisy, switch that automation off", pause Notify on success]
