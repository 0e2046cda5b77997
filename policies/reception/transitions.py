"""Every transition of a visit to the front desk.

The rules:

1. An emergency outranks everything, in every phase and however late its words come.
2. Only `Pending` leads to `Ringing` or `Alerting`, and only a yes in `Offering` leads to `Pending`.
   `transfer.py` has the four conditions.
3. An engine only proposes. No errand leads further than an offer.
4. The desk says that something is done only when its outcome has come back.
5. A message is read back before it is sent. One that is unfinished is sent on the way out, so any way to
   `Leaving` may pass through `Saving`.
6. A silence or an unclear reply gets the question once more, and a read-back twice. Then the desk moves on.
7. No offer is made while the office is closed, unless the settings allow it. A message is offered instead.

A row reads: in this phase, on this cue, do this, and then be in the same phase or in one of those named. The
first row that fits is taken, and a cue that has no row is ignored.
"""

from enum import Enum, auto

from policies.core import questions
from policies.core.events import Arrived, Left, Proposed
from policies.core.orders import CallEnded, Connected, Saved, Told, Unanswered
from policies.core.proposals import (
    AnswerQuestion,
    AskForHuman,
    EndVisit,
    LookUp,
    ProposeTransfer,
    TakeDelivery,
    TakeMessage,
)
from policies.core.readings import Command
from policies.core.state import Leaving, Phase
from policies.core.table import Cue, Table, do
from policies.reception import (
    alarm,
    calls,
    endings,
    errands,
    messages,
    offers,
    prompts,
    read_back,
    transfer,
    turns,
)
from policies.reception.phases import (
    Alarm,
    Alerting,
    Correcting,
    Delivering,
    Drafting,
    Offering,
    OfferingMessage,
    OnCall,
    Open,
    Pending,
    ReadingBack,
    Ringing,
    Saving,
    Taking,
    Unready,
    YesOrNo,
)
from policies.reception.proposals import SmallTalk
from policies.reception.visit import DeskStep


class DeskCue(Enum):
    EMERGENCY = auto()
    AFTER_YES = auto()  # Anything at all that is said after the yes gives this cue.
    COUGH = auto()


Conversing = Open | Taking | Delivering
Listening = Conversing | YesOrNo | Correcting

# fmt: off
TRANSITIONS: Table[DeskStep] = {
    # Putting a visitor through
    Offering: {
        Cue.ASKED:          do(offers.heard_out),
        Cue.YES:            do(transfer.said_yes,         Pending, OfferingMessage),
        Cue.YES_BUTTON:     do(transfer.pressed_yes,      Pending),
        Cue.UNCLEAR:        do(transfer.said_neither,     OfferingMessage),
        Cue.NO:             do(offers.said_no,            Open),
        Cue.NO_BUTTON:      do(offers.pressed_no,         Open),
        Cue.GOODBYE:        do(offers.said_goodbye,       Leaving),
    },
    Pending: {
        Cue.SILENCE:        do(transfer.go_ahead,         Ringing, Alerting, Offering),
        Cue.NOISE:          do(transfer.go_ahead,         Ringing, Alerting, Offering),
        DeskCue.AFTER_YES:  do(transfer.spoke_after_yes,  Offering, Open, Leaving),
        Command.REPEAT:     do(offers.offer_again,        Offering),
        Cue.NO_BUTTON:      do(offers.pressed_no,         Open),
        Cue.TALK_BUTTON:    do(offers.pressed_talk,       Open),
    },
    Ringing: {
        Connected:          do(calls.connected,           OnCall),
        Unanswered:         do(calls.unanswered,          Offering, OfferingMessage),
        CallEnded:          do(calls.unanswered,          Offering, OfferingMessage),
        Cue.TIME_UP:        do(calls.rang_too_long,       Offering, OfferingMessage),
        DeskCue.AFTER_YES:  do(calls.spoke_while_ringing, Open, Leaving),
        Cue.NO_BUTTON:      do(calls.cancel,              Open),
        Cue.TALK_BUTTON:    do(calls.pressed_talk,        Open),
    },
    OnCall: {
        CallEnded:          do(calls.call_ended,          Leaving, OfferingMessage),
        Cue.TALK_BUTTON:    do(calls.end_call,            Leaving),
        Cue.TIME_UP:        do(calls.end_call,            Leaving),
    },
    Alerting: {
        Told:               do(calls.alerted,             Leaving, OfferingMessage),
        Cue.TIME_UP:        do(calls.unconfirmed,         OfferingMessage),
    },

    # A message or a delivery
    OfferingMessage: {
        Cue.YES:            do(messages.accepted,           Taking, ReadingBack),
        Cue.YES_BUTTON:     do(messages.accepted_by_button, Taking, ReadingBack),
        Cue.UNCLEAR:        do(messages.offer_unclear),
        Cue.NO:             do(messages.declined,           Open),
        Cue.NO_BUTTON:      do(messages.declined_by_button, Open),
        Cue.GOODBYE:        do(endings.say_goodbye,         Leaving),
    },
    Taking: {
        LookUp:             do(errands.name_recipient,    ReadingBack, Offering, OfferingMessage, Open),
    },
    ReadingBack: {
        Cue.YES:            do(read_back.answered,        Saving),
        Cue.UNCLEAR:        do(read_back.answered,        Saving),
        Cue.NO:             do(read_back.answered,        Correcting, Saving),
        Cue.GOODBYE:        do(read_back.answered,        Leaving),
        Cue.YES_BUTTON:     do(read_back.pressed_yes,     Saving),
        Cue.NO_BUTTON:      do(read_back.pressed_no,      Correcting),
        Command.REPEAT:     do(read_back.read_again),
    },
    Correcting: {
        Cue.YES:            do(read_back.read_again,      ReadingBack),
        Cue.GOODBYE:        do(endings.say_goodbye,       Leaving),
        Cue.NO:             do(read_back.hear_correction),
        Cue.UNCLEAR:        do(read_back.hear_correction),
    },
    Drafting: {
        Command.STOP:       do(messages.withdraw,         Open),
        Command.WITHDRAW:   do(messages.withdraw,         Open),
        Command.FORGET:     do(messages.withdraw,         Open),
    },
    Delivering: {
        LookUp:             do(errands.name_addressee,    Saving, Offering, OfferingMessage, Open),
    },
    Saving: {
        Saved:              do(read_back.saved,           Open, Leaving),
        Cue.TIME_UP:        do(read_back.not_saved,       Open, Leaving),
    },

    # The ends of a visit
    Alarm: {
        Told:               do(alarm.told,                Leaving),
        Cue.SPOKE:          do(alarm.spoke,               Leaving),
        Cue.WORDS:          do(alarm.heard_words,         Leaving),
        Cue.NOISE:          do(alarm.heard_noise,         Leaving),
        Cue.TIME_UP:        do(alarm.close,               Leaving),
    },
    Unready: {
        Cue.WORDS:          do(endings.turn_away,         Leaving),
        Cue.SILENCE:        do(endings.end,               Leaving),
    },
    Leaving: {
        Cue.WORDS:          do(endings.spoke_over_farewell, Open),
        Cue.NOISE:          do(endings.finish_farewell),
        Command.REPEAT:     do(turns.say_again),
        Cue.QUIET:          do(endings.end),
        Cue.TIME_UP:        do(endings.end),
    },

    # Errands, which the engine proposes when a turn is left to it
    Conversing: {
        Cue.TURN_ENDED:     do(turns.answer_early),
        Cue.WORDS:          do(prompts.converse_freely),
    },
    Listening: {
        LookUp:             do(errands.look_up,           Offering, OfferingMessage, Open),
        ProposeTransfer:    do(errands.propose_transfer,  Offering, OfferingMessage, Open),
        AskForHuman:        do(errands.propose_human,     Offering, OfferingMessage, Open),
        TakeMessage:        do(errands.take_message,      Taking, ReadingBack, Open),
        TakeDelivery:       do(errands.take_delivery,     Delivering, Saving),
        AnswerQuestion:     do(errands.answer_question,   OfferingMessage, Open),
        SmallTalk:          do(errands.small_talk,        OfferingMessage, Open),
        EndVisit:           do(errands.end_visit,         Leaving),
        Cue.SILENCE:        do(turns.silence,             ReadingBack, OfferingMessage, Open, Leaving),
    },

    # Whatever else can be said, or can happen
    YesOrNo: {
        Cue.EARLY_ANSWER:   do(questions.keep_early_answer),
    },
    Conversing | OfferingMessage | Drafting: {
        Command.PAUSE:      do(turns.give_time),
    },
    Listening | Pending | Ringing: {
        Command.REPEAT:     do(turns.say_again,           OfferingMessage, Open),
        Command.HUMAN:      do(errands.ask_for_human,     Offering, OfferingMessage, Open),
        Command.START_OVER: do(errands.start_over,        Open),
    },
    Phase: {
        Arrived:            do(prompts.greet,             Unready),
        DeskCue.EMERGENCY:  do(alarm.raise_alarm,         Alarm),
        Cue.SPOKE:          do(turns.spoke,               ReadingBack, OfferingMessage, Open, Leaving),
        DeskCue.COUGH:      do(turns.wait_for_words),
        Cue.NOISE:          do(turns.heard_noise,         OfferingMessage, Open),
        Cue.LATE_WORDS:     do(questions.heed_late_words),
        Proposed:           do(errands.refuse),
        Saved:              do(read_back.save_answered),
        Told:               do(calls.alert_answered),
        Cue.TIME_UP:        do(endings.out_of_time,       Leaving),
        Left:               do(endings.left,              Leaving),
    },
}
# fmt: on
