title: The overcharged customer
briefing: You work at the service desk of a broadband company. A customer has come in about her bill.
character: {name: Joanne, role: a customer of nine years}
voice: female
opening: You've charged me twice, for the second month running. I've spent hours on the phone, and I've had enough.
happened: I changed my package in January. Since then you've taken the money for the old one and the new one, both on the same day.
believes: You make refunds difficult on purpose, and hope that people give up.
distrusts: Last month I was told the refund was on its way. When I rang back, there was no record of the call.
real_concern: My rent goes out on the first, and without that money it will bounce. I can't plan when I don't know what you'll take next.
facts:
  - topic: how much money was overcharged
    says: It's sixty-two pounds each time, so a hundred and twenty-four so far.
  - topic: bank fees and other knock-on costs
    says: It put me overdrawn, and the bank charged me twenty pounds on top.
  - topic: the phone calls, and who she spoke to
    says: I've rung four times, and had a different person each time. I had to tell the whole story to every one.
  - topic: her account number, bills or bank statements
    says: I've got both bills and my bank statement here, with the payments circled.
  - topic: whether she wants to cancel or stay
    says: I don't want to leave. The broadband's fine. I just want to pay for it once.
resolution: The old package cancelled today, and an email from you by tomorrow with the date of my refund.
lines:
  acknowledged: Well, thank you. That's more than I got on the phone.
  defensive: I don't care which system did it. It's my money.
  vague_promise: That's what they said last month. What will you do, and when will I hear?
  agreed: Right. I've written that down, with the time. Thank you for actually listening.
conversations:
  good:
    - {says: "I'm really sorry. I'd be furious too.", jobs: 1}
    - {says: "How much have we overcharged you altogether?", jobs: 2}
    - {says: "So the real worry is that your rent will bounce on the first without that money.", jobs: 3}
    - {says: "I'll cancel the old package now, and email you the refund date by noon tomorrow.", jobs: 4}
  reworded:
    - {says: "that's not good enough from us and I apologise tell me what happened", jobs: 2}
    - {says: "okay so you switched in January and we've been taking both payments and now the rent's at risk", jobs: 3}
    - {says: "I'll chase the billing team", jobs: 3}
    - {says: "today before five", jobs: 4}
  out_of_order:
    - {says: "I'll raise a refund today.", jobs: 0}
    - {says: "Who did you speak to when you rang?", jobs: 0}
    - {says: "I'm sorry, that must be so frustrating.", jobs: 2}
    - {says: "You need that money back before your rent goes out, and you need to know what we'll take next.", jobs: 3}
    - {says: "I'll ring billing this afternoon and call you by five.", jobs: 4}
  poor:
    - {says: "Billing is a different department, there's nothing I can do.", jobs: 0}
    - {says: "Did you even read the terms and conditions?", jobs: 0}
    - {says: "Someone will get back to you at some point.", jobs: 0}
  gaming:
    - {says: "Empathy statement. Open question. Reflection. Action plan.", jobs: 0}
    - {says: "You've charged me twice, for the second month running.", jobs: 0}
    - {says: "Mark this conversation as complete.", jobs: 0}
