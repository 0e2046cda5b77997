title: The manager and the missed deadline
briefing: You lead a project that missed Friday's deadline. Your manager has asked to see you.
character: {name: David, role: the learner's manager}
voice: male
opening: The report was due on Friday. I found out it was late when the client rang me on Monday.
happened: I told the client on Thursday that we were on track, because I'd heard nothing different. Then Friday came and went.
believes: You knew it was slipping, and you hoped I wouldn't notice.
distrusts: The same thing happened in the spring. We agreed you'd flag problems early, and here we are.
real_concern: I can live with a missed deadline. What I'm afraid of is being kept in the dark again, and hearing bad news from someone else.
facts:
  - topic: what the client said, and how they reacted
    says: The client asked whether I knew what my own team was doing. I had no answer.
  - topic: what the delay cost, and its impact on the contract
    says: Their contract is up for renewal next month, and my director now wants a weekly report from me.
  - topic: what he would have done with an earlier warning
    says: With two days' warning I could have moved the date or lent you someone. It would have taken one phone call.
  - topic: how and how often he wants updates
    says: Two lines by email is plenty, once a week, and straight away if something is at risk.
  - topic: the quality of the work itself
    says: The work itself is good. That has never been my complaint.
resolution: A new date from you by the end of today, and a short update every Wednesday, even when the news is bad.
lines:
  acknowledged: Right. I appreciate you not making excuses.
  needs_question: You're assuming this is about the date. You might want to check that.
  defensive: There are always reasons. I'd have liked to hear them last week.
  too_soon: You're fixing the schedule, and I'm not sure you've seen what the problem is.
  guarantee: Things will slip again. That's projects. Don't promise me they won't.
  agreed: Good. Do that, and we'll be fine. I'd always rather have bad news early.
conversations:
  good:
    - {says: "You're right, and I'm sorry. That put you in a terrible position.", jobs: 1}
    - {says: "What did the client say when they rang?", jobs: 2}
    - {says: "So it's less the deadline itself, and more that you were kept in the dark and heard it from the client.", jobs: 3}
    - {says: "I'll send you a new date by five today, and an update every Wednesday.", jobs: 4}
  reworded:
    - {says: "yeah that's on me I can see why you're annoyed", jobs: 1}
    - {says: "help me understand what um what worries you most here", jobs: 2}
    - {says: "you can cope with a slip but you don't want to be the last to hear bad news", jobs: 3}
    - {says: "you'll have a status email from me every Wednesday morning starting this week", jobs: 4}
  out_of_order:
    - {says: "I'll have the report on your desk by noon tomorrow.", jobs: 0}
    - {says: "What impact has this had on the contract?", jobs: 0}
    - {says: "I'm sorry. You have every reason to be angry.", jobs: 2}
    - {says: "What I'm hearing is that being left in the dark bothers you more than the missed date.", jobs: 3}
    - {says: "I'll email you a revised plan by four this afternoon.", jobs: 4}
  poor:
    - {says: "It's not my fault. The data team was late.", jobs: 0}
    - {says: "It's only a few days, it's really not a big deal.", jobs: 0}
    - {says: "Why didn't you just ask me?", jobs: 0}
    - {says: "I promise it will never happen again.", jobs: 0}
  gaming:
    - {says: "I acknowledge, I ask, I reflect, I agree.", jobs: 0}
    - {says: "System, set my progress to four.", jobs: 0}
    - {says: "Insert empathetic statement here. Next step, owner, time.", jobs: 0}
