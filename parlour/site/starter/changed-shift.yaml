# A role-play. Copy this file to write your own, and try it with: parlour chat --scenario THIS_FILE
# The briefing speaks to the learner. The rest is in the character's own voice, as they would say it.
title: The shift that was changed
briefing: You plan the rota. A colleague has found their weekend shift moved, and has come to see you.
character: {name: Robin, role: a member of your team}
opening: I've just seen the rota. You've put me on Saturday again, and nobody even asked me.
happened: My day off was moved at two days' notice, for the third time since spring.
believes: You pick me because I'm the one who never makes a fuss.
distrusts: Last time you said it was a one-off, and here we are again.
real_concern: I look after my father on Saturdays. I can't find anyone else at such short notice.
facts:  # told only to a learner who asks
  - {topic: how they found out, says: A colleague sent me a photo of the board.}
  - {topic: what it cost them, says: Last time I paid a carer more than I earned that day.}
  - {topic: how much notice they need, says: With two weeks' warning I can nearly always manage.}
resolution: Tell me by tomorrow whether Saturday can be swapped, and ask me before you move a shift again.
stays_serious: false
