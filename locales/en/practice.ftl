### The player’s accuracy over time, and drills: their own mistakes, which come back as positions to solve.

## Progress

title-progress = Progress
progress-accuracy = Accuracy
# Under the mean accuracy, in large figures.
progress-latest =
    { $count ->
        [one] in your last game
       *[other] over your last { $count } games
    }
# For screen readers. $figures is a list of numbers.
progress-chart = A chart of each game’s accuracy. The latest, oldest first: { $figures }.
progress-none = Each game that you win, lose or give up is reviewed, and gets an accuracy from 0 to 100. It shows here if at least ten of its moves, and half of them, were your own.
progress-awaited =
    { $count ->
        [one] Reviewing { $count } game…
       *[other] Reviewing { $count } games…
    }
progress-too-few =
    { $count ->
        [one] Too early to tell a trend: that takes { $count } more game.
       *[other] Too early to tell a trend: that takes { $count } more games.
    }
# One of these three comes before progress-compared.
progress-better = You are getting better.
progress-worse = Your accuracy has fallen.
progress-unclear = No clear change yet.
# $count is at least 10. $from and $to are mean accuracies.
progress-compared = Your last { $count } games average { $to }, and the { $count } before them { $from }.
progress-weaknesses = What costs you most
progress-no-weaknesses = No mistake has been found in this game yet.
# $percent is this kind’s share of what all the recent mistakes have cost.
progress-weakness =
    { $count ->
        [one] { $count } mistake, { $percent }% of the cost
       *[other] { $count } mistakes, { $percent }% of the cost
    }
# Two buttons under a kind of mistake.
progress-example = My example
progress-practise = Practise

## In the panel that ends a game

accuracy-awaited = Working out your accuracy…
accuracy-without-hints = Hinted moves are left out.
accuracy-all-hinted = No accuracy: every move had help.

## Drills

title-drills = Drills
dock-drill = Drill
# As subject-puzzle.
subject-drill = a drill
drills-start =
    { $count ->
        [one] Put { $count } mistake right
       *[other] Put { $count } mistakes right
    }
drills-about = Positions from your own games
drills-none = Your own mistakes will come back here, as positions to solve.
drills-next-in =
    { $count ->
        [1] The next is due tomorrow.
       *[other] The next is due in { $count } days.
    }
# Each of these three stands under a number of drills.
drills-due = due
drills-waiting = for later
drills-learnt = learnt
drill-asking = You went wrong here in one of your games. Find a good move.
drill-unjudged = That move cannot be checked just now.
drill-same = That is the mistake from your game.
drill-wrong = Not that.
drill-right = Yes!
drill-as-good = Yes, nothing speaks against that.
drill-returns =
    { $count ->
        [1] This comes back tomorrow.
       *[other] This comes back in { $count } days.
    }
drill-learnt = You have learnt this one.
# Buttons.
drill-try = Try it
drill-next = Next drill
drill-other = Another way
drill-done = Done
