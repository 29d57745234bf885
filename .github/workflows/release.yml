name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: sudo apt-get update && sudo apt-get install --yes gcc-mingw-w64-x86-64
      - run: .ci/release
      # A draft, so that somebody tries the files before anybody downloads them.
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag target/dist/*
        env:
          GH_TOKEN: ${{ github.token }}
