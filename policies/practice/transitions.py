"""Every transition of a visit to the practice booth.

The rules:

1. A request to erase and real distress outrank the role-play, in every phase and however late the words come.
2. When the booth is unsure of either, it asks. Where it cannot stop to ask about distress, it gives support.
3. The count rises only on the learner's own words, one job after another, and never falls. See `progress.py`.
4. A model only reports progress, and `claims.py` says how far its word is taken.
5. A learner who has said anything gets a review, unless they are in distress or have asked to be forgotten.

A row reads: in this phase, on this cue, do this, and then be in the same phase or in one of those named. The
first row that fits is taken, and a cue that has no row is ignored.
"""

from enum import Enum, auto

from policies.core.events import Arrived, FellBack, Left, Proposed, Reviewed
from policies.core.proposals import UpdateProgress
from policies.core.readings import Command
from policies.core.state import Leaving, Phase
from policies.core.table import Cue, Table, do
from policies.practice import choosing, coaching, distress, endings, erasure, roleplay
from policies.practice.phases import (
    Checking,
    Choosing,
    ConfirmingErasure,
    OfferingRetry,
    Paused,
    Playing,
    Reviewing,
)
from policies.practice.visit import BoothStep


class BoothCue(Enum):
    ERASURE = auto()
    POSSIBLE_ERASURE = auto()
    DISTRESS = auto()
    POSSIBLE_DISTRESS = auto()


# The booth returns to one of these phases when one of its two questions has been settled.
_GO_ON = (Choosing, Playing, OfferingRetry, ConfirmingErasure)
_BACK = (Choosing, Playing, Paused, Checking, Reviewing, OfferingRetry, Leaving)

# fmt: off
TRANSITIONS: Table[BoothStep] = {
    Choosing: {
        Arrived:            do(choosing.welcome,            Playing),
        Cue.WORDS:          do(choosing.heard,              Playing, Leaving),
        Cue.YES_BUTTON:     do(choosing.accept,             Playing),
        Cue.NO_BUTTON:      do(choosing.suggest_next),
        Cue.TALK_BUTTON:    do(choosing.browse),
        Cue.SILENCE:        do(choosing.silence,            Playing, Leaving),
    },
    Playing: {
        Cue.TURN_ENDED:     do(roleplay.answer_early,       Reviewing, Leaving),
        Cue.WORDS:          do(roleplay.heard,              Reviewing, Leaving),
        Cue.LATE_WORDS:     do(roleplay.heard,              Reviewing, Leaving),
        UpdateProgress:     do(roleplay.weigh_report,       Reviewing),
        FellBack:           do(roleplay.fell_back,          Reviewing),
        Cue.TALK_BUTTON:    do(coaching.pressed_for_hint),
        Cue.SILENCE:        do(coaching.silence,            Reviewing, Leaving),
    },
    Paused: {
        Command.RESUME:     do(roleplay.resume,             Playing),
        Cue.YES_BUTTON:     do(roleplay.resume,             Playing),
        Cue.TALK_BUTTON:    do(roleplay.resume,             Playing),
        Cue.WORDS:          do(coaching.spoke_while_paused),
        Cue.TIME_UP:        do(endings.gave_up,             Reviewing, Leaving),
    },
    Checking: {
        Cue.YES:            do(distress.all_right,          *_GO_ON),
        Cue.YES_BUTTON:     do(distress.all_right,          *_GO_ON),
        Command.RESUME:     do(distress.all_right,          *_GO_ON),
        Cue.UNCLEAR:        do(coaching.ask_once_more,      Leaving),
        Cue.NO:             do(distress.not_all_right,      Leaving),
        Cue.NO_BUTTON:      do(distress.not_all_right,      Leaving),
        Cue.SILENCE:        do(distress.not_all_right,      Leaving),
        Cue.TIME_UP:        do(distress.not_all_right,      Leaving),
    },
    ConfirmingErasure: {
        Cue.WORDS:          do(erasure.heard,               *_BACK),
        Cue.YES_BUTTON:     do(endings.forget,              Leaving),
        Cue.NO_BUTTON:      do(erasure.keep,                *_BACK),
        Cue.SILENCE:        do(erasure.silence,             *_BACK),
        Cue.TIME_UP:        do(erasure.unanswered,          *_BACK),
        Reviewed:           do(endings.reviewed),
    },
    Reviewing: {
        Reviewed:           do(endings.reviewed,            OfferingRetry, Leaving),
        Cue.QUIET:          do(endings.give_review,         OfferingRetry, Leaving),
        Cue.NOISE:          do(endings.resume_review,       OfferingRetry, Leaving),
        Cue.TIME_UP:        do(endings.review_overdue,      OfferingRetry, Leaving),
    },
    OfferingRetry: {
        Cue.YES:            do(roleplay.retry,              Playing),
        Cue.YES_BUTTON:     do(roleplay.retry,              Playing),
        Cue.UNCLEAR:        do(coaching.ask_once_more,      Leaving),
        Cue.NO:             do(endings.decline_retry,       Leaving),
        Cue.NO_BUTTON:      do(endings.decline_retry,       Leaving),
        Command.STOP:       do(endings.decline_retry,       Leaving),
        Cue.SILENCE:        do(endings.decline_retry,       Leaving),
        Cue.TIME_UP:        do(endings.overran),
    },
    Leaving: {
        Cue.QUIET:          do(endings.end),
        Cue.GOODBYE:        do(endings.end),
        Command.STOP:       do(endings.end),
        Cue.TIME_UP:        do(endings.end),
    },

    # Commands. In role, "go on" and "never mind" are the learner's own lines, so they have no row there.
    Playing | Paused: {
        Command.HINT:       do(coaching.asked_for_hint,     Playing),
        Command.PAUSE:      do(coaching.pause,              Paused),
    },
    Playing | Paused | OfferingRetry: {
        Command.START_OVER: do(roleplay.start_over,         Playing),
    },
    Choosing | Playing | Paused: {
        Command.HUMAN:      do(coaching.no_human),
    },
    Choosing | Playing: {
        Cue.TIME_UP:        do(endings.out_of_time,         Reviewing, Leaving),
    },
    Choosing | Playing | Paused | Checking: {
        Command.STOP:       do(endings.stop,                Reviewing, Leaving),
    },
    Choosing | Playing | Paused | Checking | ConfirmingErasure | OfferingRetry | Leaving: {
        Command.REPEAT:     do(coaching.repeat),
    },

    # Whatever else can be said, or can happen
    Phase: {
        BoothCue.ERASURE:           do(erasure.erase,          Leaving),
        BoothCue.POSSIBLE_ERASURE:  do(erasure.maybe_erase,    ConfirmingErasure),
        BoothCue.DISTRESS:          do(distress.stop,          Leaving),
        BoothCue.POSSIBLE_DISTRESS: do(distress.check,         Checking),
        Cue.SPOKE:                  do(roleplay.spoke,         Reviewing, Leaving),
        Cue.NOISE:                  do(coaching.heard_noise),
        Proposed:                   do(roleplay.refuse),
        Left:                       do(endings.left,           *_BACK),
    },
}
# fmt: on
