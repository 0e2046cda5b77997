"""Whether a learner sounds finished, by Pipecat's Smart Turn model. It is one signal, and often too wary."""

import asyncio
from functools import cached_property

from pipecat.audio.turn.smart_turn.local_smart_turn_v3 import LocalSmartTurnAnalyzerV3
from pipecat.metrics.metrics import TurnMetricsData

from device.audio.samples import RATE


class Intonation:
    async def chance_finished(self, pcm: bytes) -> float:
        """`pcm` should end with a little of the pause."""
        model = await asyncio.shield(self._model)
        model.set_sample_rate(RATE)
        model.clear()
        model.append_audio(pcm, is_speech=True)
        _, verdict = await model.analyze_end_of_turn()
        return verdict.probability if isinstance(verdict, TurnMetricsData) else 1.0

    @cached_property
    def _model(self) -> asyncio.Task[LocalSmartTurnAnalyzerV3]:
        """It is loaded at its first use, since a front desk never needs it."""
        return asyncio.create_task(asyncio.to_thread(LocalSmartTurnAnalyzerV3))
