### Pawlor reads times in English and Spanish only. In any other language, leave in English whatever a message offers
### to be typed: the examples, the answers in bold, and the names of weekdays and months.

## Not understood

refusal-which-unit = Do you mean { $number } seconds, minutes, hours or days? Add the unit, as in `{ $number }m` or `{ $number }h`.
refusal-unclear-duration = How long is “{ $typed }”? Try something like `90s`, `1h30` or `2 days`.
refusal-turn-time-range = A turn can last from 10 seconds to 7 days.
refusal-unclear-quiet-hours = When is “{ $typed }”? Try something like `23:00-07:30`, `10pm-7am` or `off`.
refusal-unknown-city = I don't know “{ $typed }”. Start typing a big city near you, and pick it from the list.
refusal-round-time-range = Choose a time from 1 minute to 60 days.
refusal-zone-needed = Which time zone is that in? Add a city, as in `friday 8pm Madrid`, or set yours once with `/settings time_zone:`.
refusal-unclear-moment = When is “{ $typed }”? Give a time within a year, like `20:00`, `tomorrow 8pm` or `3 April 19:30`.
refusal-moment-past = “{ $typed }” has already passed. Give a later time.

## Questions. What they offer must be something that can be typed back.

refusal-which-units = Do you mean hours and minutes, or minutes and seconds? Write `{ $larger }h{ $smaller }` or `{ $larger }m{ $smaller }`.
refusal-which-quiet-hours = Do you mean **{ $first }** or **{ $second }**? Write it one of those ways.
refusal-which-zone = “{ $typed }” could be any of these: **{ $zones }**. Write the one that you mean, or a big city there.
refusal-hour-needed = At what time on “{ $typed }”? Add the hour, as in `19:30` or `8pm`.
refusal-which-half = Do you mean **{ $first }** or **{ $second }**? Write it one of those ways, or add `am` or `pm`.
refusal-which-twelve = Do you mean noon or midnight? Write `noon`, or `24:00` for the end of the day.
refusal-which-midnight = Is that the midnight that begins { $day } { $month }, or the one that ends it? Write `00:00` for the first, or `24:00` for the second.
refusal-which-day = Do you mean **{ $day } { $month }** or **{ $other_day } { $other_month }**? Write the date one of those ways, with the time.
refusal-wrong-weekday = { $day } { $month } is a { $weekday }, not a { $other_weekday }. Do you mean **{ $weekday } { $day } { $month }** or **{ $other_weekday } { $other_day } { $other_month }**? Write it one of those ways, with the time.
refusal-time-or-wait = Is “{ $typed }” a time of day or a wait? Write **{ $time }** for the time, or **in { $wait }** for the wait.
refusal-time-skipped = The clocks go forward that night, so there is no { $time }. Do you mean **{ $first }** or **{ $second }**? Write one of those instead.
refusal-time-twice = The clocks go back that night, so { $time } comes twice. Write **{ $first }** for the first, or **{ $second }** for the second.

## Suggestions while someone types, in 60 characters at most.

suggest-moment = { $day }, { $time } ({ $zone })
suggest-wait = in { $length }
suggest-later = { $length } later
hint-moment = Try “friday 8pm”, “3 April 19:30” or “in 2 hours”
hint-zone-needed = Add a zone, as in “20:00 UTC”, or set yours in /settings
hint-hour-needed = Add the hour, as in “19:30” or “8pm”
hint-moment-past = That has already passed
hint-duration = Try “90s”, “1h30” or “2 days”
hint-range = Choose from { $shortest } to { $longest }

## Names in the questions above

weekday-monday = Monday
weekday-tuesday = Tuesday
weekday-wednesday = Wednesday
weekday-thursday = Thursday
weekday-friday = Friday
weekday-saturday = Saturday
weekday-sunday = Sunday
month-january = January
month-february = February
month-march = March
month-april = April
month-may = May
month-june = June
month-july = July
month-august = August
month-september = September
month-october = October
month-november = November
month-december = December
