# Builds and tries a bundle for each system. A tag such as v0.2.0 also puts them in a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle runs on systems as new as the one that built it, so that one is the oldest on offer.
        os: [ubuntu-22.04, windows-2022, macos-14, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    env:
      UV_PYTHON: "3.12"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: scripts/bundle ${{ github.ref_type == 'tag' && '--release' || '' }}
      - name: Try the commands and the window
        if: runner.os == 'Linux'
        run: xvfb-run -s "-screen 0 1280x720x24" python scripts/bundling/smoke_test.py
      # These runners cannot be relied on for OpenGL 3.3.
      - name: Try the commands
        if: runner.os != 'Linux'
        run: python scripts/bundling/smoke_test.py --no-window
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/chromentum-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: bundle
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --title "Chromentum $GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
