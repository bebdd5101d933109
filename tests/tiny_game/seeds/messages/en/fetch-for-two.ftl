fetch-for-two-name = Fetch
fetch-for-two-pitch = Take turns to throw toys, and be the one who tires the dog out.
fetch-for-two-goal = New to Fetch? Throw one toy a turn. Make the dog's last lap yours, and you win!
fetch-for-two-rules = Throw a toy and draw another. Whoever brings the dog to 21 laps wins.
fetch-for-two-rules-young-pup = Throw a toy and draw another. Whoever brings the puppy to 11 laps wins.
fetch-for-two-rulings = A throw may go past the last lap.
fetch-for-two-lesson-1 = Leave four laps, which no toy is worth.
fetch-for-two-lesson-2 = Three laps to go, and look what you drew!
fetch-for-two-lesson-3 = 🎉 The dog is asleep, so you win!
preset-young-pup = Puppy (tires sooner)
switch-young-pup = Puppy
house-rule-young-pup = House rule: a puppy tires sooner.
fetch-for-two-toy =
    { $toy ->
        [old-stick] Stick
        [old-slipper] Slipper
       *[old-frisbee] Frisbee
    }
fetch-for-two-card = Laps for each throw: { $laps }.
fetch-for-two-run = Laps: { $laps } of { $most }
fetch-for-two-threw = { $name } threw { $toy }.
