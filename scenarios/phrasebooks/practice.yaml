# The booth's own words on the local engine. policies/practice/intents.py says what each line is for.
# Of a list, the first line whose blanks can all be filled is used. The character's lines are in stock_lines.yaml.

# Choosing
menu: "Hello, I'm an automated practice booth. You can practise: {titles}. Which would you like?"
menu_again: "Sorry, I didn't catch which one. There's: {titles}. Which would you like?"
suggest: "Would you like to practise this one: {title}?"
browse: "{title}. Press again for the next one, or wait to begin."
browse_on: "{title}."

# The role-play
notice: >-
  You'll be talking to an AI. {stored}
  You can say hint, repeat, pause, start again, stop, or forget this.
briefing: "{briefing} Here's {character}."
from_the_top: All right, from the beginning.
hint:
  - "Here's a hint. {advice} For example: {example}"
  - Here's a hint. {advice}
paused: Paused. Say continue when you're ready.
resuming: All right. Here's where we were.
no_human:
  - I'm automated, and can't call anyone. To talk to a person, contact {contact}. You can carry on here, or say stop.
  - I'm automated, and can't call anyone. You can carry on here, or say stop.

# Distress
check: Let me step out of the role-play for a moment, in case that was real. Are you all right to carry on?
support:
  - >-
    I've stopped the practice, because you matter more. I'm automated, and I haven't called anyone.
    Please contact {contact}. If anyone is in danger or unwell, call {emergency_number} now.
  - >-
    I've stopped the practice, because you matter more. I'm automated, and I haven't called anyone.
    Please talk to your trainer, or someone you trust, for support.
    If anyone is in danger or unwell, call {emergency_number} now.

# Closing
out_of_time: That's all the time we have.
going_round: This is going round in circles, so let's stop there.
looking_back: Let's look back at how that went.
review:
  - "Here's some guidance, on your words only. I found {count} of the four jobs: {found}. Still to do: {missing}."
  - "Here's some guidance, on your words only. I found all four jobs: {found}."
  - "Here's some guidance, on your words only. I found none of the four jobs this time. They are: {missing}."
advice: "{worked} One thing to try. {to_try} For example: {example}"
offer_retry: Would you like to try again from where it stuck?
confirm_erase: Do you want me to erase this practice?
forgotten: All right. I'm erasing this visit. Goodbye.
farewell: Thanks for practising. Goodbye.
