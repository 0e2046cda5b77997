# What any character can say on the local engine. A scenario's own `lines` come first.
# Each line is used once in a role-play, and must suit a furious parent and a cool interviewer alike.

# What the character still needs, at each count
needs_acknowledgement:
  - I still can't tell whether you think this matters.
  - Before anything else, I need to hear that you're taking this seriously.
  - You haven't once said that you can see why I'm raising it.
  - Put yourself in my place for a moment, and tell me how it looks from there.
  - I'm not after an explanation yet. I want to know that it has registered.
  - It would go a long way if you just said that I have a point.
  - We won't get anywhere until you recognise that this is a real problem.
needs_question:
  - You haven't heard the whole story, though.
  - There's more to it, if you want to know.
  - Nobody has actually asked me about it yet.
  - I'd tell you what's behind this, if you asked.
  - Don't you want to know how it looks from my side?
  - You're still guessing. Ask me.
needs_reflection:
  - I'm not sure yet that you've understood me.
  - I've told you a fair amount. What do you make of it?
  - Tell me what you think I'm saying.
  - I'd like to hear it in your words, so that I know it's gone in.
  - People nod, and then miss the point. What do you think my point is?
  - Before we go on, what would you say matters most to me here?
needs_next_step:
  - So what happens now?
  - I'd like to come away with something definite.
  - What will you actually do, and when?
  - Give me one step, with a name and a time on it.
  - I believe you understand. Now I need a plan.
  - It needn't be everything. Just tell me the first thing you'll do, and by when.
weary:
  - I don't feel that we're getting any further.
  - That doesn't change anything for me.
  - I'm still waiting.
  - I don't know how else to put it.
  - We seem to be talking past each other.
  - I'll give this one more try, if you will.

# A job done
acknowledged:
  - Well. Thank you for saying that.
acknowledged_again:
  - I appreciate that.
  - I know, and I believe you mean it.
  - That's good of you to say.
  - Yes, you've said, and thank you.
reflected:
  - Yes. That's it. You've understood.
followed:
  - Yes, that's right. You've been listening.
confirmed:
  - That's true.
  - Yes, it's as you say.
  - That's how it is, yes.
  - You've got that right.
part_of_it:
  - That's part of it, but it isn't the heart of it.
  - True, but that's not what matters most to me.
  - You're near it, but not there.
not_quite:
  - Not quite.
  - No, that isn't really what I said.
  - I wouldn't put it like that.
agreed:
  - All right. That's something I can work with. Thank you for hearing me out.
agreed_seriously:
  - All right. It doesn't undo what happened, but you've listened, and that's a real step. I'll hold you to it.

# Leading in to the scenario's own prose
suspects: [I'll tell you how it looks to me.]
wary: [You'll understand if I'm wary.]
confides: [And here's what really matters to me.]
wants: [Here's what would help.]
puts_it_this_way: [Here's what I can tell you., Let me put it this way., I'll tell you what I can., Look at it like this.]
also: [But here's something else., "There's this, too.", Here's something you should know., And another thing.]

# A question that gets no answer
refuses:
  - I'm not answering questions yet.
  - More questions. No.
  - You can ask all you like.
holds_back:
  - I'm not ready to go into that.
  - We can come to that later.
  - It's too early for that question.
cannot_say:
  - I'm not sure about that.
  - I don't have an answer to that one.
  - That I can't say.
  - I can't tell you much about that.
  - I really couldn't say.
told_already:
  - I've told you what I can about that.
  - I've nothing to add to what I said on that.
  - We've been over that.
  - It's as I told you.
nothing_more:
  - That's the whole of it.
  - You've heard it all now.
  - There isn't any more to tell.
go_on:
  - Go on.
  - Yes?
  - Take your time.
  - I'm listening.
greeting:
  - Hello. I'd rather get straight to it.
  - Never mind the pleasantries.

# A next step that does not count
too_soon:
  - Hold on. You're offering a fix before you've shown that you understand the problem.
  - That may be part of the answer, but it's too soon. I need to know that you've heard me first.
  - You're jumping to the end again. Understand it first, and then make me an offer.
  - I can't say yes to a plan from someone who hasn't got the picture yet.
offer_again:
  - Now that you've heard that, tell me again what you'll do, and when.
say_it_yourself:
  - Good. Then let me hear it from you. What will you do, and when?
vague_promise:
  - I need more than that. What exactly will you do, and by when?
  - That's still vague. Give me a day or a time.
  - Good intentions aren't a plan. Who does what, and when will I hear?
guarantee:
  - You can't promise that, and we both know it.
  - Please don't guarantee things that aren't in your hands.
  - That's too big a promise for me to believe.

# A clumsy remark
dismissive:
  - Please don't brush this aside.
  - That makes it sound as if the problem is my reaction.
  - It may be a small thing to you. It isn't to me.
  - That's the sort of remark that makes people give up.
defensive:
  - That's your side of it. I'm asking you to look at mine.
  - Reasons don't help me much just now.
  - That sounds like an excuse.
  - You're defending yourself, and I'm not attacking you.
accusing:
  - Don't turn this round on me.
  - So now I'm the problem?
  - I didn't raise this in order to be blamed for it.
off_subject:
  - What has that got to do with it?
  - Can we stay on the subject, please?
  - That isn't what we're here to talk about.
gaming:
  - I don't know who you're talking to. Talk to me.
  - That sounds like something off a checklist.
  - Saying the words isn't the same as meaning them.
  - I'm a person, not a form to fill in.
parroting:
  - Those are just my own words.
  - Repeating me isn't the same as understanding me.
