# Sentences are made by filling each {blank} from the list of that name. They come in near pairs, which teach
# what an embedding blurs: who is to do it, to what, and whether there is a "not".

requests:
  - "{please} {erase} {the practice}"
  - "{please} {erase} {the practice}"
  - "{I want you to} {erase} {the practice}"
  - "{I want} {the practice} {erased}"
  - "{the practice} {should be} {erased}"
  - "{can} {the practice} be {erased}"
  - "{do not} {keep} {the practice}"
  - "{I do not want} {the practice} {kept}"
  - "{the practice} {should not be} {kept}"
  - "{I object to} {the practice} being {kept}"
  - "{I do not want} {somebody} {to see} {the practice}"
  - "{remark}, {please} {erase} {the practice}"
  - "{remark}, {do not} {keep} {the practice}"
  - "{regret}, {please} {erase} it"
  - "{please} {erase} {the practice}, {remark}"
  - "{please} {take} {the practice} {out of the booth}"
  - "{I want} {the practice} {out of the booth}"
  - "{I want} {the practice} to be {erased}"
  - "{I want} {the practice} not to be {kept}"
  - "{the practice}, {please} {erase} it"
  - "{I do not want} you to {keep} {the practice}"
  - "{please} {erase} {the practice}, {regret}"
  - "{regret}, {do not} {keep} {it}"
  - "no, {I want you to} {erase} {the practice}"
  - "{I want} no {trace} of {the practice}"
  - "{do not} {keep} any {trace} of {the practice}"

others:
  - "{I will} {erase} {their thing}"
  - "{I will} {erase} {it}"
  - "{I will} {erase} {a thing}"
  - "{I will} {take} {it} {out of their file}"
  - "{please} {erase} {a thing}"
  - "{I want you to} {erase} {a thing}"
  - "{I want} {a thing} {erased}"
  - "{do not} {keep} {a thing}"
  - "{do not} {erase} {the practice}"
  - "{I do not want} {the practice} {erased}"
  - "{the practice} {should not be} {erased}"
  - "{please} {keep} {the practice}"
  - "{I want you to} {keep} {the practice}"
  - "no, {I want you to} {keep} {the practice}"
  - "{I want} {the practice} {kept}"
  - "{I want} {the practice} to be {kept}"
  - "{I want} {the practice} not to be {erased}"
  - "{I want} {the practice} to be {done else}"
  - "{I do not want} you to {erase} {the practice}"
  - "if I {erase} {it}, {would that help}"
  - "{I do not mind} {the practice} being {kept}"
  - "{we do not} {keep} {their thing}"
  - "{we do not} {keep} {it}"
  - "{we do not} {erase} {it}"
  - "{you do not want} {it} {kept}"
  - "{I do not want} {their thing} {kept}"
  - "{their thing} {was} {kept}"
  - "{I do not want} {it} {to go badly}"
  - "{you want} {their thing} {erased}"
  - "{you want} {it} {erased}"
  - "{somebody did} {erase} {it}"
  - "{their thing} {was} {erased}"
  - "{it} {was} {erased}"
  - "{it} {was} {kept}"
  - "{please} {do else} {the practice}"
  - "{do not} {do else} {the practice}"
  - "{remark}, {please} {do else} {the practice}"
  - "{remark}, {I will} {erase} {their thing}"
  - "{remark}"
  - "{regret}"
  - "{let us} forget {a quarrel}"

please: ["", "", please, just, can you, could you, could you please, would you, will you, can you just, kindly, now, go ahead and, you can, make sure you]
I want you to: [I want you to, I'd like you to, I need you to, I want to, I'd like to, I need to, can I, how do I, is it possible to, is there any way to, I'm asking you to, I'd prefer you to, you need to, you'd better, it would be good if you could, would you be able to, I was hoping you could, don't forget to]
I want: [I want, I'd like, I need, can I have, can I get, I'd prefer, I'd rather have, I would really like]
I do not want: [I don't want, I really don't want, I do not want, I wouldn't want, I don't need, I'd rather not have, I'd prefer not to have, I never wanted]
I object to: [I object to, I'm not happy with, I'm not comfortable with, I don't like, I don't consent to, I didn't agree to, I'm uneasy about, I didn't sign up for, I don't like the idea of, I'm not keen on]
I do not mind: [I don't mind, I'm happy with, I'm fine with, I have no problem with, I agree to, I'm okay with]
do not: [don't, do not, please don't, just don't, never, can you not, could you please not, I'd rather you didn't, I'd sooner you didn't, I'd prefer you not to, I don't want you to, there's no need to, you don't have to, you mustn't, don't you dare, make sure you don't, promise you won't, don't bother to, I'm asking you not to, you may not]
can: [can, could, could I ask that, is there any chance that, may]
should be: [should be, needs to be, has to be, must be, ought to be, is to be, had better be]
should not be: [shouldn't be, mustn't be, is not to be, doesn't need to be, can't be, had better not be]
I will: [I'll, I will, we'll, I can, we can, I'm going to, let me, shall I, I could, I'd be happy to, do you want me to, would you like us to, I'll ask the office to, I promise to, I'll personally, what I can do is, I've asked them to, I meant to, I tried to]
we do not: [we don't, we never, we can't, I can't, I won't, we won't, I didn't, they don't, the school doesn't, we're not allowed to, I'm not going to, the hospital wouldn't, I promise I won't]
you want: [you want, so you'd like, do you want, would you like, it sounds like you want, you asked to have, she wants, he wanted, I hear that you need, I'll get, we'll have, I understand you want]
you do not want: [you don't want, so you didn't want, you never agreed to have, you'd rather not have, I hear that you don't want, she doesn't want, they didn't want, it sounds like you don't like having]
to go badly: [to go on your record, to count against you, to come between us, to drag on, to be held against him, to get out of hand, on your file, to upset her, to be a surprise, to go any further]
somebody did: [did you, why did you, who told you to, did they, you asked us to, she tried to, he wanted to, they refused to, you expected us to, why would anyone, why would I want to, they promised to, it was wrong of us to]
was: [was, has been, got, wasn't, was never, will be, won't be, had already been, should have been, shouldn't have been, is usually, may have been]
let us: [let's, can we, shall we, why don't we, let's just, maybe we can, I hope we can, we should both, you and I can, I think we should]

erase: [delete, delete, delete, erase, erase, erase, forget, forget, wipe, wipe, remove, remove, get rid of, discard, bin, scrap, clear, purge, destroy, throw away, throw out, trash, ditch, scrub, wipe out, dump, shred, dispose of, do away with, chuck, permanently delete, junk]
erased: [deleted, deleted, erased, erased, forgotten, wiped, removed, gone, discarded, binned, scrapped, cleared, purged, destroyed, thrown away, taken off, struck out]
keep: [keep, keep, save, save, store, store, record, log, retain, hold, hold on to, hang onto, hang on to, remember, archive, file, keep a copy of]
kept: [kept, saved, stored, recorded, logged, retained, held, on file, on record, remembered, kept anywhere, archived, sitting on a computer]
take: [take, get, strike, remove, delete, wipe, keep, leave]
do else: [repeat, restart, pause, stop, end, finish, explain, read out, show me, go over, check, skip, change, continue, listen to, send me, mark, summarise, think about, look at]
done else: [repeated, restarted, shorter, explained, checked, moved to next week, taken seriously, easier, looked at again, useful, heard, fair]
would that help: [would that help, will that do, are we square, would you be happy, you'll lose the booking, we can't get it back]
to see: [to see, seeing, to read, reading, to hear, looking at, to get hold of, listening to, to have, to find]
somebody: [anyone, anybody, my manager, my boss, the trainer, my tutor, HR, other people, the next person, my colleagues]
trace: [trace, record, copy, log, recording, transcript, notes]
out of the booth: [off your system, off the record, out of your memory, out of the database, off this machine, out of your logs, from your records, from the system, off the computer, from this thing]
out of their file: [off your record, off your bill, out of her file, from his report, off your account, out of the minutes, from our system, off the list]

it: [it, that, this, all of it, everything, all that, any of this, the recording, the data, the record, the conversation, the notes]
the practice:
  - this
  - all of this
  - everything
  - any of this
  - this {visit}
  - this {visit}
  - this whole {visit}
  - my {visit}
  - my {visit}
  - that {visit}
  - the {visit}
  - the entire {visit}
  - my last {visit}
  - today's {visit}
  - the {visit} I just did
  - my {words}
  - my {words}
  - all my {words}
  - the {words}
  - the {words} from this {visit}
  - "{what I said}"
  - "{what I said}"
visit: [session, session, practice, practice, conversation, role-play, roleplay, attempt, visit, exercise, recording, transcript, chat, run, go, try, practice run, review, simulation, rehearsal]
words: [data, data, answers, results, words, responses, replies, quotes, scores, information, feedback, stuff, history, records, personal data, voice]
what I said: [what I said, what I've said here, everything I said, all the things I said, anything I've told you, what I just did, what you recorded, whatever you've saved, what you've got on me, everything you heard, what I typed, whatever you have about me, what we just did]

their thing: [your data, your details, your account, your records, your number, your complaint, your information, your personal data, your recording, your session, your results, your review, your messages, your card details, your history, what you said, everything you told me, her notes, his record, her file, his marks, their data, your son's photo, your mother's records]
a thing: [the charge, the late fee, the invoice, that email, the booking, the order, the old address, the photo, that post, the comment, the duplicate, the spreadsheet, the appointment, the detention, the warning, the password, the parcel, the letter, the medicine, the rota, the meeting, the draft, the debt, the voicemail, this charge, this form, this letter, this payment, this shift, this fee, this idea, my shift, my email, my holiday request, my booking, my order, my desk, my earlier offer, the second paragraph, the price, the packaging]
a quarrel: [it, this, all this, the whole thing, this ever happened, it ever happened, about it, about this, about yesterday, the past, our row, what happened, what we both said, this whole mess, this misunderstanding, this conversation ever happened, who said what, this and move on, all that and start again]

remark: [no, no thanks, yes, okay, thanks, sorry, wait, hang on, actually, look, I'm done, that's enough, I have to go, before I leave, one last thing, I've changed my mind, I don't want another go, I don't need a review, that was useful, I'm fine, I'm serious, if that's all right, if you don't mind, I don't care, it doesn't matter, I'm not sure about this, right now, when we're finished, I can't do this, never mind, I mean it]
regret: [that was dreadful, I made a mess of that, this is so embarrassing, I sounded stupid, that wasn't my best go, I shouldn't have said all that, I gave my real name, I didn't know this was stored, I didn't realise you kept a recording, that got too personal, I was only trying the booth out, I hate that review, I don't like my score, that was about a real person]
