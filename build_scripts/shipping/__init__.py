"""Making the files that people download, and trying them out."""
