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
          # In an older Ubuntu's container, since the file needs a glibc as new as its builder's.
          - name: linux
            os: ubuntu-24.04
            container: ubuntu:22.04
            file: hivegames-linux.tar.gz
            program: hivegames
          - name: windows
            os: windows-latest
            file: hivegames.exe
            program: hivegames.exe
          - name: macos
            os: macos-latest
            file: hivegames-macos.zip
            program: Hive Games.app/Contents/MacOS/hivegames
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    steps:
      - name: Install what the container lacks
        if: runner.os == 'Linux'
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git lsb-release \
            libsqlite3-0 libexpat1 binutils xvfb xdotool libxext6
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Build
        if: runner.os != 'Linux'
        run: python build_scripts/run.py build
      - name: Build, and play every game in a window
        if: runner.os == 'Linux'
        run: python build_scripts/run.py trial linux
      - name: Start the build, and have bots play every game
        env:
          PROGRAM: dist/${{ matrix.program }}
        run: |
          for game in honeycombs beez nectar apiary; do
            "$PROGRAM" simulate "$game" --seats easy,normal --games 2 --jobs 2 --json | grep mean_moves
          done
      - uses: actions/upload-artifact@v7
        with:
          name: hivegames-${{ matrix.name }}
          path: dist/${{ matrix.file }}
          if-no-files-found: error
