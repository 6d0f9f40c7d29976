"""The program's version, for its About page, its wheel and its executables."""

VERSION = "0.1.0"
