"""The speech-to-speech engine, on OpenAI Realtime."""
