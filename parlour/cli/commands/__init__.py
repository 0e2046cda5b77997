"""One module for each command. Its `main(args)` may be a coroutine, and may return an exit status."""
