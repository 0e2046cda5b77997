"""Downloads one model from the Hugging Face hub and makes it ready. `Models` runs this as a process."""

import re
import shutil
import sys
from pathlib import Path

from huggingface_hub import hf_hub_download
from huggingface_hub.errors import HfHubHTTPError, HFValidationError

from pipeline.speech.models import NOT_ON_HUB

PIPER_NAME = re.compile(r"([a-z]{2,3})_[A-Z]{2}-\w+-(?:x_low|low|medium|high)")
UNREACHABLE = (
    "the model hub cannot be reached. Connect to the internet once, or fill a folder on another machine "
    "with `parlour models --into FOLDER` and name it as `models` under [local]."
)


def download(kind: str, name: str, scratch: Path, folder: Path) -> None:
    def fetch(file: str, repository: str = name) -> Path:
        return Path(hf_hub_download(repository, file, local_dir=scratch))

    if kind == "recogniser":
        from pipeline.speech.hearing.whisper_conversion import SOURCE_FILES, convert

        for file in SOURCE_FILES:
            fetch(file)
        convert(scratch, folder)
    elif kind == "embeddings":
        fetch("tokenizer.json").rename(folder / "tokenizer.json")
        fetch("onnx/model_quantized.onnx").rename(folder / "model.onnx")
    elif language := PIPER_NAME.fullmatch(name):
        stem = "/".join([language[1], *name.split("-"), name])
        fetch(f"{stem}.onnx.json", "rhasspy/piper-voices").rename(folder / "voice.json")
        fetch(f"{stem}.onnx", "rhasspy/piper-voices").rename(folder / "voice.onnx")
    else:
        raise HFValidationError(name)


def reason_for(error: BaseException) -> str:
    answer = error if isinstance(error, HfHubHTTPError) else error.__cause__
    refused = isinstance(answer, HfHubHTTPError) and answer.response.status_code in (401, 403, 404)
    if refused or isinstance(error, HFValidationError):
        return NOT_ON_HUB
    if isinstance(error, KeyError):
        return "it is not a Whisper model. Name one such as openai/whisper-base."
    if isinstance(error, OSError) and error.filename:
        return f"{error.strerror}: {error.filename}"
    return UNREACHABLE


def main(kind: str, name: str, folder: Path) -> int:
    scratch = folder / "downloads"
    try:
        scratch.mkdir(parents=True)
        download(kind, name, scratch, folder)
    except KeyboardInterrupt:
        return 130
    except Exception as error:  # The hub's client lets its HTTP library's errors through.
        print(reason_for(error))
        return 1
    shutil.rmtree(scratch)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], sys.argv[2], Path(sys.argv[3])))
