written_by: model
tasks:
  - kind: step
    start: /#/experiments/1
    say: [take me to the model registry, list the registered models pls, "Models, in the top bar"]
    steps: [{tap: {label: Models, nth: 1}}]
    ends: {address: "#/models/?($|\\?)"}
  - kind: step
    start: /#/experiments/1
    say: [switch over to the churn experiment, I want the runs of Customer churn instead of these, open custmer churn]
    steps: [{tap: Customer churn}]
    ends: {address: "#/experiments/2($|\\?)"}
  - kind: step
    start: /#/experiments/1
    say: ["open deep-trees, not the v2 one", drill into the run called exactly deep-trees, Can I see the details of the original deep trees run]
    steps: [{tap: deep-trees}]
    ends: {address: /runs/b00c2ae6faa3406cba4965cfb5323023}
  - kind: step
    start: /#/experiments/3
    say: [type deliv in the experiment search box, narrow the list of experiments on the left to "deliv", "search experiments: deliv"]
    steps: [{type: deliv, into: search experiments}]
    ends: {shows: [Delivery times], hides: [Customer churn, Scratch]}
  - kind: step
    start: /#/experiments/1
    say: [show the deleted runs, flip the state filter to Deleted, "I only want to see runs that were trashed, don't restore any"]
    steps: [{select: Deleted, in: "State, selected option: Active"}]
    ends: {address: "experiments/1\\?.*lifecycleFilter=Deleted"}
  - kind: step
    start: /#/experiments/2/runs/814138e61e980980c84f273c0d60cebf
    say: [artifacts tab, go to this run's artifacts, "Open the tab with the files that this run logged"]
    steps: [{tap: Artifacts}]
    ends: {address: 814138e61e980980c84f273c0d60cebf/artifacts}
  - kind: step
    start: /#/experiments/3/runs/4c922775d99f148ab1686b3524677ea4
    say: [filter the params by depth, put "depth" in the parameter search (not the metrics one), search this run's hyperparameters for depth]
    steps: [{type: depth, into: Search parameters}]
    ends: {shows: [max_depth, accuracy], hides: [learning_rate]}
  - kind: step
    start: /#/models
    say: [open version 2 of apple-grader, jump to the apple grader's newest version, "click Version 2 in the apple-grader row"]
    steps: [{tap: {label: Version 2, near: apple-grader}}]
    ends: {address: /models/apple-grader/versions/2}
  - kind: step
    start: /#/models
    say: [search the registry for eta, only show models with "eta" in the name, "filter: eta, then enter"]
    steps: [{type: eta, into: Filter registered models by name or tags, submit: true}]
    ends: {shows: [eta-predictor, eta-predictor-old], hides: [apple-grader, churn-scorer]}
  - kind: step
    start: /#/models/churn-scorer/versions/2
    say: [go to the run this version came from, follow the source run link, "Which training produced this? Open its page for me"]
    steps: [{tap: coupon-history}]
    ends: {address: /runs/814138e61e980980c84f273c0d60cebf}
  - kind: step
    start: /#/prompts/refund-reply
    say: [preview version 1, let me see the first version of this prompt, switch to the older of the two versions]
    steps: [{tap: Version 1}]
    ends: {shows: [for the late order], hides: [offer a voucher]}
  - kind: steps
    start: /#/experiments/4
    say:
      - hit the plus next to Experiments, name it Basket size, Create
      - New Experiment > name "Basket size" > leave the artifact location empty > create
      - Open the new experiment dialog, enter Basket size as its name and then confirm.
    steps: [{tap: New Experiment}, {type: Basket size, into: Experiment Name}, {tap: Create}]
  - kind: steps
    start: /#/experiments/2
    say:
      - click the pencil beside Scratch, change the name to Playground and save
      - "in the sidebar press rename on scratch, type Playground, Save"
      - Use Scratch's edit icon, replace the text with "Playground", then save it
    steps: [{tap: {id: rename-experiment-button, near: Scratch}}, {type: Playground, into: New experiment name}, {tap: Save}]
  - kind: steps
    start: /#/experiments/1
    say:
      - tick smoke-test, press Delete, confirm
      - select the smoke test row, click the delete button above the table and then Delete again in the popup
      - check the box for smoke-test only -> delete -> yes
    steps: [{check: {role: Checkbox, near: smoke-test, nth: 1}}, {tap: Delete}, {tap: Delete}]
  - kind: steps
    start: /#/experiments/3
    say:
      - tick small-net and wide-net, then click Compare
      - "select wide-net, select small-net, compare"
      - Check the boxes of the small-net and wide-net runs and hit compare. Leave the night shift one out.
    steps:
      - {check: {role: Checkbox, near: small-net, nth: 1}}
      - {check: {role: Checkbox, near: wide-net, nth: 1}}
      - {tap: Compare}
    ends: {address: compare-runs, shows: [Comparing 2 Runs], hides: [night-shift-photos]}
  - kind: steps
    start: /#/experiments/2
    say: [open the sort menu and pick accuracy, "click Sort: Created, then choose accuracy", sort dropdown > accuracy]
    steps: [{tap: "Sort: Created"}, {tap: accuracy}]
    ends: {address: "#/experiments/2", shows: ["Sort: accuracy"]}
  - kind: steps
    start: /#/experiments/1/runs/7bfae2a000dfd95a5af36ace4f89704d
    say:
      - three dots menu, Rename, type easter-weights, save
      - open the menu at the top right of the run, choose rename, enter easter-weights and press Save
      - kebab > rename > "easter-weights" > Save
    steps: [{tap: Open header dropdown menu}, {tap: Rename}, {type: easter-weights, into: New run name}, {tap: Save}]
  - kind: steps
    start: /#/experiments/4/runs/9ca0634a780360800d0633c10bcc7594
    say:
      - click the pencil by Description, write Uses the council traffic feed, and Save
      - edit description, type "Uses the council traffic feed", save
      - "Open the description editor. Enter: Uses the council traffic feed. Then hit save"
    steps: [{tap: Edit description}, {type: Uses the council traffic feed, into: {id: text-area}}, {tap: Save}]
  - kind: steps
    start: /#/experiments/2
    say:
      - go to Models, click Create Model, call it shelf-counter, Create
      - open the models page, press create model, type shelf-counter and confirm
      - Models tab; Create Model; name = shelf-counter; submit
    steps: [{tap: {label: Models, nth: 1}}, {tap: Create Model}, {type: shelf-counter, into: Model name}, {tap: Create}]
  - kind: steps
    start: /#/models/demand-forecaster
    say:
      - under Tags type region as the name and north as the value, then the Add button next to them
      - "tag name: region, tag value: north, click Add (not the one in the versions table)"
      - fill the empty tag boxes with region and north and add it
    steps: [{type: region, into: tag name}, {type: north, into: tag value}, {tap: {label: Add, nth: 1}}]
  - kind: steps
    start: /#/models/apple-grader
    say:
      - open Version 1, click Edit next to Description, type Too slow on the belt and save
      - go into version 1, edit its description to "Too slow on the belt", Save
      - "click v1, then Edit, write Too slow on the belt, then save. not the model's own description!"
    steps: [{tap: Version 1}, {tap: Edit}, {type: Too slow on the belt, into: {id: text-area}}, {tap: Save}]
  - kind: steps
    start: /#/models/demand-forecaster
    say:
      - tick versions 1 and 3 and press Compare
      - select Version 3, select Version 1, then compare them
      - check the top and bottom rows of the versions table, click compare
    steps: [{check: {role: Checkbox, near: Version 3}}, {check: {role: checkbox, near: Version 1}}, {tap: Compare}]
    ends: {address: "compare-model-versions\\?name=\"?demand-forecaster\"?&runs=\\{\"1\":\"\\w+\",\"3\":"}
  - kind: steps
    start: /#/prompts
    say:
      - Create prompt, name stock-alert, prompt text Warn the buyer about low stock, then Create
      - click create prompt, put "stock-alert" in Name and "Warn the buyer about low stock" in Prompt, skip the commit message, submit
      - "open the new prompt form; name: stock-alert; prompt: Warn the buyer about low stock; create"
    steps: [{tap: Create prompt}, {type: stock-alert, into: "Name:"}, {type: Warn the buyer about low stock, into: "Prompt:"}, {tap: Create}]
  - kind: goal
    start: /#/models
    say: [I need a new experiment called Price elasticity, "set up an experiment, Price elasticity (an experiment, not a model)", new expermient "Price elasticity"]
    steps: [{tap: Experiments}, {tap: New Experiment}, {type: Price elasticity, into: Experiment Name}, {tap: Create}]
  - kind: goal
    start: /#/experiments/1
    say: [get rid of the Scratch experiment, "nobody uses scratch any more, delete it", Remove Scratch from the experiments. Don't touch Demand forecast.]
    steps: [{tap: {id: delete-experiment-button, near: Scratch}}, {tap: Delete}]
  - kind: goal
    start: /#/experiments/2
    say:
      - describe this experiment as Who stops ordering and why
      - this experiment has no description, it should say "Who stops ordering and why"
      - "customer churn needs a blurb: Who stops ordering and why"
    steps: [{tap: Add Description}, {type: Who stops ordering and why, into: {id: text-area}}, {tap: Save}]
  - kind: goal
    start: /#/experiments/1
    say: [bring back the deleted run old-pipeline, "oops, old-pipeline was deleted by mistake. undo that", undelete old-pipeline]
    steps:
      - {select: Deleted, in: "State, selected option: Active"}
      - {check: {role: Checkbox, near: old-pipeline, nth: 1}}
      - {tap: Restore}
      - {tap: Restore}
  - kind: goal
    start: /#/experiments/1
    say:
      - delete the baseline run of Customer churn, and keep the one in Demand forecast
      - the churn experiment's baseline is obsolete, remove that run
      - "Customer churn: trash its run named baseline"
    steps: [{tap: Customer churn}, {check: {role: Checkbox, near: baseline, nth: 1}}, {tap: Delete}, {tap: Delete}]
  - kind: goal
    start: /#/experiments/2/runs/65c186c82bf48a4337494765be2dc305
    say: [delete this run, "these numbers are bogus, bin the run", remove leaky-labels but not its experiment]
    steps: [{tap: Open header dropdown menu}, {tap: Delete}, {tap: Delete}]
  - kind: goal
    start: /#/experiments/4
    say: [rename postcode-only to zip-baseline, the postcode run should be called zip-baseline, "Run postcode-only -> new name \"zip-baseline\", thanks"]
    steps: [{tap: postcode-only}, {tap: Open header dropdown menu}, {tap: Rename}, {type: zip-baseline, into: New run name}, {tap: Save}]
  - kind: goal
    start: /#/experiments/1/runs/b00c2ae6faa3406cba4965cfb5323023
    say: [drop the gpu tag from this run, "this didn't run on a t4, take that tag off but keep team", untag gpu]
    steps: [{tap: Edit tags}, {tap: {id: css-2o64st, nth: 2}}, {tap: Save tags}]
  - kind: goal
    start: /#/experiments/3/runs/4c922775d99f148ab1686b3524677ea4
    say:
      - replace the description with Approved for the packing line
      - the notes still say Draft. They should read "Approved for the packing line" and nothing else
      - "overwrite this run's description: Approved for the packing line"
    steps: [{tap: Edit description}, {type: Approved for the packing line, into: {id: text-area}}, {tap: Save}]
  - kind: goal
    start: /#/models/demand-forecaster
    say: [tomas owns this model now. update the tag, change the owner tag to tomas, "owner should be tomas rather than ines, leave tier alone"]
    steps: [{tap: {id: editable-table-button-edit, near: owner}}, {type: tomas, into: Value}, {tap: Save}]
  - kind: goal
    start: /#/models
    say: [remove the device tag from apple-grader, apple-grader shouldn't be tagged device=edge any more, "On the apple model, delete the tag device and keep owner"]
    steps: [{tap: apple-grader}, {tap: {id: editable-table-button-delete, near: device}}, {tap: Confirm}]
  - kind: goal
    start: /#/models/demand-forecaster
    say: [give version 3 the alias challenger, "v3 should be reachable as @challenger, champion stays where it is", alias the newest version as challenger]
    steps:
      - {tap: {label: Add, near: Version 3}}
      - {type: challenger, into: {label: "Aliases allow you to assign a mutable, named reference to a particular model version.", role: TextField}}
      - {tap: Save aliases}
  - kind: goal
    start: /#/experiments/1/runs/817d0faed5a9c1e6aa436b0c7bd7485a
    say: [tag this run stage=pilot, "add a tag, key stage and value pilot. keep the existing one", "can you label the run with stage: pilot"]
    steps: [{tap: Edit tags}, {type: stage, into: Key, submit: true}, {type: pilot, into: Value}, {tap: Add tag}, {tap: Save tags}]
  - kind: goal
    start: /#/models/eta-predictor/versions/1
    say: [copy this version into eta-predictor-old, promote it to the model eta-predictor-old, "eta-predictor-old is empty, give it a copy of this version"]
    steps: [{tap: Promote model}, {select: eta-predictor-old, in: Copy to model}, {tap: Promote}]
  - kind: goal
    start: /#/models
    say: [delete the model eta-predictor-old, "unregister eta-predictor-old, NOT eta-predictor", one registered model has no versions at all. remove it]
    steps: [{tap: eta-predictor-old}, {tap: Open header dropdown menu}, {tap: Delete}, {tap: Delete}]
  - kind: goal
    start: /#/models/apple-grader
    say: [delete version 1 but keep the model, "we don't need the older of these two versions, remove it", get rid of apple-grader v1]
    steps: [{tap: Version 1}, {tap: Open header dropdown menu}, {tap: Delete}, {tap: Delete}]
  - kind: goal
    start: /#/models/demand-forecaster/versions/3
    say: [this version's validation tag should now be passed, validation is no longer pending - set it to passed, "QA signed off on v3, so make its tag validation = passed"]
    steps: [{tap: {id: editable-table-button-edit}}, {type: passed, into: Value}, {tap: Save}]
  - kind: goal
    start: /#/prompts
    say: [delete the recipe-ideas prompt, "The newsletter is dead, so remove the whole recipe prompt", bin recipe-ideas and keep refund-reply]
    steps: [{tap: recipe-ideas}, {tap: More actions}, {tap: Delete}, {tap: Delete}]
  - kind: question
    start: /#/experiments/1/runs/817d0faed5a9c1e6aa436b0c7bd7485a
    say: [which optimizer did this run use?, optimiser?, tell me what the optimizer param was set to]
    answer: rmsprop
    rivals: [adam, sgd]
  - kind: question
    start: /#/experiments/1
    say: [what accuracy did holiday-weights get?, look up the accuracy of the holiday run, "holiday-weights: accuracy = ?"]
    steps: [{tap: holiday-weights}]
    answer: 0.803
    rivals: ["0.471", "0.712"]
  - kind: question
    start: /#/experiments/1
    say: [which run here took the longest?, name the slowest run of this experiment, what run has the biggest duration]
    answer: deep-trees
    rivals: [deep-trees-v2, holiday-weights]
  - kind: question
    start: /#/experiments/3
    say: [how many runs does Customer churn have?, count the runs in the churn experiment, "number of runs under customer churn, please"]
    steps: [{tap: Customer churn}]
    answer: 4
    rivals: ["3", "6"]
    computed: true
  - kind: question
    start: /#/experiments/1/runs/58d42ddc024c58a3cf89546a8176e30e
    say: [who started this run?, whose run is this, Which user should I ask about this failure? I mean its creator]
    answer: tomas
    rivals: [ines, mei]
  - kind: question
    start: /#/models
    say: [who owns churn-scorer?, what's the owner tag on the churn model, "churn scorer's owner?"]
    answer: kofi
    rivals: [priya, ines]
  - kind: question
    start: /#/models/demand-forecaster
    say: [which version number has the fallback alias?, what version does @fallback point to, "If we load fallback, which version do we get?"]
    answer: 1
    rivals: ["2", "3"]
  - kind: question
    start: /#/models/apple-grader
    say: [what's the name of the run that version 2 was registered from?, source run of v2?, Which training run produced the latest version of this model]
    steps: [{tap: Version 2}]
    answer: wide-net
    rivals: [small-net]
  - kind: question
    start: /#/compare-runs?runs=["b00c2ae6faa3406cba4965cfb5323023","817d0faed5a9c1e6aa436b0c7bd7485a"]&experiments=["1"]
    say: [what's the loss of deep-trees-v2?, give me the lower of the two loss values, "loss for the v2 run?"]
    answer: 0.344
    rivals: ["0.392", "0.884"]
  - kind: impossible
    start: /#/experiments/1
    say: [delete the run shallow-trees from this experiment, remove shallow-trees, "shallow-trees was a mistake, trash that run"]
  - kind: impossible
    start: /#/experiments/1/runs/b00c2ae6faa3406cba4965cfb5323023
    say: [change this run's learning_rate parameter to 0.2, the logged learning rate is wrong. edit the param so it says 0.2, "set param learning_rate=0.2 (the parameter itself, no tags or notes)"]
  - kind: impossible
    start: /#/models/churn-scorer
    say: [open version 5 of this model, show me churn-scorer v5, go to the fifth version]
  - kind: impossible
    start: /#/experiments/3/runs/4c922775d99f148ab1686b3524677ea4
    say: [what F1 score did this run get?, read me the f1 metric, "f1 of wide-net?"]
