"""Sound on its way into and out of the pipeline."""
