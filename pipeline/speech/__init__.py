"""Whisper and Piper on the device, and the models that they load."""
