name: Installers

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: windows, runner: windows-2022 }
          - { platform: linux, runner: ubuntu-24.04 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: astral-sh/setup-uv@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - if: matrix.platform == 'windows'
        run: |
          choco install nsis --no-progress
          Add-Content $env:GITHUB_PATH "${env:ProgramFiles(x86)}\NSIS"
      - if: matrix.platform == 'linux'
        run: sudo apt-get update && sudo apt-get install -y binutils fonts-wqy-microhei xvfb xz-utils
      - run: uv run --no-dev python -m build.${{ matrix.platform }}
      - uses: actions/upload-artifact@v6
        with:
          name: lossrate-desktop-${{ matrix.platform }}
          path: dist/lossrate-desktop-*
          compression-level: 0
          if-no-files-found: error
