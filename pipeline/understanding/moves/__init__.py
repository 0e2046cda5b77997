"""The scenario-free judge of a learner's turn: which of the four jobs it does, and its missteps."""

from pipeline.understanding.moves.judge import MoveJudge
from pipeline.understanding.moves.judgement import JOBS, MISSTEPS, Judgement

__all__ = ["JOBS", "MISSTEPS", "Judgement", "MoveJudge"]
