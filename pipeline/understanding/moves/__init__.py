"""The scenario-free judge of a learner's turn: which of the four jobs it does, and its missteps."""

from pipeline.understanding.moves.judge import Judgement, MoveJudge

__all__ = ["Judgement", "MoveJudge"]
