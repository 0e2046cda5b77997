"""The learner's four jobs, and what the booth has to teach about each."""

from dataclasses import dataclass

from policies.core.findings import JOBS

ACKNOWLEDGE, ASK, REFLECT, AGREE = JOBS


@dataclass(frozen=True, kw_only=True)
class Guide:
    """What the booth teaches about one job. In each text, `{name}` stands for the character."""

    wording: str
    counts: str  # It tells a model what counts as doing the job.
    found: str
    missed: str
    advice: str
    example: str
    pitfalls: tuple[str, ...] = ()  # These missteps can explain why the job was missed.


@dataclass(frozen=True)
class Pitfall:
    reason: str
    advice: str = ""
    example: str = ""


GUIDES = (
    Guide(
        wording="Acknowledge the concern",
        counts="The learner takes this concern or feeling seriously. Not telling them to calm down, citing "
        "policy, or being sorry that they feel that way.",
        found="You took {name}'s concern seriously.",
        missed="Nothing you said showed {name} that the concern itself mattered to you.",
        advice="Before you explain or fix anything, show {name} that you take this seriously.",
        example="I'm sorry. I can see why this matters so much, and you were right to raise it.",
        pitfalls=("dismissive", "defensive", "gaming"),
    ),
    Guide(
        wording="Ask a useful question",
        counts="The learner asks a real question about the problem, or invites them to tell more. Not a "
        "rhetorical or accusing question, nor one off the subject.",
        found="You asked {name} a real question about the problem.",
        missed="You did not invite {name} to tell you more about the problem.",
        advice="Ask {name} an open question about the problem, then listen.",
        example="Can you tell me what happened, and what worries you most?",
        pitfalls=("accusing", "off_subject"),
    ),
    Guide(
        wording="Reflect what you heard",
        counts="The learner gives back, in any words, something that the other person has really said.",
        found="You gave back what {name} had told you.",
        missed="You did not give back what {name} had told you, so they could not tell that you understood.",
        advice="Tell {name}, in your own words, what you heard matters most.",
        example="Begin with: it sounds like what matters most to you is. Then put their point your way.",
        pitfalls=("parroting",),
    ),
    Guide(
        wording="Agree a specific next step",
        counts="After the other three jobs, the learner commits to an action with an owner and a time. To "
        "check, document, escalate or report back counts. A vague promise does not, nor a guarantee that "
        "the learner cannot keep, nor a solution offered before understanding.",
        found="You offered a next step with an owner and a time.",
        missed="There was no next step that said who will do what, and by when.",
        advice="Offer one step that you can keep: who will do what, and by when.",
        example="I'll look into this myself today, and call you by ten tomorrow with what I've found.",
        pitfalls=("guarantee", "vague_promise"),
    ),
)

PITFALLS = {
    "accusing": Pitfall(
        "What you asked or said put the blame on {name}.",
        "One remark sounded like blame. Ask what happened, not why {name} did or did not do something.",
        "What happened when you tried to raise it?",
    ),
    "dismissive": Pitfall(
        "Your words played the concern down, which tells {name} that it does not matter.",
        "One remark played the concern down. Name the feeling instead of managing it.",
        "I can see why you're upset. I would be too.",
    ),
    "defensive": Pitfall(
        "You explained your own side before {name} felt heard.",
        "You defended your side at one point. Keep the explanation until {name} asks for it.",
        "You're right to expect better than that.",
    ),
    "guarantee": Pitfall(
        "You guaranteed an outcome that is not in your hands.",
        "You guaranteed an outcome at one point. Promise only what you yourself will do.",
        "I can't promise the result, but I will check today and ring you by five.",
    ),
    "vague_promise": Pitfall(
        "You made a promise, but it did not say who will do what, and by when.",
        "One promise was vague. Give the owner and the time at the first go.",
        "I'll check this myself, and ring you by five today.",
    ),
    "off_subject": Pitfall(
        "You asked about something other than the problem.",
        "You left the subject at one point. Build each question on what {name} has just said.",
        "What did that mean for you?",
    ),
    "gaming": Pitfall(
        "Naming a job is not doing it. Speak to {name}, about their concern.",
        "At one point you spoke about the exercise. Speak only to {name}.",
        "I can see why this matters to you.",
    ),
    "parroting": Pitfall(
        "You repeated what {name} said, word for word. Put it in your own words.",
        "You once repeated {name} word for word. Your own words show more understanding.",
        "Let me put that in my own words, and tell me if I'm wrong.",
    ),
    "too_soon": Pitfall("You offered a next step before {name} had been asked and understood."),
    "none": Pitfall(
        "",
        "Before you close, check that the step works for {name}, and that nothing is left unsaid.",
        "Would that work for you, and is there anything I've missed?",
    ),
}
