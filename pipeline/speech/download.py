"""Downloads one model from the Hugging Face hub and makes it ready. `Models` runs this as a process."""

import shutil
import sys
from pathlib import Path

from huggingface_hub import hf_hub_download
from huggingface_hub.errors import HfHubHTTPError, HFValidationError

from pipeline.speech.models import NOT_ON_HUB, PIPER_NAME

UNREACHABLE = (
    "the model hub cannot be reached. Connect to the internet once, or fill a folder on another machine "
    "with `parlour models --into FOLDER` and name it as `models` under [local]."
)


def download(repository: str, file: str, folder: Path) -> Path:
    return Path(hf_hub_download(repository, file, local_dir=folder))


def recogniser(name: str, scratch: Path, folder: Path) -> None:
    from pipeline.speech.hearing.whisper import save_ending
    from pipeline.speech.hearing.whisper_conversion import SOURCE_FILES, convert

    for file in SOURCE_FILES:
        download(name, file, scratch)
    convert(scratch, folder)
    save_ending(folder)


def voice(name: str, scratch: Path, folder: Path) -> None:
    if not PIPER_NAME.fullmatch(name):
        raise HFValidationError(name)
    locale, speaker, quality = name.split("-")
    stem = f"{locale.split('_')[0]}/{locale}/{speaker}/{quality}/{name}"
    download("rhasspy/piper-voices", f"{stem}.onnx.json", scratch).rename(folder / "voice.json")
    download("rhasspy/piper-voices", f"{stem}.onnx", scratch).rename(folder / "voice.onnx")


def embeddings(name: str, scratch: Path, folder: Path) -> None:
    download(name, "tokenizer.json", scratch).rename(folder / "tokenizer.json")
    download(name, "onnx/model_quantized.onnx", scratch).rename(folder / "model.onnx")


def reason_for(error: BaseException) -> str:
    answer = error if isinstance(error, HfHubHTTPError) else error.__cause__
    if isinstance(error, HFValidationError):
        return NOT_ON_HUB
    if isinstance(answer, HfHubHTTPError) and answer.response.status_code in (401, 403, 404):
        return NOT_ON_HUB
    if isinstance(error, KeyError):
        return "it is not a Whisper model. Name one such as openai/whisper-base."
    if isinstance(error, OSError) and error.filename:
        return f"{error.strerror}: {error.filename}"
    return UNREACHABLE


def main(kind: str, name: str, destination: str) -> int:
    folder = Path(destination)
    scratch = folder / "downloads"
    try:
        scratch.mkdir(parents=True)
        {"recogniser": recogniser, "voice": voice, "embeddings": embeddings}[kind](name, scratch, folder)
    except KeyboardInterrupt:
        return 130
    except Exception as error:  # the hub's client lets its HTTP library's errors through
        print(reason_for(error))
        return 1
    shutil.rmtree(scratch)
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
