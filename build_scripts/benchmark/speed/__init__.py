"""The speeds that have a target. Each part lists its `rows`."""
