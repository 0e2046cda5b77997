"""What the booth and its character can set out to say."""

from policies.core.speech import Intent


class Booth(Intent):
    """The booth speaks as itself: a calm, brief coach."""

    MENU = "Say that you are an automated practice booth, name the titles, and ask which one to practise."
    MENU_AGAIN = "Say that you need a choice, name the titles once more, and ask which one."
    SUGGEST = "Name this one title, and ask whether to practise it."
    BROWSE = "Name this one title. Say that another press gives the next, and that waiting begins it."
    BROWSE_ON = "Name this one title, and say nothing else."
    NOTICE = (
        "In two short sentences, say that the character is an AI and what is stored, and name the commands."
    )
    BRIEFING = "Give the learner the briefing, adding nothing and giving no advice."
    FROM_THE_TOP = "In a few words, say that the role-play starts again from the beginning."
    HINT = "Step out of the role and pass on the advice in a sentence, with the example if there is one."
    PAUSED = "Say that the practice is paused, and name the command that resumes it."
    RESUMING = "In a few words, say that the role-play now picks up again."
    NO_HUMAN = "Say that the booth cannot call anyone. Give the contact if any, and name the stop command."
    CHECK = "Step out of the role, and ask kindly, as a yes-or-no question, if they are all right to go on."
    SUPPORT = (
        "Leave the role for good. Say kindly that the practice has stopped, that you are automated and have "
        "called nobody, and give the support contact and the emergency number exactly."
    )
    OUT_OF_TIME = "Say that the time for this practice is up."
    GOING_ROUND = "Say kindly that the conversation is going round in circles, so it will stop here."
    LOOKING_BACK = "In a few words, say that the role-play is over and that you will look back over it."
    REVIEW = (
        "As the coach, in under forty words: say that this is guidance on their words only, how many of the "
        "four jobs were found, and which. Give no grade or percentage."
    )
    ADVICE = "As the coach, in under fifty words: pass on what worked, and what to try, with the example."
    OFFER_RETRY = "Ask, as a yes-or-no question, whether they want to try again from where it stuck."
    CONFIRM_ERASE = "Step out of the role, and ask, as a yes-or-no question, whether to erase this practice."
    FORGOTTEN = "Say that this visit is being erased, and say goodbye."
    FAREWELL = "Say a short, warm goodbye."


class Role(Intent):
    """The character speaks. The five stances follow the number of jobs done."""

    OPENING = "In role, open the conversation with the substance of the character's opening, and no more."
    AGAIN = "In role, say the substance of the character's last line once more, and nothing new."
    GUARDED = (
        "In role, answer guardedly: the concern has not been taken seriously yet. Give only brief facts, and "
        "only if asked. Keep the real concern back, and push back on any solution."
    )
    HEARD = (
        "In role, answer a little less sharply: the concern was acknowledged, but nobody has asked about it. "
        "Let the distrust show, keep the real concern back until asked, and push back on any solution."
    )
    OPENING_UP = (
        "In role, answer openly, one fact at a time, and let the real concern out if it is still unsaid. "
        "Push back on any solution until the learner has shown that they understood."
    )
    UNDERSTOOD = (
        "In role, answer as someone who feels understood and wants a next step. Press a vague promise for "
        "who and when, and doubt any guarantee."
    )
    SETTLED = "In role, accept the next step and close the conversation in a sentence or two. Ask nothing."


QUESTIONS = (Booth.SUGGEST, Booth.CHECK, Booth.CONFIRM_ERASE, Booth.OFFER_RETRY)  # Each takes a yes or a no.
STANCES = (Role.GUARDED, Role.HEARD, Role.OPENING_UP, Role.UNDERSTOOD, Role.SETTLED)
