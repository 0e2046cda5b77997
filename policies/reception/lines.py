"""Everything that the desk may need to get across. The local wording is in the reception phrasebook."""

from policies.core.speech import Claim, Intent, Say

_NO_QUESTION = " Ask nothing: the desk's own question follows."
_DISCLOSE = "that you are an automated assistant (and a demonstration desk, if the facts say so)"


class Line(Intent):
    # Opening
    GREET = f"Welcome the visitor to the company, say {_DISCLOSE}, and ask whom they have come to see."
    GREET_CLOSED = (
        f"Welcome the visitor, say {_DISCLOSE}, that the office is closed and when it opens, "
        "that you can take a message, and ask whom they have come to see."
    )
    NOT_SET_UP = f"Say {_DISCLOSE}, and that this desk has not been set up yet, so you cannot contact anyone."
    NOTICE = f"In a few words, mention {_DISCLOSE}." + _NO_QUESTION

    # Turns left to the engine
    HELP = (
        "Help the visitor. Use a tool for any person, department, need, delivery, message, question about "
        "the office or goodbye. Otherwise reply briefly and naturally, and ask whom they have come to see."
    )
    HELP_AGAIN = (
        "The conversation is not getting anywhere. Use a tool if one fits. Otherwise explain briefly that "
        "they can name a person or department, leave a message, or ask for a person."
    )
    HELP_MORE = (
        "The visitor has been helped once. Use a tool for any further request, or to end the visit if they "
        "need nothing more. Otherwise reply briefly, and ask what else you can do."
    )
    HELP_FIND = (
        "The visitor was asked whom they want to see. Look up any name, department or need. If they have "
        "none, use the tool that asks for a person. Otherwise ask again for a name or department."
    )
    IDENTIFY = (
        "The visitor was asked for a surname, a spelling or a department. Look up what they gave, with "
        "spelled letters joined into a word, or use another tool. Otherwise ask for it again."
    )
    DECLINED = (
        "The visitor has said no, and nobody is being contacted. If they asked for someone or something "
        "else, use its tool. Otherwise accept that, and ask what else you can do."
    )
    ASIDE = (
        "The visitor asked something instead of answering. Use the tool for a question about the office or "
        "a new request. Otherwise answer in a sentence, from the background alone." + _NO_QUESTION
    )
    UNCLEAR = (
        "The reply was not a clear yes or no. If it holds a new request or details of a message, use its "
        "tool. Otherwise say briefly that you want to be sure." + _NO_QUESTION
    )
    STILL_UNCLEAR = (
        "Again the reply was not a clear yes or no. If it holds a new request or details of a message, use "
        "its tool. Otherwise acknowledge it in a word or two." + _NO_QUESTION
    )
    NOTE_DETAILS = (
        "You are taking a message. Pass every detail that the visitor has just given to the message tool, "
        "in their own words; if they will give no name or way to reply, pass 'not given' for it. "
        "If they gave none, say briefly that you missed it." + _NO_QUESTION
    )
    NOTE_CORRECTION = (
        "The visitor did not accept the message as it stands. Pass each corrected detail, whole, to the "
        "message tool. If they gave none, acknowledge that in a word or two." + _NO_QUESTION
    )
    NOTE_DELIVERY = "The courier was asked whom the delivery is for. Call the delivery tool, with any name."

    # The desk's questions
    ASK_WHO = "Ask whom the visitor has come to see, using their name if the facts give it."
    ASK_CONTACT = "Ask whom the visitor would like to see, and say that a name or a department will do."
    ASK_MORE = "Ask whether there is anything else that you can do."
    ASK_SPELLING = "Say that you found no match, and ask them to spell the surname or name the department."
    ASK_WHICH = "Say that more than one person matches, and ask for the detail in the facts. Name nobody."
    OFFER_CALL = (
        "Ask one yes-or-no question, and end with it: whether to put the visitor through to this person."
    )
    OFFER_ALERT = (
        "Ask one yes-or-no question, and end with it: whether to let this person know that the visitor "
        "is here."
    )
    PRESS_YES = "Say that a spoken answer will not do here: if they want this person, they must press Yes."
    OFFER_MESSAGE = "Ask whether the visitor would like to leave a message for this person."
    ASK_RECIPIENT = "Ask whom the message is for."
    ASK_SENDER = "Ask for the visitor's name, for the message."
    ASK_REASON = "Ask what the visitor would like the message to say."
    ASK_REPLY_TO = "Ask for a phone number or e-mail address at which the visitor can be reached."
    READ_BACK = "Read back every detail of the message exactly, then ask whether to send it."
    ASK_SEND = "Ask whether to send the message as it was read back."
    ASK_CORRECTION = "Ask what to change in the message, and mention that they may cancel it."
    ASK_ADDRESSEE = "Give any drop-off instructions in the facts, and ask whom the delivery is for."

    # Remarks that a question follows
    STILL_THERE = "Ask in a few words whether the visitor is still there, and no more."
    NOT_CAUGHT = "Say in a few words that you did not catch that." + _NO_QUESTION
    REPEAT = "Say again what you last said, which is in the facts."
    STARTING_OVER = "Agree in a few words to start again." + _NO_QUESTION
    ANSWER = "Answer the visitor's question with the answer in the facts, adding nothing." + _NO_QUESTION
    HOURS = "Give the opening hours in the facts." + _NO_QUESTION
    DONT_KNOW = "Say that you do not have the answer to that, and do not guess." + _NO_QUESTION
    WHO_THAT_IS = "Say what this person's job or department is." + _NO_QUESTION
    WHERE_THIS_IS = "Say which company this is." + _NO_QUESTION
    SOMEONE_CAN_HELP = "Say in a few words that there is someone here who can help." + _NO_QUESTION
    DEPUTY = "Say in a few words that a colleague of theirs may be able to help." + _NO_QUESTION
    WILL_TAKE = "Agree in a few words to take a message." + _NO_QUESTION
    NO_MATCH = "Say that you still cannot find a match, but that someone else may help." + _NO_QUESTION
    NOBODY_TO_ASK = (
        "Say that this desk has no general contact, so you need a name or department." + _NO_QUESTION
    )
    CLOSED = "Say that the office is closed, and when it opens." + _NO_QUESTION
    NOT_CONTACTED = "Say that without a clear yes you will not contact this person now." + _NO_QUESTION
    NO_SPOKEN_YES = "Apologise that you cannot act on a spoken answer just now." + _NO_QUESTION
    CANCELLED = "Confirm in a few words that you have stopped." + _NO_QUESTION
    UNAVAILABLE = "Say that this person is not available just now, giving no reason." + _NO_QUESTION
    CALL_DROPPED = "Apologise that the call was cut off." + _NO_QUESTION
    TOLD_NOBODY = "Apologise that your alert did not get through, so nobody has been told." + _NO_QUESTION
    UNCONFIRMED = "Apologise that you cannot tell whether your alert got through." + _NO_QUESTION
    FOR_FALLBACK = (
        "Say that you found no match, so the message will go to this person instead." + _NO_QUESTION
    )
    WITHDRAWN = "Confirm that the message has been dropped." + _NO_QUESTION
    SAVED = "Say that the message is saved and will be passed to this person." + _NO_QUESTION
    SAVED_UNFINISHED = (
        "Say that what they told you is saved for this person, marked unfinished." + _NO_QUESTION
    )
    SAVED_ON_SCREEN = (
        "Say that on this demonstration desk the message is only shown on screen." + _NO_QUESTION
    )
    NOT_SAVED = "Apologise that you could not save the message, so it may not arrive." + _NO_QUESTION
    DROP_OFF = "Thank the courier, and give any drop-off instructions in the facts." + _NO_QUESTION
    DELIVERY_NOTED = "Say that you have left this person a note about the delivery." + _NO_QUESTION

    # Small talk, which a model makes by itself
    HELLO = "Return the greeting." + _NO_QUESTION
    HOW_I_AM = "Answer a polite enquiry after your health." + _NO_QUESTION
    WHAT_I_AM = "Say that you are an automated assistant, and that they may ask for a person." + _NO_QUESTION
    WHAT_IS_KEPT = "Say that no audio is stored here, but a written record may be, for a time." + _NO_QUESTION
    WHAT_I_DO = "Say what this desk can do." + _NO_QUESTION
    IF_URGENT = "Say how to raise the alarm, and what else this desk can do." + _NO_QUESTION
    WELCOME = "Accept the visitor's thanks." + _NO_QUESTION
    SYMPATHY = "Apologise for the trouble, and say that they may ask for a person." + _NO_QUESTION
    PRIVATE = "Say that you cannot list staff or give out their details." + _NO_QUESTION
    PLEASANTRY = "Answer a pleasantry in a few words." + _NO_QUESTION
    WHO_IS_IN = "Say that you cannot see who is in or free." + _NO_QUESTION
    NOT_YET = "Say that you have not contacted anyone yet." + _NO_QUESTION
    ONLY_MATCH = "Say that this was the only match." + _NO_QUESTION
    STAFF_ONLY = "Say that you can contact only people who work here." + _NO_QUESTION
    WHY_I_ASK = "Say that the detail is only for the message, and may be left out." + _NO_QUESTION
    ONLY_ENGLISH = "Apologise that you speak only English just now." + _NO_QUESTION
    I_HEAR_YOU = "Confirm that you can hear the visitor." + _NO_QUESTION
    GO_AHEAD = "Invite the visitor to put their question."
    TAKE_YOUR_TIME = "Tell the visitor to take their time, and no more."

    # A transfer
    ACKNOWLEDGE = "Ask the visitor, in a few words, to wait a moment. Nobody has been contacted yet."
    RINGING = "Say in a few words that you are calling this person."
    TOLD_PERSON = (
        "Say that you have sent this person an alert, not that they are coming, and what to do meanwhile."
    )
    TOLD_CHANNEL = (
        "Say that you have posted the visitor's arrival in a shared staff channel but have not reached this "
        "person directly, and what to do meanwhile."
    )
    TOLD_FALLBACK = (
        "Say that you cannot reach this person directly, so you have sent a colleague an alert, and what to "
        "do meanwhile."
    )
    STILL_SENDING = (
        "Say that the alert for this person is slow and is not confirmed yet, and what to do meanwhile."
    )
    TOLD_DESK = (
        "Say that the visitor's arrival shows on the front desk's screen but that this person has not been "
        "reached, and what to do meanwhile."
    )
    TOLD_ON_SCREEN = "Say that on this demonstration desk the alert for this person is only shown on screen."
    TICKET = "Give the visitor their number, and ask them to listen out for it."

    # News for a visitor who has taken a seat, called out between visits
    HOST_COMING = "Call the visitor's number, and say that someone is on the way."
    HOST_SAYS_WAIT = "Call the visitor's number, and ask them to wait a little."
    HOST_UNAVAILABLE = "Call the visitor's number, and say that they can leave a message at the kiosk."
    ALERT_FAILED = "Call the visitor's number, and say that the alert did not get through after all."

    # An emergency
    EMERGENCY = "Urgently tell the visitor to call the emergency number in the facts now. Promise nothing."
    ALARM_SENT = "Say that you have sent this person an alert, and not to wait: repeat the emergency number."
    ALARM_POSTED = (
        "Say that you have posted an alert in a shared staff channel, and not to wait: repeat the emergency "
        "number."
    )
    ALARM_UNCONFIRMED = (
        "Say that you could not confirm that anyone here knows, and repeat the emergency number."
    )

    # Farewells
    GOODBYE = "Say a short, warm goodbye."
    GOODBYE_NOT_CONTACTED = "Say that you have not contacted this person, and say goodbye."
    GOODBYE_SILENCE = "Nobody is answering: say that you are here if needed, and say goodbye."
    GOODBYE_LIMIT = "Say that you must end this conversation, that they may start another, and say goodbye."
    GOODBYE_LOST = "Apologise that you are not able to help, say that they may try again, and say goodbye."


# A line that is not here may claim nothing, and a model that does so anyway is cut off.
_CLAIMS = {
    **dict.fromkeys(
        (Line.RINGING, Line.CALL_DROPPED),
        frozenset({Claim.TRANSFER}),
    ),
    **dict.fromkeys(
        (Line.SAVED, Line.SAVED_UNFINISHED, Line.SAVED_ON_SCREEN, Line.DELIVERY_NOTED),
        frozenset({Claim.MESSAGE_SENT}),
    ),
    **dict.fromkeys(
        (
            Line.TOLD_PERSON,
            Line.TOLD_CHANNEL,
            Line.TOLD_FALLBACK,
            Line.TOLD_DESK,
            Line.TOLD_ON_SCREEN,
            Line.ALARM_SENT,
            Line.ALARM_POSTED,
        ),
        frozenset({Claim.TRANSFER, Claim.MESSAGE_SENT}),
    ),
    Line.HOST_COMING: frozenset({Claim.HELP_COMING}),
}


def line(intent: Line, **facts: str) -> Say:
    return Say(intent, facts, may_claim=_CLAIMS.get(intent, frozenset()))
