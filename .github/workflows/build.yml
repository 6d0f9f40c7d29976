name: Build

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An older Ubuntu, since the file needs a glibc as new as its builder's.
          - {name: linux, os: ubuntu-22.04, file: hivegames-linux.tar.gz}
          - {name: windows, os: windows-latest, file: hivegames.exe}
          - {name: macos, os: macos-latest, file: hivegames-macos.zip}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Build
        if: runner.os != 'Linux'
        run: python build_scripts/run.py build
      - name: Build, and play all four games
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends xvfb xdotool openbox xclip x11-xkb-utils binutils
          python build_scripts/run.py trial linux
      - uses: actions/upload-artifact@v4
        with:
          name: hivegames-${{ matrix.name }}
          path: dist/${{ matrix.file }}
          if-no-files-found: error
