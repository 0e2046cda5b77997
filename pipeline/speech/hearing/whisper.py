"""Whisper on CTranslate2, with a window cut to fit the sound: the usual 30 s takes ten times as long.

On a short window Whisper repeats itself, since it looks for the end of the 30 s before it stops. So its
decoder is also shown the last moments of a silent full window, which are encoded once, with the model.
"""

import json
import os
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from device.audio.samples import RATE
from pipeline.speech.hearing.spectrogram import HOP, Samples, log_mel

SHORTEST_WINDOW_SECONDS, FULL_WINDOW_SECONDS = 4.0, 30.0
STEP = 0.02  # Each row of the encoding covers this many seconds.
ENDING, ENDING_ROWS, ENDING_COPIES = "ending.npy", 40, 3
TOKENS_A_SECOND = 7  # Nobody speaks so fast, so only a loop is cut short.
MOST_PROMPT_TOKENS = 100
RIVALS = 12  # Only this many of the likeliest tokens are kept at each step.
LONGEST_WEIGHED_SECONDS = 6  # The odds take 200 kB for each token.
BRACKETS = "([*"
THREADS = min(os.cpu_count() or 1, 3)


@dataclass(frozen=True)
class WhisperToken:
    """A word or part of one, with the probability of each token that could have stood in its place."""

    text: str
    odds: Counter[str]


@dataclass(frozen=True)
class Guess:
    text: str
    confidence: float  # Confidence is the mean log probability of the tokens.
    no_speech: float  # Whisper gives this probability that nobody spoke.
    tokens: tuple[WhisperToken, ...]  # Only a sceptical guess at a short sound has them.


def _open(folder: Path) -> Any:
    import ctranslate2

    return ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=THREADS)


def _view(array: Samples) -> Any:
    import ctranslate2

    return ctranslate2.StorageView.from_array(array)


def _encode(model: Any, samples: Samples, window: float) -> Samples:
    features = log_mel(samples, model.n_mels, round(window / STEP) * round(STEP * RATE / HOP))[np.newaxis]
    return np.array(model.encode(_view(features)))


def save_ending(folder: Path) -> None:
    silence = _encode(_open(folder), np.zeros(RATE, np.float32), FULL_WINDOW_SECONDS)
    np.save(folder / ENDING, silence[:, -ENDING_ROWS:])


class Whisper:
    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        self.model = _open(folder)
        self._ending = np.tile(np.load(folder / ENDING), (1, ENDING_COPIES, 1))
        task = ("<|en|>", "<|transcribe|>") if self.model.is_multilingual else ()
        self.start = [self.token(name) for name in ("<|startoftranscript|>", *task)]
        # Whisper names a cough in brackets. If it may not use them, it makes up words for the cough.
        brackets = {self.tokens(bracket)[0] for bracket in BRACKETS}
        self.not_words = json.loads((folder / "config.json").read_bytes())["suppress_ids"]
        self.not_words_or_brackets = [token for token in self.not_words if token not in brackets]

    def listen(self, samples: Samples, window: float = SHORTEST_WINDOW_SECONDS) -> "EncodedSound":
        """Encode up to 25 s of sound."""
        seconds = len(samples) / RATE
        encoded = _encode(self.model, samples, max(window, seconds + 1))
        return EncodedSound(self, np.concatenate([encoded, self._ending], axis=1), seconds)

    def token(self, name: str) -> int:
        return self.tokenizer.token_to_id(name) or 0

    def tokens(self, text: str) -> list[int]:
        return self.tokenizer.encode(f" {text}", add_special_tokens=False, encode_special_tokens=True).ids

    def spelling(self, token: int) -> str:
        return self.tokenizer.decode([token]).strip().lower()


@dataclass(frozen=True)
class EncodedSound:
    """A sound that Whisper has encoded. That is the slow part, so each question about it costs little."""

    whisper: Whisper
    encoded: Samples
    seconds: float

    def guess(self, prompt: str = "", *, sceptical: bool = False, most_tokens: int = 0) -> Guess:
        """The likeliest words. A prompt is taken as what was said just before.

        A `sceptical` guess may name a noise in brackets, and in a short sound keeps each word's rivals.
        """
        whisper = self.whisper
        before = whisper.tokens(prompt)[-MOST_PROMPT_TOKENS:]
        start = [whisper.token("<|startofprev|>"), *before] if prompt else []
        start += [*whisper.start, whisper.token("<|notimestamps|>")]
        most = most_tokens or 8 + int(self.seconds * TOKENS_A_SECOND)
        weigh = sceptical and self.seconds < LONGEST_WEIGHED_SECONDS
        [result] = whisper.model.generate(
            _view(self.encoded),
            [start],
            beam_size=1,
            # CTranslate2 writes up to half of this many tokens, and no more than the prompt leaves.
            max_length=max(2 * most, most + len(start)),
            suppress_tokens=whisper.not_words_or_brackets if sceptical else whisper.not_words,
            return_scores=True,
            return_no_speech_prob=True,
            return_logits_vocab=weigh,
        )
        tokens = result.sequences_ids[0]
        steps = zip(tokens, result.logits[0], strict=False) if weigh else ()
        weighed = [
            WhisperToken(whisper.spelling(token), self._odds(np.array(logits))) for token, logits in steps
        ]
        text = whisper.tokenizer.decode(tokens).strip()
        return Guess(text, result.scores[0], result.no_speech_prob, tuple(weighed))

    def likelihood(self, text: str) -> float:
        """The log probability that these were the words, with no prompt to favour them."""
        return float(np.log(np.array(self._align(text).text_token_probs) + 1e-9).sum())

    def end_of(self, beginning: str, text: str) -> float:
        """How many seconds into the sound the `beginning` of `text` is over."""
        following = len(self.whisper.tokens(beginning))
        rows = [row for token, row in self._align(text).alignments if token >= following]
        return float(min(rows) * STEP) if rows else self.seconds

    def _align(self, text: str) -> Any:
        whisper, frames = self.whisper, int(self.seconds * RATE / HOP)
        return whisper.model.align(_view(self.encoded), whisper.start, [whisper.tokens(text)], frames)[0]

    def _odds(self, logits: Samples) -> Counter[str]:
        """Tokens that differ only in their capitals count as one."""
        weights = np.exp(logits - logits.max())
        weights /= weights.sum()
        odds: Counter[str] = Counter()
        for token in np.argpartition(weights, -RIVALS)[-RIVALS:]:
            odds[self.whisper.spelling(int(token))] += weights[token].item()
        return odds
