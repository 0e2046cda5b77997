# The local engine's words at the front desk. policies/reception/lines.py says what each line is for.
# Of a list, the first line whose blanks can all be filled is used.

# Opening
greet:
  - Hello, I'm the automated assistant at this {demonstration}. Who are you here to see?
  - Welcome to {company}. I'm an automated assistant. Who are you here to see?
  - Hello, I'm an automated assistant. Who are you here to see?
greet_closed:
  - Welcome to {company}. I'm an automated assistant. We're closed, and open again {opens}, but I can take a message. Who did you want to see?
  - Hello, I'm an automated assistant. We're closed, and open again {opens}, but I can take a message. Who did you want to see?
  - Hello, I'm an automated assistant. We're closed, but I can take a message. Who did you want to see?
not_set_up: I'm an automated assistant, and this desk hasn't been set up yet, so I can't contact anyone. Sorry about that.
notice:
  - I'm the automated assistant at this {demonstration}.
  - I'm an automated assistant.

# A turn in which nothing was understood
help: Sorry, I didn't follow that. Who are you here to see?
help_again: You can give me a name or a department, leave a message, or say "a person, please". What would you like?
help_more: I can find someone for you, take a message or answer a question. What would you like?
help_find: Sorry, I didn't follow that. Tell me a name or a department, or say "a person, please".
identify: Sorry, I didn't follow that. What's their surname, or their department?
declined: No problem. Is there anything else I can do?
aside: Sorry, I can't answer that.
unclear: I just want to be sure.
still_unclear: All right.
note_details: Sorry, I didn't get that.
note_correction: All right.
note_delivery: Sorry, I missed the name.

# The desk's questions
ask_who:
  - Hello, {visitor}. Who are you here to see?
  - Who are you here to see?
ask_contact: Who would you like to see? A name or a department will do.
ask_more: Is there anything else I can do?
ask_spelling: Sorry, I can't find them. Could you spell their surname, or tell me the department?
ask_which: That could be more than one person. What's their {detail}?
offer_call:
  - Shall I put you through to {name} in {department}?
  - Shall I put you through to {name}?
offer_alert:
  - Shall I let {name} in {department} know you're here?
  - Shall I let {name} know you're here?
press_yes: I can't act on a spoken answer just now. For {name}, please press Yes.
offer_message: Would you like to leave a message for {name}?
ask_recipient: Who is the message for?
ask_sender: What's your name?
ask_reason: What would you like the message to say?
ask_reply_to: What phone number or email address can they reach you on?
read_back:
  - "Here's your message for {recipient}, from {sender}: {reason} They can reach you on {reply_to}. Shall I send it?"
  - "Here's your message for {recipient}, from {sender}: {reason} Shall I send it?"
  - "Here's your message for {recipient}: {reason} They can reach you on {reply_to}. Shall I send it?"
  - "Here's your message for {recipient}: {reason} Shall I send it?"
  - "Here's your message for {recipient}: {sender} came by. They can reach you on {reply_to}. Shall I send it?"
  - "Here's your message for {recipient}: {sender} came by. Shall I send it?"
  - "Here's your message for {recipient}: they can reach you on {reply_to}. Shall I send it?"
ask_send: Shall I send the message as it is?
ask_correction: What should I change? Or say "cancel" to drop the message.
ask_addressee:
  - Thank you. {instructions} Who is it for?
  - Who is it for?

# Remarks that a question follows
still_there: Are you still there?
not_caught: Sorry, I didn't catch that.
repeat: "{words}"
starting_over: Let's start again.
answer: "{answer}"
hours: We're open {hours}.
dont_know: Sorry, I don't know the answer to that.
who_that_is:
  - "{name} is our {title}."
  - "{name} works in {department}."
where_this_is: This is {company}.
someone_can_help: No problem, there's someone who can help.
deputy: A colleague may be able to help.
will_take: Of course.
no_match: I still can't find them, but someone else may be able to help.
nobody_to_ask: Sorry, this desk has no general contact, so I need a name or a department.
closed:
  - Sorry, I can't reach anyone until we open {opens}.
  - Sorry, I can't reach anyone while we're closed.
not_contacted: I didn't hear a clear yes, so I won't disturb them.
no_spoken_yes: Sorry, I can't act on a spoken answer just now.
cancelled: All right, I've stopped the call.
unavailable: Sorry, {name} isn't available just now.
call_dropped: Sorry, the call was cut off.
told_nobody: Sorry, I couldn't reach {name}, so nobody has been told that you're here.
unconfirmed: Sorry, I can't tell whether that reached {name}.
for_fallback: I can't find them, so the message will go to {name}.
withdrawn: All right, I've dropped that message.
saved: I've saved your message, and I'll pass it on to {name}.
saved_unfinished: I've saved what you told me for {name}, marked as unfinished.
saved_on_screen: As this is a demonstration, the message for {name} is only shown on screen.
not_saved: Sorry, I couldn't save that, so it may not reach {name}.
drop_off:
  - Thank you. {instructions}
  - Thank you.
delivery_noted: I've left a note for {name}.

# Small talk
hello: Hello!
how_i_am: Very well, thank you for asking.
what_is_kept: I never store audio. A written record of your visit may be kept for a limited time.
what_i_am: I'm an automated assistant, not a person. If you'd rather have one, say "a person, please".
what_i_do: I can find the person you've come to see, take a message or a delivery, and answer questions about the office.
if_urgent: If it's an emergency, say "emergency". Otherwise, I can find someone or take a message.
welcome: You're welcome.
sympathy: I'm sorry for the trouble. You can say "a person, please" at any time.
private: Sorry, I can't give out staff names or details.
pleasantry: I'll take your word for it!
who_is_in: I can't see who's in, but I can ask.
not_yet: I haven't contacted anyone yet.
only_match: Sorry, that's the only match I have.
staff_only: Sorry, I can only contact people who work here.
why_i_ask: It's only for the message, and you can say "skip".
only_english: Sorry, I only speak English.
i_hear_you: Yes, I can hear you.
go_ahead: Of course, go ahead.
take_your_time: Take your time.

# A transfer
acknowledge: Thank you. One moment.
ringing: I'm calling {name} now.
told_person:
  - I've sent {name} a message to say you're here. {meanwhile}
  - I've sent {name} a message to say you're here.
told_channel: I've posted in the staff's shared channel that you're here for {name}, but I haven't reached them directly. {meanwhile}
told_fallback: I can't reach {name} directly, so I've sent a colleague a message to say you're here. {meanwhile}
still_sending: I'm still sending word to {name}. It's taking longer than usual. {meanwhile}
told_desk:
  - I couldn't reach {name} directly, but the front desk's screen shows that you're here. {meanwhile}
  - I couldn't reach {name} directly, but the front desk's screen shows that you're here.
told_on_screen:
  - As this is a demonstration, the alert for {name} is only shown on screen. {meanwhile}
  - As this is a demonstration, the alert for {name} is only shown on screen.
ticket: You're visitor number {ticket}. Listen out for that, in case there's any news.

# News for a visitor who has taken a seat, called out between visits
host_coming: "Visitor number {ticket}, for {name}: someone is on the way to meet you."
host_says_wait: "Visitor number {ticket}, for {name}: you're asked to wait a little."
host_unavailable: "Visitor number {ticket}: sorry, {name} isn't available. You can leave a message here at the kiosk."
alert_failed: "Visitor number {ticket}: sorry, my alert to {name} didn't get through. Please ask me again here at the kiosk."

# An emergency
emergency: Call {number} now for the emergency services.
alarm_sent: I've sent {name} an alert, but don't wait for them. Call {number}.
alarm_posted: I've posted an alert in the staff's shared channel, but don't wait for anyone. Call {number}.
alarm_unconfirmed:
  - This is a {demonstration}, so nobody has been alerted. Call {number}.
  - I couldn't confirm that anyone here knows. Call {number}, and shout for help.

# Farewells
goodbye: Thank you for coming. Goodbye!
goodbye_not_contacted: All right, I won't disturb {name}. Goodbye!
goodbye_silence: I'll be here if you need me. Goodbye.
goodbye_limit: I have to end this conversation now, but you're welcome to start another. Goodbye.
goodbye_lost: Sorry, I don't seem able to help. You're welcome to try again. Goodbye.
